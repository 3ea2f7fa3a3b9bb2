//! The comments that give a fumen a queue of pieces.

use std::collections::VecDeque;

use fourfall_engine::Kind;

/// A comment such as `#Q=[I](T)SZ` gives the held piece, the piece in play and the queue. The
/// pages after it show what is left as pieces are placed.
pub(super) struct Quiz {
    pub hold: Option<Kind>,
    pub queue: VecDeque<Kind>,
    /// The comment for when the pieces have run out, after a `;`.
    pub then: String,
}

impl Quiz {
    pub fn read(comment: &str) -> Option<Self> {
        let (quiz, then) = comment.split_once(';').unwrap_or((comment, ""));
        let (hold, queue) = quiz.strip_prefix("#Q=[")?.split_once(']')?;
        let kinds = |text: &str| {
            text.chars().filter(|&letter| !"() ".contains(letter)).map(Kind::from_letter).collect()
        };
        let (mut hold, queue): (VecDeque<Kind>, _) = Option::zip(kinds(hold), kinds(queue))?;
        Some(Self { hold: hold.pop_front(), queue, then: then.into() })
    }

    /// A piece that could not have been played changes nothing.
    pub fn play(&mut self, kind: Kind) {
        if self.queue.front() == Some(&kind) {
            self.queue.pop_front();
        } else if self.hold == Some(kind) {
            self.hold = self.queue.pop_front();
        } else if self.hold.is_none() && self.queue.get(1) == Some(&kind) {
            self.hold = self.queue.drain(..2).next();
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
    }

    pub fn to_comment(&self) -> String {
        let mut letters = self.queue.iter().map(|kind| kind.letter());
        let Some(first) = letters.next() else { return self.then.clone() };
        let hold: String = self.hold.map(Kind::letter).into_iter().collect();
        let then = if self.then.is_empty() { String::new() } else { format!(";{}", self.then) };
        format!("#Q=[{hold}]({first}){}{then}", letters.collect::<String>())
    }
}
