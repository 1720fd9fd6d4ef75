//! The search behind subsets and fish alike: a few things that have few options between them.

use std::ops::ControlFlow;

/// Calls `visit` with each way to pick `count` of the items whose sets have at most `most` members
/// between them, and with those members. A set is a bit mask.
pub fn tight_groups<T: Copy>(
    items: &[(T, u16)],
    count: usize,
    most: usize,
    visit: &mut dyn FnMut(&[T], u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fn extend<T: Copy>(
        (group, union): (&mut Vec<T>, u16),
        rest: &[(T, u16)],
        (count, most): (usize, usize),
        visit: &mut dyn FnMut(&[T], u16) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if group.len() == count {
            return visit(group, union);
        }
        for (index, &(item, set)) in rest.iter().enumerate() {
            if (union | set).count_ones() as usize <= most {
                group.push(item);
                extend((group, union | set), &rest[index + 1..], (count, most), visit)?;
                group.pop();
            }
        }
        ControlFlow::Continue(())
    }
    extend((&mut Vec::new(), 0), items, (count, most), visit)
}
