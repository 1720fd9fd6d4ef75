//! A grid as a picture, and what goes on paper.

use gloo::utils::body;
use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::board::{Grid, Pencilled};
use crate::format::{Alphabet, draw_pencilled, draw_puzzle};
use crate::rules::Puzzle;

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    /// Its clues are drawn in bold.
    pub puzzle: Puzzle,
    pub grid: Grid,
    #[prop_or_default]
    pub alphabet: Alphabet,
}

#[component]
pub fn Picture(PictureProps { puzzle, grid, alphabet }: &PictureProps) -> Html {
    // Safe to insert as markup: it holds nothing but digits, numbers and Clew's own words.
    Html::from_html_unchecked(draw_puzzle(puzzle, grid, *alphabet).into())
}

#[derive(PartialEq, Properties)]
pub struct PencilledPictureProps {
    pub puzzle: Puzzle,
    pub board: Pencilled,
    pub alphabet: Alphabet,
}

#[component]
pub fn PencilledPicture(
    PencilledPictureProps { puzzle, board, alphabet }: &PencilledPictureProps,
) -> Html {
    Html::from_html_unchecked(draw_pencilled(puzzle, board, *alphabet).into())
}

/// Hidden on screen, and all that there is on paper.
#[component]
pub fn Printout(ChildrenProps { children }: &ChildrenProps) -> Html {
    create_portal(html!(<div class="printout">{ children.clone() }</div>), body().into())
}
