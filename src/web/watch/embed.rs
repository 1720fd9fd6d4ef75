//! The line of HTML that puts a search in someone else's page.

use yew::prelude::*;

use crate::app::Link;
use crate::app::watch::View;
use crate::web::browser::address_with;
use crate::web::copy_button::CopyButton;
use crate::words::page::shell as words;

pub fn embed_line(link: &Link) -> Html {
    let address = address_with(&link.with_view(View::Embed).to_string()).replace('&', "&amp;");
    let line = format!(
        r#"<iframe src="{address}" width="800" height="500" title="{}"></iframe>"#,
        words::EMBED_TITLE
    );
    html! {
        <div class="row embed-line">
            <label>{ words::TO_EMBED }<input readonly=true value={line.clone()} /></label>
            <CopyButton name={words::COPY_EMBED} class="" text={line} />
        </div>
    }
}
