//! The player's record, under the daily puzzles.

use yew::prelude::*;

use crate::app::Day;
use crate::app::learn::lessons;
use crate::app::play::Record;
use crate::web::browser;
use crate::web::message::changing;
use crate::web::tiles::tiles;
use crate::words::page::{clock, record as words};

const DAYS_SHOWN: Day = 21;

pub fn record(record: &Record, today: Day) -> Html {
    let mastered = lessons().filter(|&technique| record.has_mastered(technique)).count();
    let figures = [
        (words::STREAK, record.streak(today).to_string()),
        (words::LONGEST_STREAK, record.longest_streak().to_string()),
        (words::DAILIES_SOLVED, record.dailies.len().to_string()),
        (words::LESSONS_MASTERED, format!("{mastered}/{}", lessons().count())),
    ];
    let solved = record.days();
    let recent = today.saturating_sub(DAYS_SHOWN - 1)..=today;
    let in_words = words::recent_days(solved.range(recent.clone()).count(), DAYS_SHOWN as usize);
    html! {
        <section class="record" aria-label={words::RECORD}>
            <h3>{ words::RECORD }</h3>
            { tiles(figures) }
            <div class="days" aria-hidden="true">
                for day in recent { <i class={solved.contains(&day).then_some("done")} title={browser::iso_date(day)} /> }
            </div>
            <p class="muted">{ changing(in_words) }</p>
            if !record.best_times.is_empty() {
                <h3>{ words::BEST_TIMES }</h3>
                <dl class="best-times">
                    for (kind, &seconds) in &record.best_times {
                        <dt>{ changing(words::game_kind(kind.variant, kind.side, kind.grade)) }</dt>
                        <dd>{ changing(clock(seconds)) }</dd>
                    }
                </dl>
            }
        </section>
    }
}
