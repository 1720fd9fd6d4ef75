//! The one drawing of a puzzle's rules, for the page, for print and for export.

use super::areas::{self, Cages};
use super::canvas::{Canvas, Ink, UNIT, centre, line_through, pen, point, square};
use super::{lines, marks};
use crate::board::{Cell, CellSet, Shape};
use crate::format::alphabet::Alphabet;
use crate::rules::geometry::{block_at, windows};
use crate::rules::{Constraint, Diagonal, Regions, Rules};

/// SVG elements, in which a cell is 100 across and the board's top left corner is the origin.
pub struct RulesDrawing {
    /// What goes under the digits and the board's lines.
    pub under: String,
    /// What goes over them. It has a jigsaw's borders, but not those of boxes.
    pub over: String,
}

pub fn draw_rules(rules: &Rules, shape: Shape, alphabet: Alphabet) -> RulesDrawing {
    let mut layers = Layers::default();
    if let Regions::Jigsaw(pieces) = rules.regions() {
        let whole = block_at(Cell::FIRST, shape.side(), shape.side());
        let borders: String =
            pieces.iter().chain([&whole]).map(|&piece| areas::outline(piece, 0)).collect();
        // The same width on the screen, whatever the size of the cells.
        layers.borders.stroke(&borders, pen(Ink::Text, 2 + shape.side() as i32 / 2));
    }
    for constraint in rules.constraints() {
        layers.draw(constraint, rules, shape, alphabet);
    }
    marks::on_edges(&mut layers.marks, rules);
    let Layers { shading, broad, narrow, fine, borders, marks, .. } = &layers;
    RulesDrawing {
        under: Canvas::group(&[shading, broad, narrow, fine]),
        over: Canvas::group(&[borders, marks]),
    }
}

/// From the lowest, so that nothing hides what is smaller than itself.
#[derive(Default)]
struct Layers {
    shading: Canvas,
    broad: Canvas,
    narrow: Canvas,
    fine: Canvas,
    borders: Canvas,
    marks: Canvas,
    cages: Cages,
    /// How many groups of matching areas have been given a letter.
    lettered: u8,
}

impl Layers {
    fn draw(&mut self, constraint: &Constraint, rules: &Rules, shape: Shape, alphabet: Alphabet) {
        match constraint {
            Constraint::Cage { cells, sum } => {
                let label = sum.map(|sum| sum.to_string()).unwrap_or_default();
                self.cages.draw(&mut self.fine, &mut self.marks, *cells, &label, areas::CAGE);
            }
            Constraint::Sum { terms, total } => {
                let cells = constraint.cells(shape);
                self.cages.draw(
                    &mut self.fine,
                    &mut self.marks,
                    cells,
                    &format!("Σ{total}"),
                    areas::SUM,
                );
                for &(cell, factor) in terms.iter().filter(|&&(_, factor)| factor != 1) {
                    let foot = centre(cell) + point(0, 30);
                    self.fine.text(foot, 20, Ink::Text, &format!("×{factor}"));
                }
            }
            Constraint::ExtraRegion(cells) => areas::shaded(&mut self.shading, *cells, Ink::Shade),
            Constraint::Windoku => {
                for window in windows(shape) {
                    areas::shaded(&mut self.shading, window, Ink::Shade);
                }
            }
            Constraint::Clone(pairs) => {
                let side = |side: usize| pairs.iter().map(|pair| pair[side]).collect();
                self.matching(&[side(0), side(1)], b'A');
            }
            Constraint::SameDigits(sets) => {
                let sets = Vec::from_iter(sets.iter().map(|set| set.iter().copied().collect()));
                self.matching(&sets, b'a');
            }
            Constraint::Diagonal(diagonal) => {
                let far = shape.side() as i32 * UNIT;
                let ends = match diagonal {
                    Diagonal::Falling => [point(0, 0), point(far, far)],
                    Diagonal::Rising => [point(0, far), point(far, 0)],
                };
                self.narrow.stroke(&line_through(ends), pen(Ink::Blue, 5));
            }

            Constraint::Thermometer(line) => lines::thermometer(&mut self.broad, line),
            Constraint::Renban(line) => lines::renban(&mut self.broad, line),
            Constraint::Palindrome(line) => lines::palindrome(&mut self.narrow, line),
            Constraint::RegionSumLine(line) => lines::region_sum_line(&mut self.narrow, line),
            Constraint::Whisper { line, gap } => {
                lines::whisper(&mut self.narrow, &mut self.fine, line, *gap, shape);
            }
            Constraint::Between(line) => lines::between(&mut self.fine, line),
            Constraint::Arrow { circle, shaft } => lines::arrow(&mut self.fine, circle, shaft),

            Constraint::Candidates { cell, digits } => {
                marks::limit(&mut self.broad, *cell, *digits, shape, alphabet);
            }
            Constraint::Maximum(cell) | Constraint::Minimum(cell) => {
                let is_maximum = matches!(constraint, Constraint::Maximum(_));
                let mark = if is_maximum { Constraint::Maximum } else { Constraint::Minimum };
                let others = rules.unmarked_neighbours(*cell, mark, shape);
                self.shading.fill(&square(centre(*cell), UNIT), Ink::Shade);
                marks::extreme(&mut self.fine, *cell, others, is_maximum);
            }
            Constraint::Quadruple { corner, digits } => {
                marks::quadruple(&mut self.marks, *corner, digits, alphabet);
            }
            Constraint::LittleKiller { first, slant, sum } => {
                marks::little_killer(&mut self.marks, *first, *slant, *sum);
            }
            Constraint::Sandwich { house, sum } => {
                marks::sandwich(&mut self.marks, *house, *sum, rules, shape);
            }

            // Marks on edges are drawn together, and the rest have no drawing.
            Constraint::Pair { .. }
            | Constraint::DisjointGroups
            | Constraint::AntiKnight
            | Constraint::AntiKing
            | Constraint::NonConsecutive
            | Constraint::AllWhiteDots
            | Constraint::AllBlackDots
            | Constraint::AllXv => {}
        }
    }

    /// Areas that belong together have the same letter.
    fn matching(&mut self, sets: &[CellSet], first_letter: u8) {
        let letter = char::from(first_letter + self.lettered).to_string();
        self.lettered = (self.lettered + 1) % 26;
        for &cells in sets {
            areas::shaded(&mut self.shading, cells, Ink::Sand);
            if let Some(first) = cells.first() {
                self.fine.text(centre(first) + point(33, -32), 23, Ink::Text, &letter);
            }
        }
    }
}
