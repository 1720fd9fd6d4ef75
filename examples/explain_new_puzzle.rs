//! Makes a hard puzzle, and explains each of its steps that needs more than a single.
//!
//! `cargo run --release --example explain_new_puzzle`

use clew::Shape;
use clew::format::Format;
use clew::generate::Recipe;
use clew::logic::{Grade, Technique};

fn main() {
    let recipe = Recipe::new(Shape::Nine).with_grade(Grade::Hard);
    let puzzle = recipe.generate(2026).expect("hard 9×9 puzzles are easily found");
    println!("{}\n\n{}\n", Format::Grid.write(puzzle.clues()), puzzle.rating());

    for hint in puzzle.hints().filter(|hint| hint.technique() > Technique::NakedSingle) {
        println!("{}: {hint}", clew::words::technique(hint.technique()));
    }
}
