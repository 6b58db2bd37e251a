// Draws what every result has: its verdict, notes, tables and assumptions; or else its fault.
/** @import { Child, Drawn, Fault, Note, Result, Table } from "./types.js" */
import { div, fold, h, hint } from "./dom.js";
import { known } from "./view.js";

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(lines: string[], className?: string) => Drawn} */
const list = (lines, className = "") =>
  h(
    "ul",
    { className },
    lines.map((line) => h("li", {}, line)),
  );

/** Returns the fault's cause and remedy, for a place that says where it is already. @param {Fault} fault */
export const causeAndRemedy = ({ cause, remedy }) => `${capital(cause)} ${remedy}`;

/** Says where the fault is, and what it is. @param {Fault} fault */
export function faultInWords({ place, position, cause }) {
  const where = [place, position?.line && `line ${position.line}`].filter(Boolean).join(", ");
  return capital(where ? `${where}: ${cause}` : cause);
}

/** @param {Fault} fault */
export function faultNotice(fault) {
  const { remedy, details = [] } = fault;
  const said = h("p", {}, h("strong", {}, faultInWords(fault)), ` ${remedy}`);
  const more = details.length > 0 && h("pre", {}, details.join("\n"));
  return h("div", { className: "notice alarm", role: "alert" }, said, marked(fault), more);
}

/** Draws the rule, with the word at fault marked. @param {Fault} fault */
export function marked({ text, position }) {
  if (typeof text !== "string" || !position?.character) return null;
  const letters = [...text]; // the server counts code points
  const at = position.character - 1;
  const [before, rest] = [letters.slice(Math.max(0, at - 80), at).join(""), letters.slice(at, at + 160).join("")];
  const word = rest.match(/^("[^"]*"?|\w+|.)/su)?.[0] ?? "";
  return h("pre", {}, before, h("mark", {}, word || " "), rest.slice(word.length));
}

/** @param {Note[]} notes */
export function notices(notes) {
  return ["warning", "info"].map((level) => {
    const lines = notes.filter((note) => note.level === level).map((note) => h("p", {}, capital(note.text)));
    return lines.length > 0 && div(`notice ${level}`, lines);
  });
}

/** @param {Table} table */
export function tableOf({ title, header, rows, left, ends_in_words, footnotes = [] }) {
  /** @type {(place: number) => string} */
  const kind = (place) => (place < left || (ends_in_words && place === header.length - 1) ? "words" : "");
  const head = header.map((text, place) => h(text ? "th" : "td", { scope: "col", className: kind(place) }, text));
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((text, place) => h("td", { className: kind(place) }, text)),
    ),
  );
  const table = headedTable(head, body);
  return div(
    "table",
    title && h("h3", {}, title),
    rows.length > 0 && scroller(title, table),
    footnotes.map((note) => hint(note)),
  );
}

/** Returns a table with the cells `head` above these rows. @type {(head: Child, rows: Child, className?: string) => Drawn} */
export const headedTable = (head, rows, className) =>
  h("table", { className }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));

/** @type {(name: string, table: Drawn) => Drawn} */
export const scroller = (name, table) =>
  h("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: name || "Table" }, table);

/** @type {(lines: string[]) => Child} */
export const verdict = (lines) =>
  lines.length > 0 &&
  h(
    "div",
    { className: "card verdict", role: "status" },
    lines.map((line) => h("p", {}, line)),
  );

/** Draws the notes that the deck's own panel does not show. @param {Pick<Result, "notes">} result */
export const ownNotes = (result) =>
  notices(result.notes.filter((note) => !known.deck?.notes.some(({ text }) => text === note.text)));

/** @param {Pick<Result, "assumptions">} result */
export const assumed = ({ assumptions }) =>
  assumptions.length > 0 && fold("What this assumes", true, list(assumptions, "assumed"));

/** @type {(result: Result, ...first: Child[]) => Child} */
export const resultOf = (result, ...first) => [
  verdict(result.lead),
  ownNotes(result),
  first,
  result.tables.map(tableOf),
  assumed(result),
];
