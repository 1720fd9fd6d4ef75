// The code editor: CodeMirror, set up for Python.
import { defaultKeymap, history, historyField, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField, countColumn } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { theme } from "./editor-theme.js";

const INDENT = 4;

/** @type {{ state: unknown, scroll: StateEffect<unknown> } | undefined} The last editor's, so that the next can go on from there. */
let left;

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const fromPage = Annotation.define();

/** @type {import("@codemirror/state").StateEffectType<number>} Its value is where the line starts. */
const markLine = StateEffect.define();

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const mark = effects.find((effect) => effect.is(markLine));
    if (mark) return Decoration.set(Decoration.line({ class: "marked-line" }).range(mark.value));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {import("@codemirror/view").Command} Indents the selected lines, or types spaces up to the next tab stop. */
function typeTab(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  if (!empty) return indentMore(view);
  const column = countColumn(state.sliceDoc(state.doc.lineAt(head).from, head), INDENT);
  view.dispatch(state.replaceSelection(" ".repeat(INDENT - (column % INDENT))), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/**
 * A phone's keyboard pastes by typing, and what is typed may be indented afresh.
 * @param {EditorView} view
 * @param {number} from
 * @param {number} to
 * @param {string} insert
 */
function takeLinesAsPasted(view, from, to, insert) {
  if (!insert.trim().includes("\n")) return false;
  view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, userEvent: "input.paste", scrollIntoView: true });
  return true;
}

/** @param {Event} event */
function isFileDrop(event) {
  return event instanceof DragEvent && Boolean(event.dataTransfer?.files.length);
}

/**
 * Outside the shadow root, events seem to come from a plain element, and the page would take them as meant for the board.
 * @param {HTMLElement} host
 */
function keepInput(host) {
  for (const type of ["keydown", "paste", "drop"]) host.addEventListener(type, (event) => isFileDrop(event) || event.stopPropagation());
}

/**
 * @param {string} label
 * @param {(text: string) => void} onChange
 * @param {() => void} onRun
 * @returns {import("@codemirror/state").Extension}
 */
function extensions(label, onChange, onRun) {
  const run = () => {
    onRun();
    return true;
  };
  return [
    pythonLanguage,
    theme,
    lineNumbers(),
    history(),
    bracketMatching(),
    highlightSpecialChars(),
    indentOnInput(),
    EditorView.inputHandler.of(takeLinesAsPasted),
    indentUnit.of(" ".repeat(INDENT)),
    EditorState.tabSize.of(INDENT),
    markedLine,
    keymap.of([
      { key: "Ctrl-Enter", run },
      { key: "Meta-Enter", run },
      { key: "Tab", run: typeTab, shift: indentLess },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    // Without a tabindex, axe does not see that the keyboard can scroll the text.
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    // A handler that returns true keeps CodeMirror from inserting the file. The event still reaches the page.
    EditorView.domEventHandlers({ drop: isFileDrop }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((transaction) => transaction.annotation(fromPage))) onChange(state.doc.toString());
    }),
    // CodeMirror would only log a crash of the page's wasm.
    EditorView.exceptionSink.of(reportError.bind(globalThis)),
  ];
}

/**
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {string} label
 * @param {(text: string) => void} onChange
 * @param {() => void} onRun
 */
export function createEditor(parent, text, label, onChange, onRun) {
  const host = parent.appendChild(document.createElement("div"));
  host.style.height = "100%";
  host.translate = false;
  keepInput(host);
  // In a shadow root CodeMirror constructs its style sheet, which the page's policy allows. A <style> would be blocked.
  const root = host.attachShadow({ mode: "open" });
  const settings = { extensions: extensions(label, onChange, onRun) };
  const state = left ? EditorState.fromJSON(left.state, settings, { history: historyField }) : EditorState.create({ ...settings, doc: text });
  const view = new EditorView({ root, parent: root, state, scrollTo: left?.scroll });

  const editor = {
    /** @param {string} text */
    setText(text) {
      const insert = view.state.toText(text);
      if (insert.eq(view.state.doc)) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection: { anchor: 0 },
        scrollIntoView: true,
        annotations: [fromPage.of(true), isolateHistory.of("full")],
      });
    },

    /** @param {number} number From 1. One that is out of range gives the nearest line. */
    goToLine(number) {
      const { doc } = view.state;
      const { from } = doc.line(Math.max(1, Math.min(number, doc.lines)));
      view.dispatch({ selection: { anchor: from }, effects: [markLine.of(from), EditorView.scrollIntoView(from, { y: "nearest", yMargin: 60 })] });
    },

    destroy() {
      const { head } = view.state.selection.main;
      left = { state: view.state.toJSON({ history: historyField }), scroll: EditorView.scrollIntoView(head, { y: "center" }) };
      view.destroy();
      host.remove();
    },
  };
  editor.setText(text);
  return editor;
}
