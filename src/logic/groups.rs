//! The search behind subsets and fish alike: a few things that have few options between them.

use std::ops::ControlFlow;

/// Calls `visit` with each way to pick `count` of the items whose sets have at most `most` members
/// between them, and with those members. A set is a bit mask.
pub fn groups_with_few_options<T: Copy>(
    items: &[(T, u16)],
    count: usize,
    most: usize,
    visit: &mut dyn FnMut(&[T], u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    Search { count, most, visit, group: Vec::new() }.extend(0, items)
}

struct Search<'a, T> {
    count: usize,
    most: usize,
    visit: &'a mut dyn FnMut(&[T], u16) -> ControlFlow<()>,
    group: Vec<T>,
}

impl<T: Copy> Search<'_, T> {
    /// `union` holds the members of the group so far.
    fn extend(&mut self, union: u16, rest: &[(T, u16)]) -> ControlFlow<()> {
        if self.group.len() == self.count {
            return (self.visit)(&self.group, union);
        }
        for (index, &(item, set)) in rest.iter().enumerate() {
            if (union | set).count_ones() as usize <= self.most {
                self.group.push(item);
                self.extend(union | set, &rest[index + 1..])?;
                self.group.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
