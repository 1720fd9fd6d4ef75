//! The Export dialog.

use yew::prelude::*;

use crate::board::Grid;
use crate::format::{Format, Sheet};
use crate::web::controls::{OneOf, setter};
use crate::web::copy_button::CopyButton;
use crate::web::message::changing;
use crate::web::picture::{Picture, Printout};
use crate::web::{browser, files};
use crate::words::page::{common, export as words};

#[derive(PartialEq, Properties)]
pub struct ExportProps {
    pub clues: Sheet,
    pub solution: Option<Grid>,
    pub is_one_of_several: bool,
}

#[component]
pub fn Export(ExportProps { clues, solution, is_one_of_several }: &ExportProps) -> Html {
    let format = use_state(|| Format::Grid);
    let wants_solution = use_state(|| false);
    let is_solution = *wants_solution && solution.is_some();
    let sheet = match solution {
        Some(solution) if is_solution => clues.with(*solution),
        _ => *clues,
    };
    let text = AttrValue::from(format.write_with(&sheet.grid, &clues.grid, sheet.alphabet) + "\n");
    let download = {
        let stem = if is_solution { "solution" } else { "puzzle" };
        let format = *format;
        let text = text.clone();
        move |_| {
            files::download(&format!("{stem}.{}", format.extension()), format.media_type(), &*text);
        }
    };
    let formats =
        Vec::from_iter(Format::all().map(|format| (words::format(format).into(), format)));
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
                { OneOf { label: words::FORMAT, options: formats, chosen: *format, on_choose: setter(&format) }.select() }
            </div>
            <div class="two-up">
                <textarea aria-label={words::TEXT} readonly=true wrap="off" value={text.clone()} />
                <div class="preview"><Picture {sheet} clues={clues.grid} /></div>
            </div>
            <div class="row">
                <CopyButton name={words::COPY} class="primary" {text} />
                <button onclick={download}>{ common::DOWNLOAD }</button>
                <button onclick={browser::print}>{ words::PRINT }</button>
            </div>
            <Printout><Picture {sheet} clues={clues.grid} /></Printout>
        </>
    }
}
