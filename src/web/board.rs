//! The board, as every tab draws it. A tab says what each cell shows; this draws and names it.

use yew::prelude::*;

use super::browser;
use super::drag::{self, use_drag};
use super::icons::{Icon, icon};
use super::rules_drawing;
use crate::app::{DigitKind, Paper};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Shape};
use crate::format::{Alphabet, needs_margin, ruling};
use crate::rules::geometry::windows;
use crate::rules::{Constraint, Puzzle, Regions, Rules};
use crate::words::page::{cell as words, common, rules as rule_words};

#[derive(Clone, Default, PartialEq)]
pub struct CellView {
    pub digit: Option<Digit>,
    /// A digit that is drawn but not in the cell, such as one being rejected.
    pub ghost: Option<Digit>,
    pub cross: bool,
    pub corner: Option<String>,
    pub foot: Option<String>,
    pub candidates: DigitSet,
    /// Whether the candidates run together in the middle, which leaves the corners free.
    pub is_centred: bool,
    pub corner_notes: DigitSet,
    /// Candidates that have just gone.
    pub struck: DigitSet,
    /// Candidates to draw the eye to. In a chain, the lit are taken as true and the ringed as false.
    pub lit: DigitSet,
    pub ringed: DigitSet,
    classes: Vec<&'static str>,
    states: Vec<String>,
}

impl CellView {
    /// The cell's clue, or else `other`.
    fn of_clue(clues: &Grid, cell: Cell, other: Option<Digit>) -> Self {
        let mut view = Self { digit: clues.digit(cell).or(other), ..Self::default() };
        if clues.digit(cell).is_some() {
            view.mark("clue", words::CLUE);
        }
        view
    }

    /// The same for a classic puzzle, with the clue marked if it clashes.
    fn of_clues(clues: &Grid, cell: Cell, other: Option<Digit>) -> Self {
        let mut view = Self::of_clue(clues, cell, other);
        if clues.digit(cell).is_some_and(|clue| clues.clash_at(cell, clue).is_some()) {
            view.mark("clash", words::CLASH);
        }
        view
    }

    /// The cell's clue, or else `other`. What breaks a variant's rules is for the caller to mark.
    pub fn of_puzzle(puzzle: &Puzzle, cell: Cell, other: Option<Digit>) -> Self {
        let of = if puzzle.is_classic() { Self::of_clues } else { Self::of_clue };
        of(puzzle.clues(), cell, other)
    }

    /// The cell's clue or entry.
    pub fn of_paper(paper: &Paper, cell: Cell) -> Self {
        let mut view = Self::of_puzzle(paper.puzzle(), cell, paper.board().digit(cell));
        if paper.kind(cell) == Some(DigitKind::Entry) {
            view.tell(words::ENTRY);
        }
        view
    }

    /// A look that only helps the eye.
    pub fn style(&mut self, class: &'static str) {
        self.classes.push(class);
    }

    /// A look that means something, with the same in words for those who do not see it.
    pub fn mark(&mut self, class: &'static str, state: impl Into<String>) {
        self.style(class);
        self.tell(state);
    }

    pub fn has_style(&self, class: &str) -> bool {
        self.classes.iter().flat_map(|classes| classes.split(' ')).any(|each| each == class)
    }

    pub fn tell(&mut self, state: impl Into<String>) {
        self.states.push(state.into());
    }
}

/// The cells whose notes make room for an outline and its sum.
pub fn caged_cells(rules: &Rules, shape: Shape) -> CellSet {
    let has_outline =
        |own: &&Constraint| matches!(own, Constraint::Cage { .. } | Constraint::Sum { .. });
    rules
        .constraints()
        .iter()
        .filter(has_outline)
        .fold(CellSet::EMPTY, |all, own| all | own.cells(shape))
}

