//! Each strategy as a short program, in six languages.
//!
//! A language has two templates. The one in `templates/shown` has the lines beside the board. The one in
//! `templates/whole` has the rest of a program that runs, with `$SHOWN` where those lines go. It is five
//! times as long, so only the worker has it.
//!
//! A template's line is `USERS ROLE | code`. USERS has the numbers, 1 to 6, of the strategies that use the
//! line, or `*` for all. An `f` after them keeps the line to a search for the first solution, and an `a` to
//! one for all. A line with a bug has that bug's letter instead, and comes after the line that it replaces.
//! Only shown lines have a ROLE: the name of a `Role`, or `.` if the line is never marked.
//!
//! More letters keep a line to some puzzles: `k` to classics, `v` to variants, `b` to those with boxes, `j` to those
//! without, and capitals to variants with one of those forms of check (see `rules.rs`). A comma gives other USERS of the
//! same line. A line with `$KIND` is written once for each check, and one with `$GROUP` for each house.

#[cfg(feature = "page")]
mod role;
mod rules;
#[cfg(feature = "page")]
mod shown;
#[cfg(feature = "page")]
mod syntax;
mod template;
#[cfg(test)]
#[cfg(all(feature = "page", not(target_arch = "wasm32")))]
mod tests;

pub use template::{Edition, program};
#[cfg(feature = "page")]
pub use {role::Role, rules::RuleLines, shown::Listing, syntax::tokens, template::Language};
