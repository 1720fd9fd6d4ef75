//! A grid as a picture, and what goes on paper.

use gloo::utils::body;
use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::board::{Grid, Pencilled};
use crate::format::{Format, Sheet, draw_pencilled};

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub sheet: Sheet,
    /// These are drawn in bold.
    pub clues: Grid,
}

#[component]
pub fn Picture(PictureProps { sheet, clues }: &PictureProps) -> Html {
    // Safe to insert as markup: it holds nothing but the digits of a grid.
    Html::from_html_unchecked(Format::Svg.write_with(&sheet.grid, clues, sheet.alphabet).into())
}

#[derive(PartialEq, Properties)]
pub struct PencilledPictureProps {
    pub puzzle: Sheet,
    pub board: Pencilled,
}

#[component]
pub fn PencilledPicture(PencilledPictureProps { puzzle, board }: &PencilledPictureProps) -> Html {
    Html::from_html_unchecked(draw_pencilled(&puzzle.grid.into(), board, puzzle.alphabet).into())
}

/// Hidden on screen, and all that there is on paper.
#[component]
pub fn Printout(ChildrenProps { children }: &ChildrenProps) -> Html {
    create_portal(html!(<div class="printout">{ children.clone() }</div>), body().into())
}
