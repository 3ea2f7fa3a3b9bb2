-- The ladder. This runs on SQLite and on PostgreSQL. Dates are in seconds since 1970, no column is
-- ever null, and 0 and 1 are false and true. From here on, a game's replay is stored as its link.

CREATE INDEX games_by_age ON games (ended_at, id);

-- A transaction takes one by updating its row.
CREATE TABLE locks (name TEXT PRIMARY KEY);
INSERT INTO locks VALUES ('ladder'), ('queue');

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    lower_name TEXT NOT NULL UNIQUE,
    is_banned BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    -- 0 until the first match.
    rated_at BIGINT NOT NULL
);

CREATE TABLE devices (
    key_hash TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX devices_by_player ON devices (player);

CREATE TABLE device_codes (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    code_hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- Who played in a room's round, so that they can delete it.
CREATE TABLE appearances (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (game, player)
);
CREATE INDEX appearances_by_player ON appearances (player);

-- In every table, a lower standing is better.
CREATE TABLE runs (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    -- The day or the week that it also counts for, as in bests.
    period BIGINT NOT NULL,
    standing BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE
);
CREATE INDEX runs_by_player ON runs (player, ended_at);

-- Each player's row on each board, and on the ladder of ratings, where its game is ''.
CREATE TABLE bests (
    player TEXT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    -- 0 for all time, or else the number of the day on which the day or week began.
    period BIGINT NOT NULL,
    standing BIGINT NOT NULL,
    set_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (player, board, period)
);
CREATE INDEX bests_in_order ON bests (board, period, standing, set_at, player);
CREATE INDEX bests_by_game ON bests (game);

-- How many bests lie in each narrow band of standings, so that a rank is a short sum.
CREATE TABLE bands (
    board TEXT NOT NULL,
    period BIGINT NOT NULL,
    band BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, period, band)
);

-- A rated match, once for each of its players.
CREATE TABLE results (
    room TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    has_won BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    rating_before BIGINT NOT NULL,
    rating_after BIGINT NOT NULL,
    is_provisional BIGINT NOT NULL,
    -- Their ids, with spaces between.
    games TEXT NOT NULL,
    -- In ms, since one player's matches must keep their order.
    ended_at_ms BIGINT NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX results_by_player ON results (player, ended_at_ms);

CREATE TABLE queue (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    rating BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    -- Both are '' until another player's booth has made the pair.
    room TEXT NOT NULL,
    opponent TEXT NOT NULL
);
CREATE INDEX queue_by_rating ON queue (room, rating);
