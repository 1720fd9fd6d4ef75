//! Large numbers and times, made short.

use crate::words::grouped;

/// In at most four characters: `999`, `1.2k`, `34M`.
pub fn rounded(number: u64) -> String {
    const UNITS: [&str; 7] = ["", "k", "M", "G", "T", "P", "E"];
    let thousands = number.max(1).ilog10() / 3;
    if thousands == 0 {
        return number.to_string();
    }
    let amount = number as f64 / 1000_u64.pow(thousands) as f64;
    format!("{}{}", cut_short(amount), UNITS[thousands as usize])
}

/// A time in the unit that suits it: `2.3 µs`, `87 ms`.
pub fn duration(seconds: f64) -> String {
    let (amount, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{}\u{a0}{unit}", cut_short(amount.max(0.1)))
}

/// Rounded down, to one decimal while there is a single figure before it.
fn cut_short(amount: f64) -> String {
    if amount < 10.0 {
        format!("{:.1}", (amount * 10.0).floor() / 10.0)
    } else {
        grouped(amount as u64)
    }
}

/// `4:05`, or `1:04:05`.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_hours_only_when_it_has_some() {
        assert_eq!([0, 245, 3845].map(clock), ["0:00", "4:05", "1:04:05"]);
    }

    #[test]
    fn large_numbers_are_cut_short() {
        assert_eq!([0, 999, 1_250, 34_900_000].map(rounded), ["0", "999", "1.2k", "34M"]);
    }

    #[test]
    fn a_time_takes_the_unit_that_suits_it() {
        let times = [0.0, 2.34e-6, 0.0875, 1.5].map(|time| duration(time).replace('\u{a0}', " "));
        assert_eq!(times, ["0.1 µs", "2.3 µs", "87 ms", "1.5 s"]);
    }
}
