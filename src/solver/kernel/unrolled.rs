//! Loops written out in full. The worker is compiled for size, which leaves ordinary loops and
//! closures as they are, and then the nine vectors do not stay in registers.

macro_rules! unrolled {
    ($index:ident in $($value:literal)* => $body:expr) => {
        [$({
            let $index: usize = $value;
            $body
        }),*]
    };
}

/// One value for each of a box's nine positions.
macro_rules! each_position {
    (|$position:ident| $body:expr) => { unrolled!($position in 0 1 2 3 4 5 6 7 8 => $body) };
}

/// One value for each of a box's three rows or columns, or for each band or stack.
macro_rules! each_line {
    (|$line:ident| $body:expr) => { unrolled!($line in 0 1 2 => $body) };
}
