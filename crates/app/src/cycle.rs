//! Lists that go round at their ends.

/// The place that is `step` on from `index`.
pub fn cycle(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length as i32) as usize
}

/// The item that is `step` on from `item`, or from the first if `item` is not there.
pub fn cycle_through<T: Copy + PartialEq>(items: &[T], item: T, step: i32) -> T {
    let index = items.iter().position(|&other| other == item).unwrap_or(0);
    items[cycle(index, step, items.len())]
}
