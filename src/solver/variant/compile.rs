//! Choosing a propagator for each fact.

use super::bits;
use super::cell_list::CellList;
use super::equation::Equation;
use super::facts::Facts;
use super::peers::Peers;
use super::propagators::{Combinations, Links, Propagator, Sum};
use super::state::{DeadEnd, State};

/// Takes the facts other than houses and equations.
pub fn other_facts(facts: &mut Facts, peers: &Peers, list: &mut Vec<Propagator>) {
    facts.links.sort_unstable();
    let from_one_cell = facts.links.chunk_by(|a, b| a.0 == b.0);
    list.extend(from_one_cell.map(Links::new).map(Propagator::Links));
    for (cells, sets) in &facts.combinations {
        list.push(Propagator::Combinations(Combinations::new(*cells, sets)));
    }
    list.extend(facts.betweens.drain(..).map(|own| Propagator::Between(own.knowing(peers))));
    list.extend(facts.includes.drain(..).map(Propagator::Includes));
    list.extend(facts.same_digits.drain(..).map(Propagator::SameDigits));
    list.extend(facts.sandwiches.drain(..).map(Propagator::Sandwich));
}

/// Cells that all differ get their combinations, of the digits that they have in `state`.
pub fn equation(
    mut equation: Equation,
    peers: &Peers,
    state: &State,
    list: &mut Vec<Propagator>,
) -> Result<(), DeadEnd> {
    if equation.added.len() < equation.taken.len() {
        equation = equation.negated();
    }
    let Equation { added, taken, ref scaled, total } = equation;
    if equation.cells().is_empty() {
        return if total == 0 { Ok(()) } else { Err(DeadEnd) };
    }
    let cells = CellList::of(added);
    if scaled.is_empty() && cells.len() == added.len() && peers.all_differ(added) {
        let (digits, count) = (state.union(&cells), cells.len() as i32);
        let mut sets = Vec::new();
        if taken.is_empty() {
            bits::subsets(digits, count, total, &mut |set| sets.push(set));
            list.push(Propagator::Combinations(Combinations::new(added, &sets)));
            return Ok(());
        }
        // An arrow: its circle is the highest of the digits, which the sum below sees to.
        if let Some([circle]) = taken.exactly()
            && total == 0
            && (2..=5).contains(&count)
            && peers.all_differ(added | taken)
        {
            for bit in bits::each(state.digits(circle)) {
                bits::subsets(digits, count, bits::lowest(bit), &mut |set| sets.push(set | bit));
            }
            list.push(Propagator::Combinations(Combinations::new(added | taken, &sets)));
        }
    }
    list.push(Propagator::Sum(Sum::new(&equation, peers)));
    Ok(())
}
