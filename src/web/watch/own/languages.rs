//! How to make a trace, in the languages that the page cannot run.

use yew::prelude::*;

use crate::board::Grid;
use crate::web::copy_button::CopyButton;
use crate::web::message::with_quoted_parts_as;
use crate::web::modal::DialogButton;
use crate::words::page::own as words;

pub fn other_languages_button(clues: &Grid) -> Html {
    let with_brackets =
        serde_json::to_string(&clues.to_rows()).unwrap_or_default().replace("],", "],\n ");
    let with_braces = with_brackets.replace('[', "{").replace(']', "}");
    html! {
        <DialogButton name={words::OTHER_LANGUAGES} title={words::OTHER_LANGUAGES}>
            <p>{ with_quoted_parts_as("code", words::HOW_TO_TRACE) }</p>
            <dl class="trace-lines">
                for (language, line) in words::TRACE_LINES {
                    <dt>{ language }</dt>
                    <dd><code translate="no">{ line }</code></dd>
                }
            </dl>
            <p>{ with_quoted_parts_as("code", words::WHAT_TO_DO_WITH_A_TRACE) }</p>
            <div class="row">
                <CopyButton name={words::COPY_WITH_BRACES} class="" text={with_braces} />
                <CopyButton name={words::COPY_WITH_BRACKETS} class="" text={with_brackets} />
            </div>
        </DialogButton>
    }
}
