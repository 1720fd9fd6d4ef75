//! The widths of vector that the kernel runs on, and what keeps its code fast on each.
//!
//! Only a function that `fearless_simd` has made may use the processor's wider instructions. So code that
//! touches a vector is either `#[inline(always)]` or `vectorized!`, and is in no other closure.

use fearless_simd::{Simd, SimdInt, i16x8, i16x16, i16x32, u32x4, u32x8, u32x16};

/// Three for the bands, and one that is idle.
pub const LANES_OF_BOARD: usize = 4;

/// A vector with room for one board or several, side by side.
pub trait Vector: SimdInt<Self::Simd, Element = u32, Block = u32x4<Self::Simd>> {
    const BOARDS: usize = Self::LEN / LANES_OF_BOARD;

    /// The instructions that it is worked with.
    type Simd: Simd;
    /// The same bits, with each lane cut in two.
    type Halves: SimdInt<Self::Simd, Element = i16, ByteVector = Self::ByteVector>;
}

impl<S: Simd> Vector for u32x4<S> {
    type Simd = S;
    type Halves = i16x8<S>;
}

impl<S: Simd> Vector for u32x8<S> {
    type Simd = S;
    type Halves = i16x16<S>;
}

impl<S: Simd> Vector for u32x16<S> {
    type Simd = S;
    type Halves = i16x32<S>;
}

/// A vector of any width that is worked with the instructions `S`.
pub trait VectorOf<S: Simd>:
    Vector<Simd = S> + SimdInt<S, Element = u32, Block = u32x4<S>>
{
}

impl<S: Simd, V: Vector<Simd = S> + SimdInt<S, Element = u32, Block = u32x4<S>>> VectorOf<S> for V {}

/// As `array::from_fn`, written out in place: a closure might not be inlined.
macro_rules! array {
    (2, |$index:ident| $item:expr) => { array!([0 1], $index, $item) };
    (3, |$index:ident| $item:expr) => { array!([0 1 2], $index, $item) };
    (4, |$index:ident| $item:expr) => { array!([0 1 2 3], $index, $item) };
    (6, |$index:ident| $item:expr) => { array!([0 1 2 3 4 5], $index, $item) };
    (9, |$index:ident| $item:expr) => { array!([0 1 2 3 4 5 6 7 8], $index, $item) };
    ([$($value:literal)+], $index:ident, $item:expr) => {
        [$({
            let $index: usize = $value;
            $item
        }),+]
    };
}
pub(super) use array;

/// Runs code in a function that may use the wider instructions. Unoptimised, that function has a stack
/// frame of its own, which keeps a recursion's small.
macro_rules! vectorized {
    ($simd:expr, $code:expr) => {
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $code,
        )
    };
}
pub(super) use vectorized;
