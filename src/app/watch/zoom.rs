//! The stretch of the search that the map shows.

use std::ops::Range;
use std::rc::Rc;

use crate::trace::replay::{AnySource, Map, Mapper, Timeline};

const SHORTEST_STRETCH: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zoom {
    /// By this factor, about the present step.
    By(f64),
    /// The same, about the step that is this share of the way across the map.
    ByAt(f64, f64),
    /// Moves on by this share of the stretch.
    Pan(f64),
    Whole,
}

impl Zoom {
    pub const IN: Self = Self::By(3.0);
    pub const OUT: Self = Self::By(1.0 / 3.0);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapWindow {
    /// `None` for the whole search.
    stretch: Option<Range<u64>>,
    mapper: Option<Mapper<AnySource>>,
    /// A finer map of the stretch than the checkpoints give, once it has been made.
    pub detail: Option<Rc<Map>>,
}

/// What the window needs to know of the playback.
pub(super) struct SearchToMap<'a> {
    pub start: &'a AnySource,
    pub timeline: &'a Timeline<AnySource>,
    pub span: u64,
    pub here: u64,
}

impl MapWindow {
    pub fn stretch(&self, span: u64) -> Range<u64> {
        self.stretch.clone().unwrap_or(0..span.max(1))
    }

    pub fn is_zoomed(&self) -> bool {
        self.stretch.is_some()
    }

    pub(super) fn has_work(&self) -> bool {
        self.mapper.is_some()
    }

    pub(super) fn zoom(&mut self, zoom: Zoom, search: &SearchToMap) {
        let stretch = self.stretch(search.span);
        let length = (stretch.end - stretch.start) as f64;
        let start = stretch.start as f64;
        let scaled = |factor: f64| (length / factor).max(SHORTEST_STRETCH as f64);
        let (start, length) = match zoom {
            Zoom::By(factor) if (stretch.start..=stretch.end).contains(&search.here) => {
                (search.here as f64 - scaled(factor) / 2.0, scaled(factor))
            }
            Zoom::By(factor) => (start + (length - scaled(factor)) / 2.0, scaled(factor)),
            Zoom::ByAt(factor, share) => {
                (start + (length - scaled(factor)) * share, scaled(factor))
            }
            Zoom::Pan(share) => (start + length * share, length),
            Zoom::Whole => (0.0, search.span as f64),
        };
        self.show(start.round() as u64, length.round() as u64, search);
    }

    /// Keeps the present step in view.
    pub(super) fn follow(&mut self, search: &SearchToMap) {
        if let Some(Range { start, end }) = self.stretch
            && !(start..=end).contains(&search.here)
        {
            self.show(search.here.saturating_sub((end - start) / 2), end - start, search);
        }
    }

    fn show(&mut self, start: u64, length: u64, search: &SearchToMap) {
        let stretch = (length < search.span).then(|| {
            let start = start.min(search.span - length);
            start..start + length
        });
        if stretch != self.stretch {
            self.mapper =
                stretch.clone().and_then(|steps| Mapper::new(search.start, search.timeline, steps));
            self.stretch = stretch;
            self.detail = None;
        }
    }

    pub(super) fn work(&mut self, timeline: &Timeline<AnySource>, has_time: impl Fn() -> bool) {
        while let Some(mapper) = &mut self.mapper {
            if let Some(map) = mapper.work(timeline) {
                self.detail = Some(Rc::new(map));
                self.mapper = None;
            } else if !has_time() {
                return;
            }
        }
    }
}
