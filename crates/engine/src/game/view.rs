//! What can be seen of a game. Nothing here changes it.

use super::{Game, Motion, Phase};
use crate::{
    Attack, Button, Changes, Goal, Grade, Kind, Loss, Momentum, Ms, Outcome, Piece, RuleSet, Rules,
    Setup, State, Streak, Tally, Well, rounded_up, rules::Scoring,
};

impl Game {
    /// Whole ms of play, rounded down. It stops when the game ends.
    pub fn time(&self) -> Ms {
        self.now.div_euclid(1000) as Ms
    }

    /// The ms that an event would be stamped with now.
    pub(crate) const fn time_rounded_up(&self) -> Ms {
        rounded_up(self.now)
    }

    /// The first ms by which something will have changed with no further input.
    pub fn next_change(&self) -> Option<Ms> {
        self.next_timer().map(|(at, _)| rounded_up(at))
    }

    /// How it ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Won => Some(Outcome::Won),
            Phase::Lost(_) => Some(Outcome::Lost),
            _ => None,
        }
    }

    /// Why it was lost, if it was.
    pub const fn loss(&self) -> Option<Loss> {
        match self.phase {
            Phase::Lost(loss) => Some(loss),
            _ => None,
        }
    }

    /// The locked cells.
    pub const fn well(&self) -> &Well {
        &self.well
    }

    /// The piece in play. There is none during a wait or a countdown, or after the end.
    pub const fn piece(&self) -> Option<Piece> {
        match self.phase {
            Phase::InPlay(play) => Some(play.piece),
            _ => None,
        }
    }

    /// Where the piece in play would land, if the rules show that.
    pub fn ghost(&self) -> Option<Piece> {
        let is_shown = self.tally.level < self.rules.ghost_below;
        self.piece().filter(|_| is_shown).map(|piece| self.well.landing(piece))
    }

    /// How much of its rest a resting piece has used, from 0 to 100.
    pub fn rest_used(&self) -> Option<u8> {
        match self.phase {
            Phase::InPlay(play) if play.motion == Motion::Resting && self.terms.falling => {
                Some((100 - 100 * self.rest_left(play.rest) / self.rules.rest?) as u8)
            }
            _ => None,
        }
    }

    /// Whether pieces fall by themselves.
    pub const fn falls(&self) -> bool {
        self.terms.falling
    }

    /// Whether it is played between [walls](crate::Design::walls).
    pub const fn has_walls(&self) -> bool {
        self.terms.walls
    }

    /// Whether pieces now reach the stack as they appear, and after every move.
    pub fn falls_instantly(&self) -> bool {
        self.terms.falling && self.rules.time_per_row(self.tally.level) == 0
    }

    /// The held piece.
    pub const fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// Whether the rules have hold, and it has not been used since the last lock.
    pub const fn can_hold(&self) -> bool {
        self.rules.has_hold() && !self.hold_used
    }

    /// The coming pieces that the player can see.
    pub fn next(&self) -> impl Iterator<Item = Kind> {
        self.dealer.coming().take(self.rules.previews.into())
    }

    /// Score, lines, level and so on.
    pub const fn tally(&self) -> Tally {
        self.tally
    }

    /// The combo and back-to-back that the next clear would build on.
    pub const fn streak(&self) -> Streak {
        self.momentum.streak
    }

    /// The same, with the chain of back-to-backs.
    pub const fn momentum(&self) -> Momentum {
        self.momentum
    }

    /// Under Master's rules: the grade so far.
    pub fn grade(&self) -> Option<Grade> {
        (self.rules.scoring == Scoring::Master).then(|| self.checkpoints.grade(self.tally.score))
    }

    /// The rows that wait beside the well, oldest first.
    pub fn meter(&self) -> impl Iterator<Item = Attack> {
        self.meter.left().take_while(|attack| attack.at <= self.time())
    }

    /// Versus: every attack that it has been given, its setup's included.
    pub(crate) fn attacks(&self) -> &[Attack] {
        self.meter.attacks()
    }

    /// What its pieces and holes come from.
    pub const fn seed(&self) -> u32 {
        self.dealer.seed()
    }

    /// The rules of its [rule set](Self::rule_set), without its [changes](Self::changes).
    #[deprecated = "a game may change its rule set: use `rules_in_force`"]
    pub const fn rules(&self) -> &'static Rules {
        self.terms.rules.rules()
    }

    /// The rules that it is played by.
    pub const fn rules_in_force(&self) -> &Rules {
        &self.rules
    }

    /// The rule set that they are, or that they are like.
    pub const fn rule_set(&self) -> RuleSet {
        self.terms.rules
    }

    /// How they differ from it.
    pub const fn changes(&self) -> Changes {
        self.changes
    }

    /// What wins it.
    pub const fn goal(&self) -> Goal {
        self.terms.goal
    }

    /// Whether a button is down.
    pub const fn is_down(&self, button: Button) -> bool {
        self.keys.is_down(button)
    }

    /// The game in the public state format.
    pub fn state(&self) -> State {
        State::of(self)
    }

    /// `setup`, changed to begin where this game stands, with the same pieces to come. The piece
    /// in play appears anew.
    pub fn carried_on(&self, setup: Setup) -> Setup {
        let in_play = self.piece().map(Piece::kind);
        Setup {
            board: self.well.clone(),
            queue: in_play.iter().chain(self.dealer.queue()).copied().collect(),
            hold: self.hold,
            dealt: self.dealer.taken_from_seed() as u32,
            streak: self.momentum.streak,
            chain: if setup.version() > 1 { self.momentum.chain } else { 0 },
            imported: None,
            ..setup
        }
    }
}
