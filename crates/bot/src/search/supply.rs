//! How soon a line will have a T and an I, which spins and quads wait for.

use fourfall_engine::Kind;

use crate::Bag;

#[derive(Clone, Copy)]
pub struct Supply {
    pub hold: Option<Kind>,
    /// In pieces: 0 if it is held, and 1 if it is next.
    pub t_wait: i32,
    pub i_wait: i32,
}

/// The waits for a T and an I, by how many pieces have been taken from the queue.
pub struct Waits(Vec<[i32; 2]>);

impl Waits {
    pub fn of(queue: &[Kind], bag: Option<Bag>) -> Self {
        let wait = |taken: usize, kind: Kind| {
            let seen = queue[taken..].iter().position(|&other| other == kind);
            seen.map_or_else(|| queue.len() - taken + due(kind, bag), |place| place + 1) as i32
        };
        Self((0..=queue.len()).map(|taken| [wait(taken, Kind::T), wait(taken, Kind::I)]).collect())
    }

    #[inline(always)]
    pub fn supply(&self, taken: u8, hold: Option<Kind>) -> Supply {
        let [t_wait, i_wait] = self.0[usize::from(taken).min(self.0.len() - 1)];
        let unless_held = |kind, wait| if hold == Some(kind) { 0 } else { wait };
        Supply { hold, t_wait: unless_held(Kind::T, t_wait), i_wait: unless_held(Kind::I, i_wait) }
    }
}

/// About how many pieces after the queue a kind will come.
fn due(kind: Kind, bag: Option<Bag>) -> usize {
    match bag.map(Bag::kinds) {
        Some(left) if left.contains(&kind) => left.len().div_ceil(2),
        Some(left) => left.len() + Kind::ALL.len().div_ceil(2),
        None => Kind::ALL.len(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn t_wait(queue: &str, bag: Option<&str>, hold: Option<Kind>) -> i32 {
        let kinds =
            |letters: &str| letters.chars().filter_map(Kind::from_letter).collect::<Vec<_>>();
        Waits::of(&kinds(queue), bag.map(|left| Bag::of(&kinds(left)))).supply(1, hold).t_wait
    }

    #[test]
    fn a_piece_that_is_held_or_in_sight_is_waited_for_exactly() {
        assert_eq!(t_wait("SZOTLJ", None, None), 3);
        assert_eq!(t_wait("SZOTLJ", None, Some(Kind::T)), 0);
    }

    #[test]
    fn one_that_is_out_of_sight_comes_sooner_if_it_is_still_in_the_bag() {
        assert_eq!([Some("T"), Some("I"), None].map(|bag| t_wait("SZO", bag, None)), [3, 7, 9]);
    }
}
