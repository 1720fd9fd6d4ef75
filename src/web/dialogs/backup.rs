//! Saving all of a person's work to a file, and restoring it.

use yew::prelude::*;

use crate::app::save::Save;
use crate::web::files::{self, FileButton};
use crate::words::page::backup as words;

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    pub save: Save,
}

#[component]
pub fn Backup(BackupProps { save }: &BackupProps) -> Html {
    let save = save.clone();
    let download = move |_| files::download("clew-backup.json", "application/json", save.encode());
    html! {
        <section class="backup" aria-label={words::HEADING}>
            <h3>{ words::HEADING }</h3>
            <p class="muted">{ words::EXPLANATION }</p>
            <div class="row">
                <button onclick={download}>{ words::SAVE }</button>
                <FileButton name={words::RESTORE} />
            </div>
        </section>
    }
}
