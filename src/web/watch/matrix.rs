//! The matrix pane, for exact cover.

use yew::prelude::*;

use super::drawing::{self, matrix};
use super::panes::pane_title;
use crate::app::watch::Pane;
use crate::trace::replay::Matrix;
use crate::web::message::changing;
use crate::web::size::use_size;
use crate::words::page::panes as words;

#[derive(PartialEq, Properties)]
pub struct CoverMatrixProps {
    pub matrix: Box<Matrix>,
}

#[component]
pub fn CoverMatrix(CoverMatrixProps { matrix }: &CoverMatrixProps) -> Html {
    let canvas = use_node_ref();
    let size = use_size(&canvas);
    let part = matrix::part_to_show(matrix, size);
    let options = matrix.need.map_or(Vec::new(), |need| matrix.options(need));
    let title = html!(<span class="note">{ changing(words::matrix_note(matrix.shape().side(), matrix.column_count(), part.rows.len(), part.columns.len())) }</span>);
    html! {
        <>
            { pane_title(Pane::Matrix, title) }
            <div ref={canvas} class="canvas" role="img" aria-label={words::about_the_matrix(matrix.need, &options)}>
                if !size.is_empty() {
                    { Html::from_html_unchecked(drawing::layer(size, &matrix::draw(matrix, &part, size)).into()) }
                }
            </div>
        </>
    }
}
