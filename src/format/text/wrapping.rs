//! Taking off what a terminal, LaTeX or XML puts round the cells of a line.

use std::borrow::Cow;

/// A row of the smallest table has this many `&`.
const FEWEST_AMPERSANDS: usize = 3;

/// Without a terminal's codes for colours, such as `ESC[1;34m`.
pub fn without_colours(line: &str) -> Cow<'_, str> {
    let Some((plain, coloured)) = line.split_once('\u{1b}') else { return line.into() };
    let is_in_code = |sign: char| sign.is_ascii_digit() || matches!(sign, '[' | ';');
    let rest = coloured.split('\u{1b}').map(|part| {
        let end = part.trim_start_matches(is_in_code);
        end.strip_prefix(['m', 'K']).unwrap_or(part)
    });
    [plain].into_iter().chain(rest).collect::<String>().into()
}

pub fn unwrapped(line: &str) -> Cow<'_, str> {
    if let Some(row) = latex_row(line) {
        return row.into();
    }
    // LaTeX's `sudoku` package ends each row with a stop.
    let trimmed = line.trim();
    if trimmed.starts_with('|') && trimmed.ends_with("|.") {
        return trimmed.trim_end_matches('.').into();
    }
    inside_element(trimmed).or(without_side_panel(line)).unwrap_or(line).into()
}

/// `5 & \textbf{3} & & ... \\ \hline`, as fields between commas.
fn latex_row(line: &str) -> Option<String> {
    if line.matches('&').count() < FEWEST_AMPERSANDS || line.contains([';', '|', '=', ',']) {
        return None;
    }
    let row = line.split("\\\\").next()?;
    let cell = |field: &str| {
        let field = field.trim_start().trim_start_matches("\\hline");
        // The last argument of the innermost command is what it shows.
        let shown = field.rsplit('{').next().unwrap_or(field);
        let is_wrapping = |sign: char| sign.is_whitespace() || "}$~".contains(sign);
        shown.trim_matches(is_wrapping).trim_start_matches("\\bf").trim().to_owned()
    };
    Some(row.split('&').map(cell).collect::<Vec<_>>().join(","))
}

/// `<line>530070000</line>`
fn inside_element(line: &str) -> Option<&str> {
    let (_, rest) = line.strip_prefix('<')?.split_once('>')?;
    let (inside, _) = rest.strip_suffix('>')?.split_once("</")?;
    Some(inside).filter(|inside| !inside.contains('<') && !inside.trim().is_empty())
}

/// A game in a terminal may print its help to the right of the frame.
fn without_side_panel(line: &str) -> Option<&str> {
    const FRAME: [char; 3] = ['|', '=', '+'];
    let (framed, panel) = line.split_at(line.rfind(FRAME)? + 1);
    let is_panel = panel.starts_with("  ") && panel.contains(|sign: char| sign.is_lowercase());
    let is_framed = framed.trim_start().starts_with(FRAME) && framed.matches(FRAME).count() > 2;
    (is_framed && is_panel).then_some(framed)
}
