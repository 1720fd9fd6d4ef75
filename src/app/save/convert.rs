//! Between the latest stored version and the working types. Reading gives `None` for a value that no
//! release could have written.

use std::rc::Rc;

use super::{Save, latest as stored};
use crate::app::Document;
use crate::app::earlier_boards::EarlierBoards;
use crate::app::history::History;
use crate::app::play::{Change, Game, Games, Move, MoveKind, Preferences};
use crate::board::{Cell, Digit, DigitSet};
use crate::format::{Alphabet, Sheet, read_line_form};
use crate::trace::Strategy;

pub fn to_stored(save: &Save) -> stored::Save {
    let Document { history, earlier } = &*save.document;
    let Preferences { hides_timer, is_digit_first } = save.preferences;
    stored::Save {
        version: stored::VERSION,
        puzzle: stored::History {
            past: history.past.iter().map(store_sheet).collect(),
            present: store_sheet(&history.present),
            future: history.future.iter().map(store_sheet).collect(),
        },
        earlier: earlier.0.iter().map(store_sheet).collect(),
        games: save.games.0.iter().map(|game| store_game(game)).collect(),
        preferences: stored::Preferences { hides_timer, is_digit_first },
        mode: save.tab.to_string(),
        strategy: save.strategy.to_string(),
        step: save.step,
    }
}

pub fn from_stored(save: stored::Save) -> Option<Save> {
    let stored::Preferences { hides_timer, is_digit_first } = save.preferences;
    let history = History {
        past: read_sheets(&save.puzzle.past)?,
        present: read_sheet(&save.puzzle.present)?,
        future: read_sheets(&save.puzzle.future)?,
    };
    Some(Save {
        document: Rc::new(Document {
            history,
            earlier: EarlierBoards(read_sheets(&save.earlier)?),
        }),
        games: Games(save.games.iter().map(read_game).collect::<Option<_>>()?),
        preferences: Preferences { hides_timer, is_digit_first },
        tab: save.mode.parse().ok()?,
        strategy: Strategy::named(&save.strategy)?,
        step: save.step,
    })
}

fn store_sheet(sheet: &Sheet) -> stored::Board {
    stored::Board { grid: sheet.grid.to_string(), alphabet: sheet.alphabet.to_string() }
}

fn read_sheet(board: &stored::Board) -> Option<Sheet> {
    let grid = read_line_form(&board.grid).ok()?;
    Some(Sheet { grid, alphabet: Alphabet::named(&board.alphabet)? })
}

fn read_sheets(boards: &[stored::Board]) -> Option<Vec<Sheet>> {
    boards.iter().map(read_sheet).collect()
}

fn store_game(game: &Game) -> stored::Game {
    stored::Game {
        puzzle: store_sheet(&game.puzzle),
        is_dealt: game.is_dealt,
        seconds: game.seconds,
        moves: game.moves.iter().map(store_move).collect(),
        played: game.played,
        revision: game.revision,
    }
}

fn read_game(game: &stored::Game) -> Option<Rc<Game>> {
    Some(Rc::new(Game {
        puzzle: read_sheet(&game.puzzle)?,
        is_dealt: game.is_dealt,
        seconds: game.seconds,
        moves: game.moves.iter().map(read_move).collect::<Option<_>>()?,
        played: game.played,
        revision: game.revision,
    }))
}

fn store_move(Move { kind, changes }: &Move) -> (stored::MoveKind, Vec<stored::Change>) {
    let kind = match *kind {
        MoveKind::Own => stored::MoveKind::Own,
        MoveKind::Hint => stored::MoveKind::Hint,
        MoveKind::Restart(seconds) => stored::MoveKind::Restart(seconds),
    };
    let store = |&Change { cell, entry, notes }| {
        ((cell.row() * 16 + cell.column()) as u8, entry.map(Digit::value), notes.bits())
    };
    (kind, changes.iter().map(store).collect())
}

fn read_move((kind, changes): &(stored::MoveKind, Vec<stored::Change>)) -> Option<Move> {
    let kind = match *kind {
        stored::MoveKind::Own => MoveKind::Own,
        stored::MoveKind::Hint => MoveKind::Hint,
        stored::MoveKind::Restart(seconds) => MoveKind::Restart(seconds),
    };
    let read = |&(cell, entry, notes): &stored::Change| {
        Some(Change {
            cell: Cell::at(usize::from(cell / 16), usize::from(cell % 16))?,
            entry: entry.map(Digit::try_from).transpose().ok()?,
            notes: DigitSet::from_bits(notes),
        })
    };
    Some(Move { kind, changes: changes.iter().map(read).collect::<Option<_>>()? })
}
