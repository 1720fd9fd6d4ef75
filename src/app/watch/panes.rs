//! Which of Watch's panes are in view.

use crate::trace::Strategy;

/// It displays as its name in links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pane {
    #[default]
    Code,
    Stack,
    Tree,
    Map,
    Queue,
    Matrix,
    Output,
}

impl Pane {
    /// The one that a search has besides the usual four.
    pub(super) fn extra_for(strategy: Strategy, is_own: bool) -> Option<Self> {
        match strategy {
            _ if is_own => Some(Self::Output),
            Strategy::Arc => Some(Self::Queue),
            Strategy::Cover => Some(Self::Matrix),
            _ => None,
        }
    }

    /// On a wide screen the code and the stack are always in view, and the pictures share one place.
    pub fn is_picture(self) -> bool {
        !matches!(self, Self::Code | Self::Stack)
    }
}

/// Both panes are among the search's, and if the one in front is a picture, they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownPanes {
    extra: Option<Pane>,
    front: Pane,
    picture: Pane,
    /// Whether the pane in front fills the screen.
    pub is_enlarged: bool,
}

impl ShownPanes {
    pub(super) fn new(extra: Option<Pane>) -> Self {
        let mut panes = Self { extra, front: Pane::Code, picture: Pane::Tree, is_enlarged: false };
        panes.picture = panes.strategys_own().unwrap_or(Pane::Tree);
        panes
    }

    pub fn all(self) -> impl Iterator<Item = Pane> {
        [Pane::Code, Pane::Stack, Pane::Tree, Pane::Map].into_iter().chain(self.extra)
    }

    fn strategys_own(self) -> Option<Pane> {
        self.extra.filter(|&pane| pane != Pane::Output)
    }

    /// The one in view on a screen that has room for only one.
    pub fn front(self) -> Pane {
        self.front
    }

    pub fn picture(self) -> Pane {
        self.picture
    }

    /// Does nothing if the search has no such pane.
    pub(super) fn show(&mut self, pane: Pane) {
        if self.all().any(|each| each == pane) {
            self.front = pane;
            if pane.is_picture() {
                self.picture = pane;
            }
        }
    }

    /// A strategy with a picture of its own brings that to the front.
    pub(super) fn set_extra(&mut self, extra: Option<Pane>) {
        let old =
            std::mem::replace(self, Self { is_enlarged: self.is_enlarged, ..Self::new(extra) });
        self.show(old.picture);
        self.show(self.strategys_own().unwrap_or(old.front));
    }
}
