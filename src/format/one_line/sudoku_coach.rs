//! The codes of sudoku.coach: `SCv7_32_`, and then base 32 of zlib of JSON.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::board::{Cell, CellSet, Shape};
use crate::format::assemble::from_cells;
use crate::format::error::{Cause, Variant, excerpt};
use crate::format::found::Found;
use crate::format::layout::{cell_at, labelled_regions};
use crate::format::limits::MOST_UNPACKED_PER_BYTE;
use crate::format::symbol::{Symbol, chars};
use crate::rules::{Constraint, DrawingKind, Regions, Relation, Rules, Unread};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    /// Each cell's region. Absent for the usual boxes, and empty for none.
    regions: Option<Vec<Option<i32>>>,
    given_constraints: Option<Vec<Layer>>,
}

/// All the marks of one type.
#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    settings: Value,
    /// Drawings lay theirs out in other ways.
    segments: Option<Vec<Value>>,
}

#[derive(Deserialize)]
struct Segment {
    cells: Vec<usize>,
    #[serde(default)]
    parameters: Map<String, Value>,
}

/// `None` if the word has no code in it.
pub fn read(word: &str) -> Option<Result<Found, Cause>> {
    let (_, rest) = word.split_once("SCv")?;
    match rest.strip_prefix("7_32_") {
        Some(packed) => Some(unpack(packed).and_then(|state| state.puzzle())),
        None => matches!(rest.as_bytes(), [b'0'..=b'9', b'_', ..])
            .then_some(Err(Cause::OtherFormat("a sudoku.coach code older or newer than SCv7"))),
    }
}

fn unpack(packed: &str) -> Result<State, Cause> {
    let code = packed.split(|sign: char| !sign.is_ascii_alphanumeric()).next().unwrap_or(packed);
    let alphabet = base32::Alphabet::Rfc4648Hex { padding: false };
    let zlib = base32::decode(alphabet, &code.to_ascii_uppercase()).ok_or(Cause::DamagedLink)?;
    match decompress_to_vec_zlib_with_limit(&zlib, code.len() * MOST_UNPACKED_PER_BYTE) {
        Ok(json) => serde_json::from_slice(&json).map_err(|_| Cause::DamagedLink),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Cause::UnpacksTooLarge),
        Err(_) => Err(Cause::DamagedLink),
    }
}

impl State {
    fn puzzle(&self) -> Result<Found, Cause> {
        let digits = self.given_digits.as_deref().unwrap_or_default();
        let side = self.grid_size.unwrap_or(digits.len().isqrt());
        let shape = Shape::with_side(side).ok_or(Cause::Size(side))?;
        let (drawings, layers): (Vec<&Layer>, _) = self
            .given_constraints
            .iter()
            .flatten()
            .partition(|own| own.kind.starts_with("cosmetic"));
        let mut constraints = Vec::new();
        for layer in layers {
            constraints.extend(layer.constraints(shape)?);
        }
        let unread = Unread::new("", drawings.into_iter().map(Layer::drawings), None);
        let rules = Rules::new(self.regions(shape)?, constraints).with_unread(unread.if_any());
        let symbols =
            if digits.is_empty() { vec![Symbol::BLANK; shape.cell_count()] } else { chars(digits) };
        let mut found = from_cells(&symbols)?;
        let entries = chars(self.user_digits.as_deref().unwrap_or_default());
        found.remarks.entries = entries.iter().any(|symbol| !symbol.is_blank());
        found.may_pass_as_grid = rules.is_classic();
        found.with_rules(rules)
    }

    fn regions(&self, shape: Shape) -> Result<Regions, Cause> {
        let Some(labels) = &self.regions else { return Ok(Regions::Boxes) };
        if !labels.is_empty() && labels.len() != shape.cell_count() {
            return Err(Cause::DamagedLink);
        }
        labelled_regions(shape, labels.iter().map(|label| label.filter(|&own| own >= 0)))
    }
}

impl Layer {
    fn constraints(&self, shape: Shape) -> Result<Vec<Constraint>, Cause> {
        let unknown =
            |detail: &str| Cause::UnknownRule(excerpt(format!("{} {detail}", self.kind).trim()));
        // A setting that is switched on, such as "all are given", changes the rule.
        let mut settings = self.settings.as_object().into_iter().flatten();
        if let Some((name, _)) = settings.find(|(_, value)| **value == true) {
            return Err(unknown(name));
        }
        let constraint = match self.kind.as_str() {
            "antiKnight" => return Ok(vec![Constraint::AntiKnight]),
            "cage" if self.segments.is_none() => return Err(Cause::RulesMissing(Variant::Killer)),
            "cage" => Segment::cage,
            "ratio" => Segment::dot,
            _ => return Err(unknown("")),
        };
        let read = |segment| constraint(&Segment::deserialize(segment).ok()?, shape);
        self.segments.iter().flatten().map(read).collect::<Option<_>>().ok_or(Cause::DamagedLink)
    }

    fn drawings(&self) -> (DrawingKind, usize) {
        let kinds = [
            ("Line", DrawingKind::Line),
            ("Text", DrawingKind::Text),
            ("Cage", DrawingKind::Cage),
            ("Circle", DrawingKind::Circle),
        ];
        let named = kinds.into_iter().find(|(name, _)| self.kind.contains(name));
        (
            named.map_or(DrawingKind::Rectangle, |(_, kind)| kind),
            self.segments.as_ref().map_or(1, Vec::len),
        )
    }
}

// Each of these gives `None` for a segment that is damaged.
impl Segment {
    fn cage(&self, shape: Shape) -> Option<Constraint> {
        let cells = CellSet::from_iter(self.cells(shape)?);
        Some(Constraint::Cage { cells, sum: Some(self.number("sum", 0)?).filter(|&sum| sum > 0) })
    }

    fn dot(&self, shape: Shape) -> Option<Constraint> {
        let relation = Relation::Ratio(self.number("ratio", 2)?.try_into().ok()?);
        Some(Constraint::Pair { cells: self.cells(shape)?.try_into().ok()?, relation })
    }

    fn cells(&self, shape: Shape) -> Option<Vec<Cell>> {
        self.cells.iter().map(|&index| cell_at(index, shape)).collect()
    }

    fn number(&self, name: &str, if_absent: u16) -> Option<u16> {
        match self.parameters.get(name) {
            None | Some(Value::Null) => Some(if_absent),
            Some(Value::String(text)) if text.is_empty() => Some(if_absent),
            Some(Value::String(text)) => text.parse().ok(),
            Some(value) => value.as_u64()?.try_into().ok(),
        }
    }
}
