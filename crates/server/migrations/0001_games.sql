-- Each round that was played, as the JSON that /api/games/ID gives.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- Seconds since 1970.
    ended_at BIGINT NOT NULL,
    replay TEXT NOT NULL
);
