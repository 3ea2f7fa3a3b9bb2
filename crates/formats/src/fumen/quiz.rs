//! The comments that give a fumen a queue of pieces.
//!
//! One such as `#Q=[I](T)SZ` gives the held piece, the piece in play and the queue. The pages after
//! it show what is left as pieces are placed, and then whatever follows a `;`, which may be another
//! quiz. Other readers drop its spaces and treat any words as more of the queue, so this does too.

use fourfall_engine::Kind;

const FINISHED: &str = "#Q=[]();";

/// What is left of a quiz comment.
pub(super) struct Quiz(String);

/// The held piece and the piece in play are each a letter, or empty.
struct Parts<'a> {
    hold: &'a str,
    current: &'a str,
    rest: &'a str,
}

impl Quiz {
    pub fn read(comment: &str) -> Option<Self> {
        let text: String = comment.split_whitespace().collect();
        (comment.starts_with("#Q=") && Parts::of(&text).is_some()).then_some(Self(text))
    }

    /// A piece that could not have been played changes nothing.
    pub fn play(&mut self, kind: Option<Kind>) {
        let played = kind.and_then(|kind| Parts::of(self.unfinished())?.after(kind));
        self.0 = played.unwrap_or_else(|| self.to_comment());
    }

    pub fn to_comment(&self) -> String {
        match Parts::of(self.unfinished()) {
            Some(Parts { hold: "", current: "", rest }) => match rest.strip_prefix(';') {
                Some(then) => then.into(),
                None if rest.is_empty() => String::new(),
                None => comment("", rest),
            },
            Some(Parts { hold, current: "", rest }) => comment("", &format!("{hold}{rest}")),
            _ => self.unfinished().into(),
        }
    }

    fn unfinished(&self) -> &str {
        self.0.strip_prefix(FINISHED).unwrap_or(&self.0)
    }
}

/// The quiz with this held piece, and this queue from the piece in play on.
pub(super) fn comment(hold: &str, queue: &str) -> String {
    let (current, rest) = first_and_rest(queue);
    format!("#Q=[{hold}]({current}){rest}")
}

/// The held piece and the queue that a comment gives, with those of any quizzes that follow on.
pub(super) fn pieces(comment: &str) -> Option<(Option<Kind>, Vec<Kind>)> {
    let mut quizzes = comment.split(';').map_while(|quiz| Parts::of(quiz.trim()));
    let first = quizzes.next()?;
    let (hold, mut queue) = (kinds(first.hold).next(), first.queue());
    queue.extend(quizzes.take_while(|quiz| quiz.hold.is_empty()).flat_map(|quiz| quiz.queue()));
    Some((hold, queue))
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (hold, text) = text.strip_prefix("#Q=[")?.split_once(']')?;
        let (current, rest) = text.trim_start().strip_prefix('(')?.split_once(')')?;
        let (hold, current) = (hold.trim(), current.trim());
        let is_slot = |slot: &str| slot.len() <= 1 && is_all_pieces(slot);
        (is_slot(hold) && is_slot(current)).then_some(Self { hold, current, rest })
    }

    fn after(&self, kind: Kind) -> Option<String> {
        let (played, (next, later)) = (kind.letter().to_string(), first_and_rest(self.rest));
        let (hold, queue) = match *self {
            Self { hold, current, rest } if played == current => (hold, rest),
            Self { hold, current, rest } if played == hold => (current, rest),
            // Other readers cannot make a first hold of the last two pieces before a `;`.
            Self { hold: "", .. } if later.starts_with(';') => return None,
            Self { hold: "", current, .. } if played == next => (current, later),
            Self { hold, current: "", .. } if played == next => (hold, later),
            _ => return None,
        };
        is_all_pieces(first_and_rest(queue).0).then(|| comment(hold, queue))
    }

    /// It stops at the first word, though that may have lost the space before it.
    fn queue(&self) -> Vec<Kind> {
        let mut queue: Vec<Kind> = kinds(self.current).collect();
        for (index, word) in self.rest.split(' ').enumerate() {
            let capitals = word.split(|letter: char| !letter.is_ascii_uppercase()).next();
            if is_all_pieces(word) && (index == 0 || capitals == Some(word)) {
                queue.extend(kinds(word));
            } else {
                queue.extend(capitals.filter(|_| index == 0).into_iter().flat_map(kinds));
                break;
            }
        }
        queue
    }
}

/// A queue ends at a `;`.
fn first_and_rest(queue: &str) -> (&str, &str) {
    queue.split_at(queue.chars().next().filter(|&first| first != ';').map_or(0, char::len_utf8))
}

fn is_all_pieces(text: &str) -> bool {
    text.chars().all(|letter| Kind::from_letter(letter).is_some())
}

fn kinds(text: &str) -> impl Iterator<Item = Kind> {
    text.chars().map_while(Kind::from_letter)
}
