//! How fast a run goes: a notch of the speed slider, or faster and faster until one is chosen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

const STEPS_A_SECOND: [u32; 12] = [1, 2, 4, 8, 15, 30, 60, 250, 1_000, 10_000, 100_000, 1_000_000];
/// A run that speeds up starts at this rate, and aims to end after this long.
const FIRST_RATE: f64 = 4.0;
const RUN_SECONDS: f64 = 50.0;
/// No search is this fast. It keeps the rate of an endless one finite.
const HIGHEST_RATE: f64 = 1e12;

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
}

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

/// A rate that grows by the same factor each second, so that the start can still be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpeedingUp {
    seconds_run: f64,
    pub rate: f64,
}

impl Default for SpeedingUp {
    fn default() -> Self {
        Self { seconds_run: 0.0, rate: FIRST_RATE }
    }
}

impl SpeedingUp {
    /// The growth is worked out afresh each time, as the length of the search may not be known yet.
    pub fn pass(&mut self, seconds: f64, steps_left: f64) {
        self.seconds_run += seconds;
        let seconds_left = (RUN_SECONDS - self.seconds_run).max(1.0);
        let shortfall = steps_left / (self.rate * seconds_left);
        if shortfall > 1.0 {
            // Growing by e^x over the time that is left covers (e^x - 1) / x times as many steps.
            let mut exponent = 2.0 * shortfall.ln();
            for _ in 0..4 {
                exponent = (1.0 + shortfall * exponent).ln();
            }
            self.rate = HIGHEST_RATE.min(self.rate * (exponent * seconds / seconds_left).exp());
        }
    }
}
