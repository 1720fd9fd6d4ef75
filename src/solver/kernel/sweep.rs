//! One step of propagation: a straight-line sweep over whole boards.
//!
//! A *triad* is the three cells that a row or a column shares with a box.

use fearless_simd::{Simd, SimdCombine, u32x8};

use super::board::Boards;
use super::boxes::{Boxes, NineBoxes};
use super::slots::Slots;
use super::vector::{LANES_OF_BOARD, Vector, array};

/// What a sweep found, with a bit for each lane. It holds for a board if it holds for all of its lanes.
#[derive(Clone, Copy, Default)]
pub struct Findings {
    /// Every cell has a candidate and every digit a place, and none is placed twice in a box.
    possible: u64,
    /// Nothing more was placed.
    stuck: u64,
    /// Every box has every digit placed.
    full: u64,
}

/// The boards that are not to be swept again as they are.
#[derive(Clone, Copy)]
pub struct Stops {
    pub dead_ends: Slots,
    /// These are solved if they [fill every line](Boards::fills_every_line).
    pub full: Slots,
    /// Nothing more follows without a guess.
    pub open: Slots,
}

impl Findings {
    /// Adds what was found in a vector whose boards have the slots from `first_slot` on.
    #[inline(always)]
    pub fn include(&mut self, other: Self, first_slot: usize) {
        let first_lane = first_slot * LANES_OF_BOARD;
        self.possible |= other.possible << first_lane;
        self.stuck |= other.stuck << first_lane;
        self.full |= other.full << first_lane;
    }

    #[inline(always)]
    pub fn stops(self, among: Slots) -> Stops {
        let possible = Slots::with_every_lane(self.possible) & among;
        let full = Slots::with_every_lane(self.full) & possible;
        let stuck = Slots::with_every_lane(self.stuck) & possible;
        Stops { dead_ends: among - possible, full, open: stuck - full }
    }

    /// Whether this board is among the [`Self::stops`], in fewer steps.
    #[inline(always)]
    pub fn has_stopped(self, slot: usize) -> bool {
        let holds = |lanes: u64| lanes >> (slot * LANES_OF_BOARD) & 0b1111 == 0b1111;
        !holds(self.possible) | holds(self.stuck) | holds(self.full)
    }
}

impl<V: Vector> Boards<V> {
    #[inline(always)]
    pub fn sweep(&mut self) -> Findings {
        let repeated = self.pair_up();
        self.place_singles(repeated)
    }

    /// The first half of a sweep. Returns the digits that still have several places in their box.
    #[inline(always)]
    pub fn pair_up(&mut self) -> Boxes<V> {
        self.cells = keep_pairable(&self.cells);
        in_several_cells(&self.cells)
    }

    /// The second half of a sweep.
    #[inline(always)]
    pub fn place_singles(&mut self, repeated: Boxes<V>) -> Findings {
        let simd = self.simd();

        // A cell with a hidden single loses its other candidates, and so becomes a naked one.
        let cells = array!(9, |position| {
            let cell = self.cells[position];
            cell.without(cell.without(repeated).all_if_any() & repeated)
        });

        let mut filled = Boxes::guards(simd);
        let mut singles = Boxes::each(simd, 0);
        let open = array!(9, |position| {
            filled = filled & cells[position].guard_if_any();
            let open = cells[position].without_lowest().all_if_any();
            singles = singles | cells[position].without(open);
            open
        });

        // Placed digits have left the open cells, so a repeated one was placed twice.
        let with_place = (repeated | singles).without(repeated & self.placed);
        let findings = Findings {
            possible: (filled | with_place).equal_lanes(Boxes::guards(simd) | Boxes::all(simd)),
            stuck: singles.equal_lanes(self.placed),
            full: singles.equal_lanes(Boxes::all(simd)),
        };
        self.cells = array!(9, |position| cells[position].without(singles & open[position]));
        self.placed = singles;
        findings
    }

    /// For a board whose boxes are full. This is a tenth of the sweep that would otherwise confirm it.
    #[inline(always)]
    pub fn fills_every_line(&self, index: usize) -> bool {
        let (rows, columns) = triads(&array!(9, |position| self.cells[position].board(index)));
        // Any two of three boxes are neighbours, one way round.
        let [a, b, c] = array!(3, |line| {
            rows[line] & rows[line].rotate_stacks::<1>()
                | columns[line] & columns[line].rotate_bands::<1>()
        });
        !(a | b | c).any()
    }
}

/// The candidates of each box's three row triads, and of its three column triads.
#[inline(always)]
fn triads<V: Vector>(cells: &[Boxes<V>; 9]) -> ([Boxes<V>; 3], [Boxes<V>; 3]) {
    (
        array!(3, |row| cells[3 * row] | cells[3 * row + 1] | cells[3 * row + 2]),
        array!(3, |column| cells[column] | cells[column + 3] | cells[column + 6]),
    )
}

/// One board's [`triads`] side by side, for work that is the same both ways: rows as board 0, columns as 1.
#[inline(always)]
pub fn both_ways<S: Simd>(cells: &[NineBoxes<S>; 9]) -> [Boxes<u32x8<S>>; 3] {
    let (rows, columns) = triads(cells);
    array!(3, |line| Boxes::from_lanes(rows[line].to_lanes().combine(columns[line].to_lanes())))
}

/// In a band, a digit's three rows and three boxes pair up one to one, and likewise the columns and
/// boxes of a stack. This removes the candidates that are in no such pairing. It is the only rule that
/// looks beyond a box, and all the singles of rows and columns follow from it.
#[inline(always)]
fn keep_pairable<V: Vector>(cells: &[Boxes<V>; 9]) -> [Boxes<V>; 9] {
    let (rows, columns) = triads(cells);
    let rows = pairable(
        array!(3, |row| rows[row].rotate_stacks::<1>()),
        array!(3, |row| rows[row].rotate_stacks::<2>()),
    );
    let columns = pairable(
        array!(3, |column| columns[column].rotate_bands::<1>()),
        array!(3, |column| columns[column].rotate_bands::<2>()),
    );
    array!(9, |position| cells[position] & rows[position / 3] & columns[position % 3])
}

/// Given the triads of the other two boxes, the digits that a box may keep on each line: those that
/// the other boxes can put on the other two lines, one way round or the other.
#[inline(always)]
fn pairable<V: Vector>(next: [Boxes<V>; 3], last: [Boxes<V>; 3]) -> [Boxes<V>; 3] {
    array!(3, |line| {
        let a = (line + 1) % 3;
        let b = (line + 2) % 3;
        next[a] & last[b] | next[b] & last[a]
    })
}

/// The digits with more than one place in their box. Any two cells differ in row or in column.
#[inline(always)]
fn in_several_cells<V: Vector>(cells: &[Boxes<V>; 9]) -> Boxes<V> {
    let (rows, columns) = triads(cells);
    in_two(rows) | in_two(columns)
}

/// The digits that are in at least two of the three.
#[inline(always)]
pub fn in_two<V: Vector>([a, b, c]: [Boxes<V>; 3]) -> Boxes<V> {
    a & b | c & (a | b)
}
