//! Any sum of cells: by its bounds, or exactly once three cells or fewer are open.

use super::{Context, Progress};
use crate::board::{Cell, CellSet};
use crate::solver::variant::bits::{each, highest, is_single, lowest, plus, range, taken_from};
use crate::solver::variant::cell_list::CellList;
use crate::solver::variant::equation::Equation;
use crate::solver::variant::peers::Peers;
use crate::solver::variant::reasons::{Loss, Reasons};
use crate::solver::variant::state::{DeadEnd, State};

pub struct Sum {
    /// Cells that differ and have the same coefficient.
    groups: Vec<(CellList, i32)>,
    total: i32,
    /// Whether every coefficient is 1 or -1.
    is_plain: bool,
}

/// An open cell, with its coefficient.
type Term = (Cell, i32);

impl Sum {
    pub fn new(equation: &Equation, peers: &Peers) -> Self {
        let mut groups = Vec::new();
        for (cells, coefficient) in [(equation.added, 1), (equation.taken, -1)] {
            groups.extend(peers.groups(cells).map(|group| (CellList::of(group), coefficient)));
        }
        for &(cell, coefficient) in &equation.scaled {
            groups.push((CellList::of(CellSet::only(cell)), coefficient));
        }
        Self { groups, total: equation.total, is_plain: equation.scaled.is_empty() }
    }

    pub fn cells(&self) -> CellSet {
        self.groups.iter().flat_map(|(cells, _)| cells.iter().copied()).collect()
    }

    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        let mut open = [(Cell::FIRST, 0); 4];
        let mut count = 0;
        let mut rest = self.total;
        let (mut least, mut most) = (0, 0);
        let mut widest = 0;
        for &(ref cells, coefficient) in &self.groups {
            let mut packed = Packed::default();
            let mut union = 0;
            for &cell in cells.iter() {
                let digits = state.digits(cell);
                let is_open = !is_single(digits);
                open[count % 4] = (cell, coefficient);
                count += usize::from(is_open);
                rest -= if is_open { 0 } else { coefficient * lowest(digits) };
                union |= digits;
                packed.add(digits);
            }
            let (low, high) = (coefficient * packed.least, coefficient * packed.most);
            least += low.min(high);
            most += low.max(high);
            widest = widest.max(coefficient.abs() * (highest(union) - lowest(union)));
        }
        if self.total < least || self.total > most {
            return Err(DeadEnd);
        }
        match open[..count.min(4)] {
            [] => Ok(Progress::Done),
            [a, b] if self.is_plain => two_open(a, b, rest, state, context),
            [a, b, c] if self.is_plain => three_open([a, b, c], rest, state, context),
            _ if (self.total - least).min(most - self.total) >= widest => Ok(Progress::Done),
            _ => self.narrow(self.total - least, most - self.total, state),
        }
    }

    /// The sum is `spare` above its least, and `short` of its most.
    fn narrow(&self, spare: i32, short: i32, state: &mut State) -> Result<Progress, DeadEnd> {
        for &(ref cells, coefficient) in &self.groups {
            let (mut rise, mut fall) =
                if coefficient > 0 { (spare, short) } else { (short, spare) };
            if coefficient.abs() > 1 {
                rise /= coefficient.abs();
                fall /= coefficient.abs();
            }
            let mut packed = Packed::default();
            for &cell in cells.iter() {
                packed.add(state.digits(cell));
            }
            for &cell in cells.iter() {
                let (top, bottom) = packed.without(state.digits(cell));
                state.keep(cell, range(bottom - fall, top + rise))?;
            }
        }
        Ok(Progress::RunAgain)
    }

    /// If the other cells' bounds rule the digits out, those are the reason. If not, all their losses are.
    pub fn explain(&self, loss: Option<Loss>, state: &State, reasons: &mut Reasons) {
        let excess = |sign: i32| {
            let least_of = |&(ref cells, coefficient): &(CellList, i32)| {
                let mut packed = Packed::default();
                for &cell in cells.iter() {
                    let lost = loss.filter(|loss| loss.cell == cell);
                    packed.add(lost.map_or(state.digits(cell), |loss| loss.digits));
                }
                let factor = sign * coefficient;
                factor * if factor > 0 { packed.least } else { packed.most }
            };
            self.groups.iter().map(least_of).sum::<i32>() - sign * self.total
        };
        let side =
            [1, -1].into_iter().map(|sign| (sign, excess(sign))).find(|&(_, excess)| excess > 0);
        if side.is_none()
            && let Some(loss) = loss
            && !is_single(loss.digits)
        {
            for digits in each(loss.digits) {
                self.explain(Some(Loss { digits, ..loss }), state, reasons);
            }
            return;
        }
        for &(ref cells, coefficient) in &self.groups {
            for &cell in cells.iter().filter(|&&cell| loss.is_none_or(|loss| loss.cell != cell)) {
                let digits = state.digits(cell);
                let beyond = match side {
                    Some((sign, _)) if sign * coefficient > 0 => range(1, lowest(digits) - 1),
                    Some(_) => range(highest(digits) + 1, 16),
                    None => u16::MAX,
                };
                reasons.add(cell, beyond, state);
            }
        }
    }
}

