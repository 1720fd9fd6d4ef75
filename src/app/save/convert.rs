//! Between the latest stored version and the working types. Reading gives `None` for a value that no
//! release could have written.

use std::rc::Rc;

use super::papers::{RuleTable, read_rules, store_rules};
use super::record::{read_record, store_record};
use super::{Save, latest as stored};
use crate::app::earlier_boards::EarlierBoards;
use crate::app::history::History;
use crate::app::play::{Change, Game, Games, Marks, Move, MoveKind, Preferences};
use crate::app::watch::WatchPreferences;
use crate::app::{Document, Paper};
use crate::board::{Cell, Digit, DigitSet};
use crate::format::{Alphabet, read_line_form};
use crate::logic::Grade;
use crate::trace::Strategy;

pub fn to_stored(save: &Save) -> stored::Save {
    let Document { history, earlier } = &*save.document;
    let Preferences { hides_timer, is_digit_first, has_more_marks } = save.preferences;
    let mut table = RuleTable::default();
    let mut store = |paper| table.store_paper(paper);
    stored::Save {
        version: stored::VERSION,
        puzzle: stored::History {
            past: history.past.iter().map(&mut store).collect(),
            present: store(&history.present),
            future: history.future.iter().map(&mut store).collect(),
        },
        earlier: earlier.0.iter().map(&mut store).collect(),
        rules: table.to_stored(),
        games: save
            .games
            .0
            .iter()
            .map(|game| stored::WholeGame {
                game: store_game(game),
                moves: store_moves(game.moves()),
            })
            .collect(),
        preferences: stored::Preferences { hides_timer, is_digit_first },
        has_more_marks,
        record: store_record(&save.record),
        mode: save.tab.to_string(),
        strategy: save.strategy.to_string(),
        step: save.step,
        watch: stored::Watch {
            language: save.watch.language.map(|language| language.to_string()),
            seeks_every_solution: save.seeks_every_solution,
            shows_all_controls: save.watch.shows_all_controls,
            is_introduced: save.watch.is_introduced,
            program: save.program.as_deref().map(String::from),
        },
    }
}

pub fn from_stored(save: stored::Save) -> Option<Save> {
    let stored::Preferences { hides_timer, is_digit_first } = save.preferences;
    let table = RuleTable::read(&save.rules)?;
    let history = History {
        past: table.read_papers(&save.puzzle.past)?,
        present: table.read_paper(&save.puzzle.present)?,
        future: table.read_papers(&save.puzzle.future)?,
    };
    Some(Save {
        document: Rc::new(Document {
            history,
            earlier: EarlierBoards(table.read_papers(&save.earlier)?),
        }),
        games: Games(
            save.games
                .iter()
                .map(|whole| read_game(&whole.game, read_moves(&whole.moves)?))
                .collect::<Option<_>>()?,
        ),
        preferences: Preferences {
            hides_timer,
            is_digit_first,
            has_more_marks: save.has_more_marks,
        },
        record: Rc::new(read_record(save.record)?),
        tab: save.mode.parse().ok()?,
        strategy: Strategy::named(&save.strategy)?,
        step: save.step,
        seeks_every_solution: save.watch.seeks_every_solution,
        program: save.watch.program.map(Rc::from),
        watch: WatchPreferences {
            language: save.watch.language.map(|name| name.parse()).transpose().ok()?,
            shows_all_controls: save.watch.shows_all_controls,
            is_introduced: save.watch.is_introduced,
        },
    })
}

fn read_puzzle(stored: &stored::Game) -> Option<Paper> {
    let stored::Board { grid, alphabet } = &stored.details.puzzle;
    let clues = read_line_form(grid).ok()?;
    let puzzle = match &stored.rules {
        Some(rules) => {
            read_rules(rules).filter(|empty| empty.shape() == clues.shape())?.with_clues(clues)
        }
        None => clues.into(),
    };
    Some(Paper::new(puzzle, Alphabet::named(alphabet)?))
}

pub fn store_game(game: &Game) -> stored::Game {
    let paper = &game.puzzle;
    let details = stored::GameDetails {
        puzzle: stored::Board {
            grid: paper.clues().to_string(),
            alphabet: paper.alphabet().to_string(),
        },
        is_dealt: game.is_dealt,
        grade: game.grade.map(|grade| grade.to_string()),
        last_played: game.last_played,
        seconds: game.seconds,
        length: game.moves().len(),
        played: game.in_force().len(),
        revision: game.revision,
    };
    let name = (!paper.puzzle().is_classic()).then(|| game.name.to_string());
    let rules = (!paper.is_plain()).then(|| store_rules(paper.puzzle()));
    stored::Game { details, rules, name, daily: game.daily, hints: game.hints }
}

pub fn read_game(stored: &stored::Game, moves: Vec<Rc<Move>>) -> Option<Rc<Game>> {
    let details = &stored.details;
    let mut game = Game::with_log(&read_puzzle(stored)?, moves, details.played);
    game.name = stored.name().into();
    game.is_dealt = details.is_dealt;
    game.daily = stored.daily;
    game.hints = stored.hints;
    game.grade = Grade::all().find(|grade| details.grade.as_deref() == Some(grade.name()));
    game.last_played = details.last_played;
    game.seconds = details.seconds;
    game.revision = details.revision;
    Some(Rc::new(game))
}

pub fn store_moves(moves: &[Rc<Move>]) -> Vec<stored::Move> {
    moves.iter().map(|played| store_move(played)).collect()
}

pub fn read_moves(moves: &[stored::Move]) -> Option<Vec<Rc<Move>>> {
    moves.iter().map(|stored| read_move(stored).map(Rc::new)).collect()
}

fn store_move(Move { kind, changes }: &Move) -> stored::Move {
    let kind = match *kind {
        MoveKind::Own => stored::MoveKind::Own,
        MoveKind::Hint => stored::MoveKind::Hint,
        MoveKind::Restart(seconds) => stored::MoveKind::Restart(seconds),
    };
    let store = |&Change { cell, entry, notes, covered, marks }| {
        let cell = (cell.row() * 16 + cell.column()) as u8;
        let marks = (marks.corner.bits(), marks.colour.map_or(0, Digit::value));
        stored::Change(cell, entry.map_or(0, Digit::value), notes.bits(), covered.bits(), marks)
    };
    (kind, changes.iter().map(store).collect())
}

fn read_move((kind, changes): &stored::Move) -> Option<Move> {
    let kind = match *kind {
        stored::MoveKind::Own => MoveKind::Own,
        stored::MoveKind::Hint => MoveKind::Hint,
        stored::MoveKind::Restart(seconds) => MoveKind::Restart(seconds),
    };
    let read = |&stored::Change(cell, entry, notes, covered, (corner, colour))| {
        Some(Change {
            cell: Cell::at(usize::from(cell / 16), usize::from(cell % 16))?,
            entry: if entry == 0 { None } else { Some(Digit::new(entry)?) },
            notes: DigitSet::from_bits(notes),
            covered: DigitSet::from_bits(covered),
            marks: Marks { corner: DigitSet::from_bits(corner), colour: Digit::new(colour) },
        })
    };
    Some(Move { kind, changes: changes.iter().map(read).collect::<Option<_>>()? })
}
