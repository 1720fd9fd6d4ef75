//! The Export dialog, and the page that is printed.

use gloo::utils::{body, window};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::board::Grid;
use crate::format::{Format, Sheet};
use crate::solver::Verdict;
use crate::web::controls::button;
use crate::web::copy_button::CopyButton;
use crate::web::hooks::use_local;
use crate::web::{StoreProps, files};

/// Safe to insert as markup: it holds nothing but the digits of a grid.
pub fn picture(sheet: &Sheet, clues: &Grid) -> Html {
    Html::from_html_unchecked(Format::Svg.write_with(&sheet.grid, clues, sheet.alphabet).into())
}

#[component]
pub fn Export(StoreProps { store }: &StoreProps) -> Html {
    let format = use_local(Format::Grid);
    let wants_answer = use_local(false);
    let (clues, solution) = (*store.sheet(), store.solution(0).copied());
    let answer = solution.filter(|_| *wants_answer);
    let sheet = clues.with(answer.unwrap_or(clues.grid));
    let text = AttrValue::from(format.write_with(&sheet.grid, &clues.grid, sheet.alphabet) + "\n");

    let segment = |name: &'static str, is_answer: bool| {
        let wants_answer = wants_answer.clone();
        let pressed = (is_answer == answer.is_some()).to_string();
        html!(<button aria-pressed={pressed} disabled={is_answer && solution.is_none()} onclick={move |_| wants_answer.set(is_answer)}>{ name }</button>)
    };
    let onchange = {
        let format = format.clone();
        move |event: Event| {
            let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            Format::all().nth(index as usize).inspect(|&chosen| format.set(chosen));
        }
    };
    let download = {
        let (extension, media_type, text) = (format.extension(), format.media_type(), text.clone());
        let name = format!("{}.{extension}", if answer.is_some() { "solution" } else { "puzzle" });
        move |_| files::download(&name, media_type, &text)
    };
    let is_one_of_several = store.finding.verdict() == Some(Verdict::Multiple);
    html! {
        <>
            <div class="row">
                <div class="segments" role="group" aria-label="What to export">
                    { segment("Puzzle", false) }
                    { segment(if is_one_of_several { "One of its solutions" } else { "Solution" }, true) }
                </div>
                <select aria-label="Format" {onchange}>
                    for option in Format::all() { <option selected={option == *format}>{ crate::words::page::format(option) }</option> }
                </select>
            </div>
            <div class="two-up">
                <textarea aria-label="Exported text" readonly=true wrap="off" value={text.clone()} />
                <div class="preview">{ picture(&sheet, &clues.grid) }</div>
            </div>
            <div class="row">
                <CopyButton name="Copy" class="primary" text={Callback::from(move |()| text.to_string())} />
                { button("Download", Callback::from(download)) }
                { button("Print", Callback::from(|_| drop(window().print()))) }
            </div>
            { printout(picture(&sheet, &clues.grid)) }
        </>
    }
}

/// Hidden on screen, and all that there is on paper.
pub fn printout(content: Html) -> Html {
    create_portal(html!(<div class="printout">{ content }</div>), body().into())
}
