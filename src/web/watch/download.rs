//! Downloading a stretch of steps.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::clock::SharedPlayback;
use crate::trace::Step;
use crate::web::controls::button;
use crate::web::files;
use crate::web::hooks::{Local, use_local};
use crate::web::message::sentence;
use crate::words::page::{Sentence, Tone, numbered_step};

#[derive(PartialEq, Properties)]
pub struct DownloadProps {
    pub playback: SharedPlayback,
}

#[component]
pub fn Download(DownloadProps { playback }: &DownloadProps) -> Html {
    let offered = use_memo((), |()| playback.borrow().stretch());
    let first = use_local(offered.start().to_string());
    let last = use_local(offered.end().to_string());
    let refusal = use_local(None);

    let field = |name: &'static str, number: &Local<String>| {
        let setter = number.clone();
        let oninput = move |event: InputEvent| {
            setter.set(event.target_unchecked_into::<HtmlInputElement>().value())
        };
        html!(<label>{ name }<input type="number" min="1" value={(**number).clone()} {oninput} /></label>)
    };
    let save = |extension: &'static str, media_type: &'static str, write: fn(&[Step]) -> String| {
        let (playback, refusal) = (playback.clone(), refusal.clone());
        let steps = first.parse().ok().zip(last.parse().ok());
        let attempt = move || {
            let (first, last) = steps.ok_or("Give two whole numbers.")?;
            let text = write(&playback.borrow().transcript(first..=last)?);
            let name = format!("clew-steps-{first}-{last}.{extension}");
            files::download(&name, media_type, &text);
            Ok::<(), String>(())
        };
        Callback::from(move |_| refusal.set(attempt().err()))
    };
    html! {
        <>
            <div class="row">{ field("From step", &first) }{ field("to step", &last) }</div>
            <div class="row">
                { button("As text", save("txt", "text/plain", as_text)) }
                { button("As CSV", save("csv", "text/csv", as_csv)) }
            </div>
            <div aria-live="polite">
                if let Some(why) = &*refusal { { sentence(&Sentence::new(Tone::Failure, "Not downloaded", why)) } }
            </div>
        </>
    }
}

fn as_text(steps: &[Step]) -> String {
    steps.iter().map(|step| numbered_step(step) + "\n").collect()
}

fn as_csv(steps: &[Step]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for step in steps {
        writer.serialize(step).expect("a step is a flat record");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory does not fail")).into()
}
