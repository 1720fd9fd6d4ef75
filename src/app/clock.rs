//! The time, which the page's state has no way to tell by itself.

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Milliseconds since any fixed moment. It never goes back.
    pub stopwatch: fn() -> f64,
    /// Seconds since 1970 began.
    pub date: fn() -> u64,
    /// By the calendar where the person is.
    pub today: fn() -> Day,
}

/// A date, as days since 1 January 1970.
pub type Day = u32;

impl Clock {
    /// A function that says whether any of these milliseconds, which start now, are left.
    pub fn budget(self, milliseconds: f64) -> impl Fn() -> bool {
        let deadline = (self.stopwatch)() + milliseconds;
        move || (self.stopwatch)() < deadline
    }
}

/// Which clock it has makes no difference to what a state shows.
impl PartialEq for Clock {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
