// The editor's looks. Its colours are the page's, from styles/tokens.css, so they follow light and dark.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const layout = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", backgroundColor: "var(--card)", fontSize: "var(--editor-size, 14px)" },
  "&.cm-focused": { outline: "none" },
  // An outline on the editor itself would be under the line numbers.
  "&.cm-focused::after": { content: "''", position: "absolute", inset: 0, border: "2px solid var(--accent)", borderRadius: "inherit", pointerEvents: "none" },
  ".cm-scroller": { overflow: "auto", fontFamily: "var(--mono)", lineHeight: 1.5 },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { color: "var(--muted)", backgroundColor: "var(--card)", borderColor: "var(--line)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 6px 0 10px" },
  ".cm-specialChar": { color: "var(--caution)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--accent-wash)" },
  "&.cm-focused .cm-nonmatchingBracket, .marked-line": { backgroundColor: "var(--failure-wash)" },
  // This shows only where the system forces its own colours, and so drops the background.
  ".marked-line": { outline: "1px solid transparent", outlineOffset: "-1px" },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName)), tags.function(tags.propertyName)], color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--caution)" },
  { tag: tags.string, color: "var(--success)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

export const theme = [layout, syntaxHighlighting(colours)];
