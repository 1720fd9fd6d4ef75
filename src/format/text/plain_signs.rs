//! Undoing what word processors, East Asian keyboards and box drawing do to the signs of a grid.

/// How far above its ASCII sign a full-width one is.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub fn plain_signs(line: &str) -> String {
    // Forum posts and mail put these round a grid.
    let unquoted = line.trim_start().strip_prefix('>').unwrap_or(line);
    let line = unquoted.trim_start_matches(" >").trim_start_matches(" [code]");
    let line = line.trim_start_matches("[code]").trim_end_matches("[/code]");
    let mut plain = String::with_capacity(line.len());
    for sign in line.chars() {
        match sign {
            '…' => plain.push_str("..."),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '"' | '\'' | '“' | '”' | '‘' | '’' | '`' =>
                {}
            '\u{ff01}'..='\u{ff5e}' => {
                plain.extend(char::from_u32(u32::from(sign) - FULL_WIDTH_OFFSET));
            }
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('='),
            _ if sign.is_whitespace() && sign != '\t' => plain.push(' '),
            _ => plain.push(sign),
        }
    }
    plain
}
