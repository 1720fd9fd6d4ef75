//! The packing of f-puzzles' and SudokuPad's links: lz-string, in base 64.

use super::error::Cause;
use super::limits::MOST_DOCUMENT_BYTES;

const NUMERALS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
// The codes that stand for no phrase.
const NARROW_CHARACTER: usize = 0;
const WIDE_CHARACTER: usize = 1;
const END: usize = 2;

pub fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text).trim_end_matches('=').into()
}

/// Whatever follows the numerals is passed over.
pub fn unpack(packed: &str) -> Result<String, Cause> {
    let numerals = packed.bytes().take_while(|sign| NUMERALS.contains(sign)).count();
    let packed = &packed[..numerals];
    // A few kilobytes can unpack to gigabytes, and the unpacker has no limit of its own.
    if unpacked_length(packed).ok_or(Cause::DamagedLink)? > MOST_DOCUMENT_BYTES {
        return Err(Cause::LinkUnpacksTooLarge);
    }
    // The unpacker reads one numeral ahead.
    let units = lz_str::decompress_from_base64(&format!("{packed}A")).ok_or(Cause::DamagedLink)?;
    Ok(String::from_utf16_lossy(&units))
}

/// Follows the codes with only the length of each phrase, and stops once past the limit.
/// `None` if they are damaged or cut short.
fn unpacked_length(packed: &str) -> Option<usize> {
    let values = packed.bytes().filter_map(|sign| NUMERALS.iter().position(|&own| own == sign));
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |place| value >> place & 1));
    let mut number =
        |width: u32| (0..width).try_fold(0, |number, place| Some(number | bits.next()? << place));
    let mut phrases = vec![0; END + 1];
    let mut previous = None;
    let mut total = 0;
    while total <= MOST_DOCUMENT_BYTES {
        // A code is wide enough to name the phrase that is about to be made.
        let length = match number(phrases.len().ilog2() + 1)? {
            END => break,
            code @ (NARROW_CHARACTER | WIDE_CHARACTER) => {
                number(if code == WIDE_CHARACTER { 16 } else { 8 })?;
                phrases.push(1);
                1
            }
            code if code == phrases.len() => previous? + 1,
            code => *phrases.get(code)?,
        };
        phrases.extend(previous.map(|previous| previous + 1));
        previous = Some(length);
        total += length;
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_text_is_measured_exactly_and_unpacks_to_itself(text in "[ab{é→😀]{1,400}") {
            let packed = pack(&text);
            prop_assert_eq!(unpacked_length(&packed), Some(text.encode_utf16().count()));
            prop_assert_eq!(unpack(&packed), Ok(text));
        }
    }
}
