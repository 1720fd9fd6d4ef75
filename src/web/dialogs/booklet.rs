//! New puzzles on paper: numbered and graded, with their answers at the back.

use std::rc::Rc;

use yew::prelude::*;

use crate::board::Grid;
use crate::job::GenerateJob;
use crate::logic::UniqueVariant;
use crate::web::picture::{Picture, Printout};
use crate::words::page::booklet as words;

/// The style sheet has a layout for each of these, and for twelve.
pub const PUZZLES_A_PAGE: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Copy, PartialEq)]
pub struct Pages {
    pub puzzles_on_each: usize,
    pub is_landscape: bool,
}

impl Pages {
    pub fn count(self, job: GenerateJob) -> usize {
        job.count.div_ceil(self.puzzles_on_each) + job.count.div_ceil(answers_a_page(job))
    }
}

/// Twelve to a page would be too small for a large board, and needless for a few puzzles.
fn answers_a_page(job: GenerateJob) -> usize {
    if job.recipe.shape().side() <= 9 && job.count > 6 { 12 } else { 6 }
}

#[derive(PartialEq, Properties)]
pub struct BookletProps {
    pub job: GenerateJob,
    pub pages: Pages,
    pub puzzles: Rc<[UniqueVariant]>,
}

#[component]
pub fn Booklet(&BookletProps { job, pages, ref puzzles }: &BookletProps) -> Html {
    let shape = job.recipe.shape();
    let mut page_number = 0;
    let mut section = |title: String, on_each: usize, shown: fn(&UniqueVariant) -> &Grid| {
        let page = |(page, on_page): (usize, &[UniqueVariant])| {
            page_number += 1;
            html! {
                <section class={classes!("sheet", format!("of-{on_each}"), pages.is_landscape.then_some("landscape"))}>
                    <h2>{ &title }<span>{ words::credit(job.seed, page_number) }</span></h2>
                    for (index, puzzle) in (page * on_each..).zip(on_page) {
                        <figure>
                            <figcaption>{ words::caption(index + 1, job.grade_at(index)) }</figcaption>
                            <Picture puzzle={puzzle.puzzle().clone()} grid={*shown(puzzle)} />
                        </figure>
                    }
                </section>
            }
        };
        puzzles.chunks(on_each).enumerate().map(page).collect::<Html>()
    };
    let front = section(words::page_of_puzzles(shape, job.variant), pages.puzzles_on_each, |own| {
        own.puzzle().clues()
    });
    let back = section(
        words::page_of_answers(shape, job.variant),
        answers_a_page(job),
        UniqueVariant::solution,
    );
    html!(<Printout>{ front }{ back }</Printout>)
}
