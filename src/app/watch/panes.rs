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
}

impl Pane {
    /// Those that a strategy has.
    pub fn all(strategy: Strategy) -> impl Iterator<Item = Self> {
        [Self::Code, Self::Stack, Self::Tree, Self::Map].into_iter().chain(Self::own_to(strategy))
    }

    fn own_to(strategy: Strategy) -> Option<Self> {
        match strategy {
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

/// Both panes are among the strategy's, and if the one in front is a picture, they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownPanes {
    strategy: Strategy,
    front: Pane,
    picture: Pane,
    /// Whether the pane in front fills the screen.
    pub is_enlarged: bool,
}

impl ShownPanes {
    pub(super) fn new(strategy: Strategy) -> Self {
        let picture = Pane::own_to(strategy).unwrap_or(Pane::Tree);
        Self { strategy, front: Pane::Code, picture, is_enlarged: false }
    }

    /// The one in view on a screen that has room for only one.
    pub fn front(self) -> Pane {
        self.front
    }

    pub fn picture(self) -> Pane {
        self.picture
    }

    /// Does nothing if the strategy has no such pane.
    pub(super) fn show(&mut self, pane: Pane) {
        if Pane::all(self.strategy).any(|each| each == pane) {
            self.front = pane;
            if pane.is_picture() {
                self.picture = pane;
            }
        }
    }

    /// A strategy with a picture of its own brings that to the front.
    pub(super) fn set_strategy(&mut self, strategy: Strategy) {
        let old =
            std::mem::replace(self, Self { is_enlarged: self.is_enlarged, ..Self::new(strategy) });
        self.show(old.picture);
        self.show(Pane::own_to(strategy).unwrap_or(old.front));
    }
}
