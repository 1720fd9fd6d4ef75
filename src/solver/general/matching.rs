//! The matching test. A house's digits must pair up with its cells one to one, and so must a digit's
//! rows with its columns. That fails when nine digits have eight cells between them, which guessing
//! would learn only by trying every order of the digits.

use super::needs::{Options, house_need};
use crate::board::{HouseKind, MAX_SIDE, Shape};

/// Some needs that have fewer options between them than there are needs.
pub struct Shortage {
    pub needs: Vec<usize>,
    pub options: u16,
}

/// Needs that must each take a different bit of their options, and the way in which they last did.
pub struct Matching {
    /// The need that takes each bit.
    takers: [Option<u16>; MAX_SIDE],
    unmatched: Vec<usize>,
}

impl Matching {
    /// One for each house, and one for each digit.
    pub fn all(shape: Shape) -> Vec<Self> {
        let of_houses = shape
            .houses()
            .map(|house| shape.digits().iter().map(|digit| house_need(house, digit)).collect());
        let of_digits = shape.digits().iter().map(|digit| {
            shape.houses_of_kind(HouseKind::Row).map(|row| house_need(row, digit)).collect()
        });
        let new = |unmatched| Self { takers: [None; MAX_SIDE], unmatched };
        of_houses.chain(of_digits).map(new).collect()
    }

    /// Finds another bit for each need that has lost its own. Few have, from one guess to the next.
    pub fn repair(&mut self, options: &Options) -> Result<(), Shortage> {
        let mut free = 0;
        for (bit, taker) in self.takers.iter_mut().enumerate() {
            if let Some(need) = taker.take_if(|need| options[usize::from(*need)] & 1 << bit == 0) {
                self.unmatched.push(need.into());
            }
            free |= u16::from(taker.is_none()) << bit;
        }
        while let Some(&need) = self.unmatched.last() {
            let mut tried = 0;
            if !self.take_a_bit(need, options, &mut free, &mut tried) {
                let tried_bits = (0..MAX_SIDE).filter(|bit| tried & 1 << bit != 0);
                let rivals = tried_bits.filter_map(|bit| self.takers[bit]).map(usize::from);
                return Err(Shortage { needs: rivals.chain([need]).collect(), options: tried });
            }
            self.unmatched.pop();
        }
        Ok(())
    }

    /// Takes a free bit, or else one whose taker can take another in turn.
    fn take_a_bit(
        &mut self,
        need: usize,
        options: &Options,
        free: &mut u16,
        tried: &mut u16,
    ) -> bool {
        loop {
            let untried = options[need] & !*tried;
            if untried == 0 {
                return false;
            }
            let best = if untried & *free != 0 { untried & *free } else { untried };
            let bit = best.trailing_zeros() as usize;
            *tried |= 1 << bit;
            if self.takers[bit]
                .is_none_or(|rival| self.take_a_bit(rival.into(), options, free, tried))
            {
                self.takers[bit] = Some(need as u16);
                *free &= !(1 << bit);
                return true;
            }
        }
    }
}
