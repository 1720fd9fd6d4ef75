//! `clew generate`.

use std::hash::{BuildHasher, RandomState};
use std::io;

use rayon::prelude::*;

use crate::output::{Output, Status};
use crate::{choices, words};
use clew::Shape;
use clew::generate::{Recipe, Variant, grades, seeds};
use clew::logic::{Grade, Technique, UniqueVariant};

/// How many each thread makes before they are printed.
const PUZZLES_FOR_A_THREAD: usize = 8;

/// Make puzzles that have exactly one solution and the grade asked for, one to a line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// Make this variant, in Interactive Sudoku Solver's notation [default: classic puzzles]
    #[arg(long, ignore_case = true, value_parser = choices::variant())]
    variant: Option<Variant>,
    /// How hard [default: medium, or easy for 4×4]
    #[arg(long, ignore_case = true, value_parser = choices::grade())]
    grade: Option<Grade>,
    /// Make puzzles whose hardest step is this. One that only variants have gets a variant that suits it
    #[arg(long, ignore_case = true, value_parser = choices::technique())]
    #[arg(conflicts_with_all = ["grade", "variant"])]
    technique: Option<Technique>,
    /// Cells in a row: 4, 6, 9, 12 or 16
    #[arg(long, value_name = "N", default_value = "9", value_parser = shape)]
    size: Shape,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Do not make the pattern of clues the same upside down
    #[arg(long)]
    no_symmetry: bool,
    /// Print an object for each puzzle, with `puzzle`, `grade` and `solution`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew generate --grade hard
  clew generate --technique x-wing --count 10
  clew generate --variant killer | clew convert --to svg > killer.svg
  clew generate --size 6 --count 100 --seed 1 > puzzles.txt";

fn shape(side: &str) -> Result<Shape, &'static str> {
    side.parse().ok().and_then(Shape::with_side).ok_or(words::NOT_A_SIZE)
}

impl Generate {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        let mut output = Output::default();
        let ran = self.generate(&mut output).and_then(|()| output.print());
        *status = output.status;
        ran
    }

    fn refusal(&self, grade: Grade) -> Option<String> {
        let shape = self.size;
        match self.variant {
            Some(variant) if variant.grades(shape).all(|own| own != grade) => {
                Some(words::no_such_variant(variant, shape, grade))
            }
            None if grades(shape).all(|own| own != grade) => {
                Some(words::no_such_grade(shape, grade))
            }
            _ => None,
        }
    }

    fn make(&self, recipe: Recipe, seed: u64) -> Option<UniqueVariant> {
        match (self.technique, self.variant) {
            (Some(technique), _) => recipe.generate_for(technique, seed),
            (None, Some(variant)) => recipe.generate_variant(variant, seed),
            (None, None) => recipe.generate(seed).map(UniqueVariant::from),
        }
    }

    fn generate(&self, output: &mut Output) -> io::Result<()> {
        let shape = self.size;
        let usual = Recipe::new(shape).with_symmetry(!self.no_symmetry);
        let grade = self.grade.unwrap_or(usual.grade());
        let recipe = usual.with_grade(grade);
        if let Some(refusal) = self.refusal(grade) {
            output.message(Status::Trouble, refusal);
            return Ok(());
        }
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let round_size = PUZZLES_FOR_A_THREAD * rayon::current_num_threads();
        let mut seeds = seeds(seed).take(self.count).peekable();
        while seeds.peek().is_some() {
            let round: Vec<u64> = seeds.by_ref().take(round_size).collect();
            let puzzles: Vec<_> =
                round.into_par_iter().map(|seed| self.make(recipe, seed)).collect();
            for puzzle in puzzles {
                match puzzle {
                    Some(puzzle) if self.json => output.json(&serde_json::json!({
                        "puzzle": puzzle.puzzle().to_string(), "grade": puzzle.rating().grade(), "solution": puzzle.solution(),
                    })),
                    Some(puzzle) => output.line(puzzle.puzzle()),
                    None => output.message(Status::Trouble, words::gave_up(shape, grade, self.technique)),
                }
            }
            output.print()?;
        }
        Ok(())
    }
}
