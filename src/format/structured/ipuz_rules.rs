//! The rules in an ipuz Sudoku: its subtypes, its zones and its cages.

use serde::Deserialize;
use serde_json::Value;

use crate::board::{Cell, CellSet, Shape};
use crate::format::error::{Cause, Variant, excerpt};
use crate::format::layout::{self, BOTH_DIAGONALS, fold_windows};
use crate::rules::{Constraint, Regions, Rules};

#[derive(Deserialize)]
pub struct IpuzRules {
    kind: Vec<String>,
    boxes: Option<bool>,
    cages: Option<Vec<Group>>,
    zones: Option<Vec<Group>>,
}

/// A place is a column and then a row, counted from 1.
#[derive(Deserialize)]
struct Group {
    cells: Option<Vec<[usize; 2]>>,
    /// Two opposite corners.
    rect: Option<[usize; 4]>,
    value: Option<Value>,
    operator: Option<String>,
}

fn malformed(why: &str) -> Cause {
    Cause::Malformed("ipuz", why.into())
}

impl IpuzRules {
    /// Another kind of puzzle need not be square, so this comes before any look at the grid.
    pub fn check_is_sudoku(&self) -> Result<(), Cause> {
        if self.kind.iter().any(|kind| kind.contains("/sudoku")) {
            Ok(())
        } else {
            Err(Cause::Variant(Variant::NotSudoku))
        }
    }

    pub fn rules(&self, shape: Shape) -> Result<Rules, Cause> {
        let zones = self.zones.iter().flatten().map(|zone| zone.cells(shape));
        let mut zones: Vec<CellSet> = zones.collect::<Result<_, _>>()?;
        let cages = self.cages.iter().flatten().map(|cage| cage.cage(shape));
        let mut constraints: Vec<Constraint> = cages.collect::<Result<_, _>>()?;
        let mut has_boxes = self.boxes;
        let mut implied = Vec::new();
        for subtype in self.subtypes() {
            match subtype.as_str() {
                "wordoku" | "hexadecimalsudoku" => {}
                "killersudoku" if constraints.is_empty() => {
                    return Err(Cause::RulesMissing(Variant::Killer));
                }
                "killersudoku" => {}
                "jigsawsudoku" if zones.is_empty() => {
                    return Err(Cause::RulesMissing(Variant::Jigsaw));
                }
                "jigsawsudoku" => has_boxes = has_boxes.or(Some(false)),
                "latinsquare" => has_boxes = has_boxes.or(Some(false)),
                "diagonalsudoku" => implied.extend(BOTH_DIAGONALS),
                "hypersudoku" if zones.is_empty() => implied.push(Constraint::Windoku),
                "hypersudoku" => {}
                other => return Err(Cause::UnknownRule(excerpt(other))),
            }
        }
        zones.retain(|&zone| !implied.iter().any(|own| own.cells(shape) == zone));
        let pieces = pieces(&zones, shape);
        // Zones that tile the board stand for the boxes, unless the file asks for those too.
        let mut regions = Regions::Boxes;
        if !has_boxes.unwrap_or(pieces.len() < shape.side()) {
            zones.retain(|zone| !pieces.contains(zone));
            regions = layout::regions(shape, pieces)?;
        }
        constraints.extend(zones.into_iter().map(|zone| {
            let diagonal = BOTH_DIAGONALS.into_iter().find(|own| own.cells(shape) == zone);
            diagonal.unwrap_or(Constraint::ExtraRegion(zone))
        }));
        constraints.extend(implied);
        fold_windows(&mut constraints, shape);
        Ok(Rules::new(regions, constraints))
    }

    /// `killersudoku`, from `http://ipuz.org/sudoku/killersudoku#1`.
    fn subtypes(&self) -> impl Iterator<Item = String> {
        self.kind.iter().filter_map(|kind| {
            let path = kind.split('#').next()?.trim_end_matches('/').to_ascii_lowercase();
            let (_, subtype) = path.split_once("/sudoku/").or_else(|| {
                // A kind of someone's own may still name a variant.
                Variant::named_in(&path).and(path.rsplit_once('/'))
            })?;
            Some(subtype.to_owned())
        })
    }
}

/// The zones that can be regions: as large as a row, no diagonal, and clear of those before them.
fn pieces(zones: &[CellSet], shape: Shape) -> Vec<CellSet> {
    let mut pieces: Vec<CellSet> = Vec::new();
    for &zone in zones {
        if zone.len() == shape.side()
            && BOTH_DIAGONALS.iter().all(|diagonal| diagonal.cells(shape) != zone)
            && pieces.iter().all(|&piece| (piece & zone).is_empty())
        {
            pieces.push(zone);
        }
    }
    pieces
}

impl Group {
    fn cells(&self, shape: Shape) -> Result<CellSet, Cause> {
        let cell = |[column, row]: [usize; 2]| {
            let cell = Cell::at(row.wrapping_sub(1), column.wrapping_sub(1));
            let cell = cell.filter(|&cell| shape.has(cell));
            cell.ok_or_else(|| malformed(&format!("[{column}, {row}] is not a cell of a {shape}")))
        };
        let listed = self.cells.iter().flatten().map(|&place| cell(place));
        let mut cells: CellSet = listed.collect::<Result<_, _>>()?;
        if let Some([left, top, right, bottom]) = self.rect {
            let (first, last) = (cell([left, top])?, cell([right, bottom])?);
            let is_inside = |own: &Cell| {
                (first.row()..=last.row()).contains(&own.row())
                    && (first.column()..=last.column()).contains(&own.column())
            };
            cells = cells | shape.cells().filter(is_inside).collect();
        }
        Ok(cells)
    }

    fn cage(&self, shape: Shape) -> Result<Constraint, Cause> {
        if let Some(operator) = self.operator.as_deref().filter(|own| !["", "+"].contains(own)) {
            return Err(Cause::UnknownRule(format!("cage with {}", excerpt(operator))));
        }
        let sum = |value: &Value| {
            let sum = value.as_u64().or_else(|| value.as_str()?.trim().parse().ok());
            let sum = sum.and_then(|sum| u16::try_from(sum).ok());
            sum.ok_or_else(|| malformed("a cage's value is not a sum"))
        };
        let sum = self.value.as_ref().map(sum).transpose()?.filter(|&sum| sum > 0);
        Ok(Constraint::Cage { cells: self.cells(shape)?, sum })
    }
}
