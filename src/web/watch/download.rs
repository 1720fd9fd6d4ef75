//! Downloading a stretch of steps.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::watch::Playback;
use crate::trace::Step;
use crate::web::browser::input_of;
use crate::web::controls::setter;
use crate::web::files;
use crate::web::message::sentence;
use crate::words::numbered_step;
use crate::words::page::watch::{self as words, BadStretch};

#[derive(PartialEq, Properties)]
pub struct DownloadProps {
    pub playback: Rc<Playback>,
}

#[component]
pub fn Download(DownloadProps { playback }: &DownloadProps) -> Html {
    let first = use_state(|| playback.usual_stretch().start().to_string());
    let last = use_state(|| playback.usual_stretch().end().to_string());
    let refusal = use_state(|| None);

    let field = |name: &'static str, number: &UseStateHandle<String>| {
        let oninput = setter(number).reform(|event: InputEvent| input_of(&event).value());
        html!(<label>{ name }<input type="number" min="1" value={(**number).clone()} {oninput} /></label>)
    };
    let stretch = first.parse::<u64>().ok().zip(last.parse::<u64>().ok());
    let save_with = |save: fn(&str, &[Step])| {
        let playback = playback.clone();
        let attempt = move || {
            let (first, last) = stretch.ok_or(BadStretch::NotNumbers)?;
            save(&format!("clew-steps-{first}-{last}"), &playback.steps(first..=last)?);
            Ok(())
        };
        setter(&refusal).reform(move |_| attempt().err())
    };
    html! {
        <>
            <div class="row">{ field(words::FROM_STEP, &first) }{ field(words::TO_STEP, &last) }</div>
            <div class="row">
                <button onclick={save_with(save_text)}>{ words::AS_TEXT }</button>
                <button onclick={save_with(save_csv)}>{ words::AS_CSV }</button>
            </div>
            <div aria-live="polite">
                if let Some(why) = *refusal { { sentence(&words::not_downloaded(why)) } }
            </div>
        </>
    }
}

fn save_text(stem: &str, steps: &[Step]) {
    let text: String = steps.iter().map(|step| numbered_step(step) + "\n").collect();
    files::download(&format!("{stem}.txt"), "text/plain", text);
}

fn save_csv(stem: &str, steps: &[Step]) {
    files::download_csv(&format!("{stem}.csv"), steps);
}
