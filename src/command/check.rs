//! `clew check`.

use std::io;

use clew::diagnose::Diagnosis;
use clew::{Cell, CellSet, Count, Verdict};
use serde::Serialize;

use crate::input::InputPuzzle;
use crate::output::{CellRecord, DigitRecord, Output, Status, TextForm};
use crate::parallel::Parallel;
use crate::unread::Warning;
use crate::words;

/// Say whether each puzzle is sound and, if it has no solution, which clue may be mistyped
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    input: Parallel,
    /// Print an object for each puzzle, with `puzzle`, `verdict`, `clashes`, `fixes` and `conflict`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  clew check 13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  clew check --json puzzles.txt

The exit status is 1 when a puzzle has no solution or several.";

#[derive(Serialize)]
struct Record<'a> {
    puzzle: TextForm<'a>,
    verdict: Verdict,
    #[serde(flatten)]
    warning: Warning<'a>,
    clashes: Vec<DigitRecord>,
    fixes: Vec<FixRecord<'a>>,
    conflict: Vec<DigitRecord>,
    #[serde(flatten)]
    variant: Option<VariantRecord<'a>>,
}

#[derive(Serialize)]
struct FixRecord<'a> {
    puzzle: TextForm<'a>,
    text: String,
    from: DigitRecord,
    to: DigitRecord,
}

/// The fields that only a variant has.
#[derive(Serialize)]
struct VariantRecord<'a> {
    broken_rules: Vec<BrokenRuleRecord>,
    rule_fixes: Vec<RuleFixRecord<'a>>,
}

#[derive(Serialize)]
struct BrokenRuleRecord {
    text: String,
    cells: Vec<CellRecord>,
}

#[derive(Serialize)]
struct RuleFixRecord<'a> {
    puzzle: TextForm<'a>,
    text: String,
    cells: Vec<CellRecord>,
}

impl Check {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        self.input.run(status, |input, output| {
            let puzzle = &input.puzzle;
            let count = puzzle.count_solutions(Count::USUAL_LIMIT);
            let verdict = match count.solutions() {
                0 => Verdict::None,
                1 => Verdict::Unique,
                _ => Verdict::Multiple,
            };
            if verdict != Verdict::Unique {
                output.raise(Status::Unsound);
            }
            let warning = Warning::by_solving(puzzle);
            let diagnosis = if verdict == Verdict::None { puzzle.diagnose() } else { None };
            let diagnosis = diagnosis.unwrap_or_default();
            if self.json {
                print_record(input, verdict, warning, &diagnosis, output);
            } else {
                explain(input, count, &warning, &diagnosis, output);
            }
        })
    }
}

fn print_record(
    input: &InputPuzzle,
    verdict: Verdict,
    warning: Warning,
    diagnosis: &Diagnosis,
    output: &mut Output,
) {
    let puzzle = &input.puzzle;
    let grid = puzzle.clues();
    let corrected =
        Vec::from_iter(diagnosis.fixes().iter().map(|fix| puzzle.with_clues(*fix.corrected())));
    let fixes = diagnosis.fixes().iter().zip(&corrected).map(|(fix, corrected)| FixRecord {
        puzzle: TextForm(corrected),
        text: words::fix(fix, input.alphabet),
        from: DigitRecord::at(fix.from(), grid),
        to: DigitRecord::at(fix.to(), fix.corrected()),
    });
    let clashes: Vec<Cell> = if puzzle.is_classic() {
        grid.clashes().map(|clash| clash.cell).collect()
    } else {
        // A jigsaw has no boxes to clash in.
        let broken = words::broken_rules(puzzle, input.alphabet);
        let at_fault: CellSet = broken.iter().flat_map(|(cells, _)| cells.iter()).collect();
        (at_fault - grid.empty_cells()).iter().collect()
    };
    output.json(&Record {
        puzzle: TextForm(puzzle),
        verdict,
        warning,
        clashes: clashes.into_iter().map(|cell| DigitRecord::at(cell, grid)).collect(),
        fixes: fixes.collect(),
        conflict: diagnosis.conflict().iter().map(|cell| DigitRecord::at(cell, grid)).collect(),
        variant: (!puzzle.is_classic()).then(|| variant_record(input, diagnosis)),
    });
}

fn variant_record<'a>(input: &InputPuzzle, diagnosis: &'a Diagnosis) -> VariantRecord<'a> {
    let broken = words::broken_rules(&input.puzzle, input.alphabet).into_iter();
    let rule_fixes = diagnosis.rule_fixes().iter().map(|fix| RuleFixRecord {
        puzzle: TextForm(fix.corrected()),
        text: fix.to_string(),
        cells: CellRecord::all(fix.cells()),
    });
    VariantRecord {
        broken_rules: broken
            .map(|(cells, text)| BrokenRuleRecord { text, cells: CellRecord::all(cells) })
            .collect(),
        rule_fixes: rule_fixes.collect(),
    }
}

fn explain(
    input: &InputPuzzle,
    count: Count,
    warning: &Warning,
    diagnosis: &Diagnosis,
    output: &mut Output,
) {
    output.line(input.about(words::check(
        &input.puzzle,
        count,
        warning.text(),
        diagnosis,
        input.alphabet,
    )));
    for fix in diagnosis.rule_fixes() {
        output.line(format_args!("  {fix}"));
    }
    for fix in diagnosis.fixes() {
        output.line(format_args!("  {}", words::fix(fix, input.alphabet)));
    }
}
