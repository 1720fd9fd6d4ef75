//! The heart of a program, short enough to follow beside the board.

use super::{Edition, Role, template};
use crate::board::Shape;

#[derive(Debug, PartialEq, Eq)]
pub struct Listing {
    pub edition: Edition,
    pub shown: Vec<(Option<Role>, String)>,
}

impl Listing {
    pub fn new(edition: Edition, shape: Shape) -> Self {
        let lines = template::shown_lines(edition, shape);
        // A method is shown without the indent of its class.
        let indent = lines.first().map_or(0, |(_, code)| code.len() - code.trim_start().len());
        let shown = |(role, code): &(&str, String)| {
            (
                role.parse().or(role.parse().map(Role::Check)).ok(),
                code.get(indent..).unwrap_or_default().into(),
            )
        };
        Self { edition, shown: lines.iter().map(shown).collect() }
    }

    /// The number of a line among those shown, from 1.
    pub fn number_of(&self, role: Role) -> Option<usize> {
        if let Role::Numbered(number) = role {
            return Some(number as usize);
        }
        Some(self.shown.iter().position(|(each, _)| *each == Some(role))? + 1)
    }
}
