//! Keeping Watch's work within the time that a frame allows.

/// Gives the milliseconds since any fixed moment.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub fn() -> f64);

impl Clock {
    /// A function that says whether any of these milliseconds, which start now, are left.
    pub fn budget(self, milliseconds: f64) -> impl Fn() -> bool {
        let deadline = self.0() + milliseconds;
        move || self.0() < deadline
    }
}

/// Which clock it has makes no difference to what a state shows.
impl PartialEq for Clock {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
