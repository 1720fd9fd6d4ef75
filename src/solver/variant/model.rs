//! A puzzle's propagators, and the loop that runs them until none has more to say.

use super::bits::is_single;
use super::derive::Deriver;
use super::equation::Equation;
use super::facts::Facts;
use super::lessons::Lessons;
use super::peers::Peers;
use super::propagators::{Context, House, Pointing, Progress, Propagator, Supports};
use super::reasons::{Loss, Reasons};
use super::state::{Bit, Cause, DeadEnd, MOST_MEMOS, State};
use super::{compile, derive, long_sums};
use crate::board::{Cell, CellSet, Shape};

const LAST_BIT: usize = Bit::MAX as usize;

pub struct Model {
    pub shape: Shape,
    pub peers: Box<Peers>,
    /// Each cell's peers, as a stretch of `peer_cells`.
    peer_ranges: [(u16, u16); Cell::SLOTS],
    peer_cells: Vec<Cell>,
    tables: Vec<Supports>,
    /// The cheap ones come first. Those from [`LAST_BIT`] on share that bit.
    pub propagators: Vec<Propagator>,
    /// The cells that each looks at.
    pub scopes: Vec<CellSet>,
}

impl Model {
    /// The model, and the position that it reaches without a guess.
    pub fn start(mut facts: Facts) -> Result<(Self, Box<State>), DeadEnd> {
        let shape = facts.shape;
        if shape.cells().any(|cell| facts.digits[cell.slot()] == 0) {
            return Err(DeadEnd);
        }
        let solved = shape.cells().filter(|cell| is_single(facts.digits[cell.slot()])).collect();
        let mut state = State::new(facts.digits, solved);
        let mut model = Self::new(&mut facts);
        model.clear_peers(&mut state)?;
        model.add_given(&mut facts, &state)?;
        model.settle(&mut state)?;
        // Setting up is most of the work on an easy puzzle, so each stage is only for what is still open.
        let mut deriver = Deriver::new(&facts);
        for areas in [derive::houses_and_runs, derive::joined_regions] {
            let open = model.open_cells(&state);
            let derived = if open.is_empty() {
                Vec::new()
            } else {
                deriver.equations(areas, &model.peers, open, &state)
            };
            if !derived.is_empty() {
                derived
                    .into_iter()
                    .try_for_each(|equation| model.add_equation(equation, &state))?;
                model.settle(&mut state)?;
            }
        }
        if !model.open_cells(&state).is_empty() {
            model.add_overlaps_and_long_sums(&facts, &state)?;
            model.settle(&mut state)?;
        }
        Ok((model, state))
    }

    fn new(facts: &mut Facts) -> Self {
        let peers = std::mem::replace(&mut facts.peers, Peers::none());
        let mut peer_ranges = [(0, 0); Cell::SLOTS];
        let mut peer_cells = Vec::with_capacity(facts.shape.cell_count() * 32);
        for cell in facts.shape.cells() {
            let start = peer_cells.len() as u16;
            peer_cells.extend(peers.of(cell).iter());
            peer_ranges[cell.slot()] = (start, peer_cells.len() as u16);
        }
        let tables = std::mem::take(&mut facts.tables);
        Self {
            shape: facts.shape,
            peers,
            peer_ranges,
            peer_cells,
            tables,
            propagators: Vec::new(),
            scopes: Vec::new(),
        }
    }

    pub fn open_cells(&self, state: &State) -> CellSet {
        self.shape.cells().filter(|&cell| !is_single(state.digits(cell))).collect()
    }

    fn add_given(&mut self, facts: &mut Facts, state: &State) -> Result<(), DeadEnd> {
        let open = self.open_cells(state);
        for equation in &facts.equations {
            self.add_equation(derive::without_solved(equation, open, state), state)?;
        }
        let houses = facts.houses.iter().map(|&cells| Propagator::House(House::new(cells)));
        self.propagators.extend(houses);
        compile::other_facts(facts, &self.peers, &mut self.propagators);
        Ok(())
    }