/// The lowest and the highest digits that cells which differ can hold together: each cell takes the
/// first free digit from its own lowest up, and from its own highest down.
#[derive(Default)]
struct Packed {
    low: u32,
    /// With digit 16 in bit 0.
    high: u32,
    least: i32,
    most: i32,
}

impl Packed {
    #[inline(always)]
    fn add(&mut self, digits: u16) {
        let first_free = |taken: u32, from: u32| taken.wrapping_add(1 << (from % 32)) & !taken;
        let low = first_free(self.low, digits.trailing_zeros());
        let high = first_free(self.high, digits.leading_zeros());
        self.low |= low;
        self.high |= high;
        self.least += low.trailing_zeros() as i32 + 1;
        self.most += 16 - high.trailing_zeros() as i32;
    }

    /// The most that the least would fall without a cell, and the least that the most would.
    #[inline(always)]
    fn without(&self, digits: u16) -> (i32, i32) {
        let run_end =
            |taken: u32, from: u32| (from + (taken >> (from % 32)).trailing_ones()) as i32;
        let top = run_end(self.low, digits.trailing_zeros());
        (top, 17 - run_end(self.high, digits.leading_zeros()))
    }
}

/// What two cells keep of their digits if `a` plus or minus `b` is `total`.
#[inline(always)]
fn pair(a: u16, b: u16, is_added: bool, total: i32, must_differ: bool) -> (u16, u16) {
    if is_added {
        let half = if must_differ && total % 2 == 0 { range(total / 2, total / 2) } else { 0 };
        let a = a & taken_from(total, b) & !half;
        (a, taken_from(total, a))
    } else if must_differ && total == 0 {
        (0, 0)
    } else {
        let a = a & plus(b, total);
        (a, plus(a, -total))
    }
}

fn two_open(
    (a, sign): Term,
    (b, b_sign): Term,
    total: i32,
    state: &mut State,
    context: &Context,
) -> Result<Progress, DeadEnd> {
    let must_differ = context.peers.differ(a, b);
    let kept = pair(state.digits(a), state.digits(b), sign == b_sign, total * sign, must_differ);
    state.keep(a, kept.0)?;
    state.keep(b, kept.1)?;
    Ok(Progress::Done)
}

fn three_open(
    [(a, sign), (b, b_sign), (c, c_sign)]: [Term; 3],
    total: i32,
    state: &mut State,
    context: &Context,
) -> Result<Progress, DeadEnd> {
    let peers = context.peers;
    let seen_by = |cell| if peers.differ(cell, c) { u16::MAX } else { 0 };
    let (a_sees, b_sees, must_differ) = (seen_by(a), seen_by(b), peers.differ(a, b));
    let mut kept = [0; 3];
    for bit in each(state.digits(c)) {
        let rest = (total - c_sign * lowest(bit)) * sign;
        let (a, b) = (state.digits(a) & !(bit & a_sees), state.digits(b) & !(bit & b_sees));
        let (a, b) = pair(a, b, sign == b_sign, rest, must_differ);
        kept = [kept[0] | a, kept[1] | b, kept[2] | if a == 0 { 0 } else { bit }];
    }
    state.keep(a, kept[0])?;
    state.keep(b, kept[1])?;
    state.keep(c, kept[2])?;
    Ok(Progress::Done)
}
