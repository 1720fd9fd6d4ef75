//! The Export dialog.

use yew::prelude::*;

use crate::app::Paper;
use crate::board::Grid;
use crate::format::{Format, WriteError, draw_puzzle};
use crate::web::controls::{OneOf, setter};
use crate::web::copy_button::CopyButton;
use crate::web::message::changing;
use crate::web::picture::{Picture, Printout};
use crate::web::{browser, files};
use crate::words::left_out_in;
use crate::words::page::{as_sentence, common, export as words};

#[derive(PartialEq, Properties)]
pub struct ExportProps {
    pub paper: Paper,
    /// What must be said with a solution, if the puzzle was only partly read.
    pub warning: Option<String>,
    pub solution: Option<Grid>,
    pub is_one_of_several: bool,
}

/// The formats that can hold a variant's rules.
const WITH_RULES: [Format; 3] = [Format::Iss, Format::Fpuzzles, Format::Svg];

/// A variant's solution can also be written as its digits alone.
fn write(format: Format, paper: &Paper, grid: &Grid) -> Result<String, WriteError> {
    let (puzzle, alphabet) = (paper.puzzle(), paper.alphabet());
    match format {
        Format::Svg => Ok(draw_puzzle(puzzle, grid, alphabet)),
        Format::Iss | Format::Fpuzzles => format.write_puzzle(&puzzle.with_clues(*grid), alphabet),
        _ => Ok(format.write_with(grid, puzzle.clues(), alphabet)),
    }
}

#[component]
pub fn Export(ExportProps { paper, warning, solution, is_one_of_several }: &ExportProps) -> Html {
    let (puzzle, alphabet) = (paper.puzzle(), paper.alphabet());
    let chosen = use_state(|| Format::Grid);
    let wants_solution = use_state(|| false);
    let is_solution = *wants_solution && solution.is_some();
    let grid = solution.filter(|_| is_solution).unwrap_or(*puzzle.clues());
    let is_offered =
        |format: &Format| is_solution || puzzle.is_classic() || WITH_RULES.contains(format);
    let format = Some(*chosen).filter(is_offered).unwrap_or(Format::Iss);
    let written = write(format, paper, &grid);
    let remark = match &written {
        Err(error) => Some(as_sentence(error)),
        Ok(_) if is_solution => warning.clone(),
        Ok(_) => left_out_in(format, puzzle),
    };
    let text = AttrValue::from(written.map(|text| text + "\n").unwrap_or_default());
    let download = {
        let stem = if is_solution { "solution" } else { "puzzle" };
        let text = text.clone();
        move |_| {
            files::download(&format!("{stem}.{}", format.extension()), format.media_type(), &*text);
        }
    };
    let formats = Vec::from_iter(
        Format::all().filter(is_offered).map(|format| (words::format(format).into(), format)),
    );
    html! {
        <>
            <div class="row">
                <div class="segments" role="group" aria-label={words::WHAT}>
                    <button aria-pressed={(!is_solution).to_string()} onclick={setter(&wants_solution).reform(|_| false)}>
                        { words::PUZZLE }
                    </button>
                    <button aria-pressed={is_solution.to_string()} disabled={solution.is_none()} onclick={setter(&wants_solution).reform(|_| true)}>
                        { changing(if *is_one_of_several { words::ONE_OF_ITS_SOLUTIONS } else { words::SOLUTION }) }
                    </button>
                </div>
                { OneOf { label: words::FORMAT, options: formats, chosen: format, on_choose: setter(&chosen) }.select() }
            </div>
            <div class="two-up">
                <textarea aria-label={words::TEXT} readonly=true wrap={if matches!(format, Format::Iss | Format::Fpuzzles) { "soft" } else { "off" }} value={text.clone()} />
                <div class="preview"><Picture puzzle={puzzle.clone()} {grid} {alphabet} /></div>
            </div>
            <div class="row">
                if !text.is_empty() {
                    <CopyButton name={words::COPY} class="primary" {text} />
                    <button onclick={download}>{ common::DOWNLOAD }</button>
                }
                <button onclick={browser::print}>{ words::PRINT }</button>
            </div>
            if let Some(remark) = remark { <p class="muted" role="note">{ changing(remark) }</p> }
            <Printout><Picture puzzle={puzzle.clone()} {grid} {alphabet} /></Printout>
        </>
    }
}