    fn add_overlaps_and_long_sums(&mut self, facts: &Facts, state: &State) -> Result<(), DeadEnd> {
        let open = self.open_cells(state);
        for equation in long_sums::merged(facts, &self.peers) {
            self.add_equation(derive::without_solved(&equation, open, state), state)?;
        }
        self.propagators.extend(derive::leftovers(facts).into_iter().map(Propagator::SameDigits));
        self.propagators.sort_by_key(Propagator::cost);
        let mut groups = Vec::new();
        for (index, propagator) in self.propagators.iter_mut().enumerate() {
            if let Propagator::Combinations(combinations) = propagator {
                combinations.find_overlaps(&self.peers, open, &facts.houses);
                if index < LAST_BIT {
                    groups.push((index as Bit, combinations.cells()));
                }
            }
        }
        let mut memos = 0..MOST_MEMOS;
        for &house in &facts.houses {
            let pointing = Pointing::new(house, &self.peers, open, &groups, &mut memos);
            self.propagators.extend(pointing.map(Propagator::Pointing));
        }
        Ok(())
    }

    fn add_equation(&mut self, equation: Equation, state: &State) -> Result<(), DeadEnd> {
        compile::equation(equation, &self.peers, state, &mut self.propagators)
    }

    /// Gives the propagators their bits, and runs them all.
    fn settle(&mut self, state: &mut State) -> Result<(), DeadEnd> {
        self.propagators.sort_by_key(Propagator::cost);
        state.watchers.fill(Default::default());
        state.position.needed.fill(0);
        self.scopes = self.propagators.iter().map(Propagator::cells).collect();
        for (index, cells) in self.scopes.iter().enumerate() {
            let bit = index.min(LAST_BIT) as Bit;
            state.agenda.insert(bit);
            for cell in cells.iter() {
                state.watchers[cell.slot()].insert(bit);
            }
        }
        self.propagate(state, &mut Lessons::default())
    }

    fn context(&self) -> Context<'_> {
        Context {
            all: self.shape.digits().bits(),
            peers: &self.peers,
            tables: &self.tables,
            bit: None,
        }
    }

    /// Goes round the propagators in turn, which runs fewer than always starting again from the cheapest.
    pub fn propagate(&self, state: &mut State, lessons: &mut Lessons) -> Result<(), DeadEnd> {
        let mut context = self.context();
        let mut next = 0;
        loop {
            self.clear_peers(state)?;
            let Some(bit) = state.agenda.pop_from(next) else {
                if lessons.apply(state)? {
                    continue;
                }
                return Ok(());
            };
            let index = usize::from(bit);
            next = bit.wrapping_add(1);
            if index < LAST_BIT {
                context.bit = Some(bit);
                state.cause = Cause::Propagator(bit.into());
                if let Progress::Done = self.propagators[index].run(state, &context)? {
                    state.agenda.remove(bit);
                }
            } else {
                context.bit = None;
                for (index, propagator) in self.propagators.iter().enumerate().skip(LAST_BIT) {
                    state.cause = Cause::Propagator(index as u32);
                    propagator.run(state, &context)?;
                }
            }
        }
    }

    /// The cells of the propagator that has just found a dead end, if one has.
    pub fn culprits(&self, state: &State) -> CellSet {
        match state.cause {
            Cause::Propagator(index) => self.scopes[index as usize],
            _ => CellSet::EMPTY,
        }
    }

    /// Adds the reasons why a propagator caused a loss, or a dead end if there is no loss.
    pub fn explain(&self, index: u32, loss: Option<Loss>, state: &State, reasons: &mut Reasons) {
        self.propagators[index as usize].explain(loss, state, &self.context(), reasons);
    }

    /// Takes the digit of each newly solved cell from its peers.
    #[inline(always)]
    fn clear_peers(&self, state: &mut State) -> Result<(), DeadEnd> {
        while let Some(cell) = state.solved.first() {
            state.solved.remove(cell);
            state.cause = Cause::Peer(cell);
            let (start, end) = self.peer_ranges[cell.slot()];
            let peers = &self.peer_cells[usize::from(start)..usize::from(end)];
            state.keep_in_all(peers, !state.digits(cell))?;
        }
        Ok(())
    }
}
