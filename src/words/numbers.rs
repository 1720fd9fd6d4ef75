//! Numbers as people read them.

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 guess`, `2 guesses`.
pub fn counted(number: u64, one: &str, several: &str) -> String {
    format!("{} {}", grouped(number), if number == 1 { one } else { several })
}

/// In at most four characters: `999`, `1.2k`, `34M`.
pub fn rounded(number: u64) -> String {
    let thousands = (number.max(1).ilog10() / 3) as usize;
    let unit = ["", "k", "M", "G", "T", "P", "E"][thousands];
    let whole = 1000_u64.pow(thousands as u32);
    match number / whole {
        units @ 1..10 if thousands > 0 => {
            format!("{units}.{}{unit}", number % whole / (whole / 10))
        }
        units => format!("{units}{unit}"),
    }
}

/// A time, with one decimal while it has a single figure.
pub fn duration(nanoseconds: u64) -> String {
    let (per_unit, unit) = match nanoseconds {
        0..1_000_000 => (1_000, "µs"),
        1_000_000..1_000_000_000 => (1_000_000, "ms"),
        _ => (1_000_000_000, "s"),
    };
    match (nanoseconds / (per_unit / 10)).max(1) {
        tenths @ 0..100 => format!("{}.{}\u{a0}{unit}", tenths / 10, tenths % 10),
        tenths => format!("{}\u{a0}{unit}", grouped(tenths / 10)),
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
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 760_028_002].map(grouped), ["0", "999", "1,000", "760,028,002"]);
    }

    #[test]
    fn large_numbers_are_cut_short() {
        assert_eq!([0, 999, 1_250, 34_900_000].map(rounded), ["0", "999", "1.2k", "34M"]);
    }

    #[test]
    fn a_time_takes_the_unit_that_suits_it() {
        let times =
            [0, 2_340, 87_000_000, 1_500_000_000].map(|time| duration(time).replace('\u{a0}', " "));
        assert_eq!(times, ["0.1 µs", "2.3 µs", "87 ms", "1.5 s"]);
    }
}