/// Says in each cell's name what the drawing of the rules shows there. `views` are in reading order.
pub fn rule_states(views: &mut [CellView], puzzle: &Puzzle, alphabet: Alphabet) {
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    let place = |cell: Cell| cell.row() * shape.side() + cell.column();
    if let Regions::Jigsaw(areas) = rules.regions() {
        for (index, area) in areas.iter().enumerate() {
            for cell in area.iter() {
                views[place(cell)].tell(rule_words::in_region(index));
            }
        }
    }
    for cell in caged_cells(rules, shape).iter() {
        views[place(cell)].style("caged");
    }
    for constraint in rules.constraints() {
        for cell in constraint.cells(shape).iter() {
            views[place(cell)].tell(rule_words::part_of(cell, constraint, shape, alphabet));
        }
        if *constraint == Constraint::Windoku {
            for cell in windows(shape).iter().flat_map(CellSet::iter) {
                views[place(cell)].tell(rule_words::IN_WINDOW);
            }
        }
    }
}

/// Rings a digit that is twice where a variant forbids that, and flags the cells of any other broken rule.
pub fn mark_breaches(views: &mut [CellView], puzzle: &Puzzle, grid: &Grid) {
    let breaches = if puzzle.is_classic() { Vec::new() } else { puzzle.rules().breaches(grid) };
    for (view, cell) in views.iter_mut().zip(grid.shape().cells()) {
        let mut own = breaches.iter().filter(|breach| breach.cells.contains(cell)).peekable();
        if own.peek().is_some() {
            view.mark("breach", rule_words::BREAKS_A_RULE);
        }
        if own.any(|breach| breach.repeated.is_some()) {
            view.mark("clash", words::CLASH);
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub shape: Shape,
    /// In reading order.
    pub cells: Vec<CellView>,
    #[prop_or_default]
    pub selection: Option<Cell>,
    #[prop_or_default]
    pub on_select: Option<Callback<Cell>>,
    /// The rest of the selection, and the way to add to it by Shift, Ctrl or a drag.
    #[prop_or_default]
    pub also_selected: CellSet,
    #[prop_or_default]
    pub on_extend: Option<Callback<Cell>>,
    /// Drawn over the cells, in units of one cell.
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub read_only: bool,
    #[prop_or_default]
    pub alphabet: Alphabet,
    #[prop_or_default]
    pub rules: Rules,
    /// Controls for the margin round the board.
    #[prop_or_default]
    pub margin: Option<Html>,
}

/// The one cell that the Tab key reaches.
pub const BOARD_TAB_STOP: &str = "[role=gridcell][tabindex='0']";

/// An open dialog's board comes before the page's.
pub fn focus_board() {
    let in_dialog = browser::find(&format!("dialog[open] {BOARD_TAB_STOP}"));
    if let Some(cell) = in_dialog.or_else(|| browser::find(BOARD_TAB_STOP)) {
        let _ = cell.focus();
    }
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let shape = props.shape;
    let side = shape.side();
    let grid = use_node_ref();
    use_effect_with(props.selection, |_| {
        if browser::has_focus("[role=grid]") {
            focus_board();
        }
    });
    let on_click = use_callback(
        (props.on_select.clone(), props.on_extend.clone()),
        |(cell, extends), (on_select, on_extend)| {
            let callback = if extends && on_extend.is_some() { on_extend } else { on_select };
            if let Some(callback) = callback {
                callback.emit(cell);
            }
        },
    );
    let on_pointer = use_drag(&grid, side, props.on_select.clone().zip(props.on_extend.clone()));

    let square = |cell: Cell| {
        html! {
            <Square
                {shape}
                {cell}
                alphabet={props.alphabet}
                view={props.cells[cell.row() * side + cell.column()].clone()}
                selected={props.selection == Some(cell) || props.also_selected.contains(cell)}
                tab_stop={props.selection.unwrap_or(Cell::FIRST) == cell}
                on_click={on_click.clone()}
            />
        }
    };
    let lines = use_memo(shape, |&shape| ruling(shape, 1).map(AttrValue::from));
    let [cell_lines, box_lines] = &*lines;
    let ruler = |class: &'static str| html!(<div {class} aria-hidden="true">for number in 1..=side { <span>{ number }</span> }</div>);
    let layers =
        use_memo((props.rules.clone(), shape, props.alphabet), |(rules, shape, alphabet)| {
            rules_drawing::layers(rules, *shape, *alphabet)
        });
    let [under, over] = (*layers).clone();
    let class = classes!(
        "board",
        format!("side-{side}"),
        (!props.rules.is_classic()).then_some("variant"),
        (!caged_cells(&props.rules, shape).is_empty()).then_some("with-cages"),
        (props.margin.is_some() || needs_margin(&props.rules)).then_some("with-margin"),
    );
    html! {
        <div {class} translate="no">
            { props.margin.clone() }
            { ruler("ruler across") }
            { ruler("ruler down") }
            <div
                ref={grid}
                role="grid"
                aria-label={common::board(shape)}
                aria-readonly={props.read_only.to_string()}
                aria-multiselectable={props.on_extend.is_some().to_string()}
                onpointerdown={on_pointer.clone()}
                onpointermove={on_pointer}
            >
                for row in 0..side {
                    <div role="row">for column in 0..side { { square(Cell::new(row, column)) } }</div>
                }
                { under }
            </div>
            // One drawing paints faster than a border on each cell.
            <svg class="lines" viewBox={format!("0 0 {side} {side}")} preserveAspectRatio="none" aria-hidden="true">
                <path class="cells" d={cell_lines} />
                if *props.rules.regions() == Regions::Boxes { <path class="boxes" d={box_lines} /> }
                { props.children.clone() }
            </svg>
            { over }
        </div>
    }
}

/// One cell by itself, for a legend.
pub fn sample_cell(view: CellView) -> Html {
    html! {
        <div class="sample" aria-hidden="true">
            <Square shape={Shape::Nine} cell={Cell::FIRST} alphabet={Alphabet::Standard} {view} selected=false tab_stop=false on_click={Callback::noop()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SquareProps {
    shape: Shape,
    cell: Cell,
    alphabet: Alphabet,
    view: CellView,
    selected: bool,
    tab_stop: bool,
    /// With whether the click adds to the selection.
    on_click: Callback<(Cell, bool)>,
}

/// A component of its own, so that a step redraws only the cells that it changes.
#[component]
fn Square(
    SquareProps { shape, cell, alphabet, view, selected, tab_stop, on_click }: &SquareProps,
) -> Html {
    let cell = *cell;
    let class = classes!(view.classes.clone());
    let label = words::name(cell, view.digit, *alphabet, &view.states);
    let candidate = |digit: Digit| {
        let looks = [(view.struck, "struck"), (view.lit, "lit"), (view.ringed, "ringed")];
        let class =
            looks.iter().find(|(digits, _)| digits.contains(digit)).map(|&(_, class)| class);
        let mark = (view.candidates | view.struck).contains(digit).then(|| alphabet.symbol(digit));
        html!(<span {class} data-mark={mark} />)
    };
    let note = |digit: Digit| html!(<span class={view.lit.contains(digit).then_some("lit")} data-mark={alphabet.symbol(digit)} />);
    html! {
        <div
            role="gridcell"
            {class}
            aria-label={label}
            aria-selected={selected.to_string()}
            tabindex={if *tab_stop { "0" } else { "-1" }}
            onclick={on_click.reform(move |event: MouseEvent| (cell, drag::extends(&event)))}
        >
            if let Some(digit) = view.digit {
                <span key={alphabet.symbol(digit)} class="digit">{ alphabet.symbol(digit) }</span>
            } else if let Some(digit) = view.ghost {
                <span key={alphabet.symbol(digit)} class="digit ghost">{ alphabet.symbol(digit) }</span>
            } else if view.cross {
                { icon(Icon::Close) }
            } else if view.is_centred {
                <span class="centre-notes" aria-hidden="true" data-count={view.candidates.len().to_string()}>{ for view.candidates.iter().map(note) }</span>
                <span class="corner-notes" aria-hidden="true">{ for view.corner_notes.iter().map(note) }</span>
            } else if !(view.candidates | view.struck).is_empty() {
                <span class="candidates" aria-hidden="true">{ for shape.digits().iter().map(candidate) }</span>
            }
            if let Some(corner) = &view.corner {
                <span class="corner" aria-hidden="true" data-mark={corner.clone()} />
            }
            if let Some(foot) = &view.foot {
                <span class="foot" aria-hidden="true" data-mark={foot.clone()} />
            }
        </div>
    }
}
