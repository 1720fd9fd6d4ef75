//! The notches of Watch's speed slider.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

const STEPS_A_SECOND: [u32; 12] = [1, 2, 4, 8, 15, 30, 60, 250, 1_000, 10_000, 100_000, 1_000_000];

impl Speed {
    pub const FLAT_OUT: Self = Self(STEPS_A_SECOND.len());

    pub fn at(notch: usize) -> Self {
        Self(notch.min(Self::FLAT_OUT.0))
    }

    pub fn notch(self) -> usize {
        self.0
    }

    /// `None` when flat out.
    pub fn steps_a_second(self) -> Option<u32> {
        STEPS_A_SECOND.get(self.0).copied()
    }

    /// Whether a step lasts long enough for a motion to finish.
    pub fn is_leisurely(self) -> bool {
        self.steps_a_second().is_some_and(|steps| steps <= 4)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}
