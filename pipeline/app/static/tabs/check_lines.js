// The lines of Check, in tables. Each opens as its question.
/** @import { Child, Drawn } from "../types.js" */
/** @import { Check, CheckLine } from "./verdicts.js" */
import { div, fold, h, hint } from "../dom.js";
import { written } from "../numbers.js";
import { capital, headedTable } from "../result.js";
import { change, questionOf, view } from "../view.js";

/** Draws the lines, without early estimates: those differ from what their questions give. @type {(check: Check) => Child} */
export function linesOf(check) {
  const lines = check.lines.filter(({ played }) => !played || check.stage !== "early");
  if (!lines.length) return null;
  const how = lines.some(isSimulated)
    ? `Figures with an interval (95%) are from ${written(check.trials)} simulated games. The others are exact.`
    : "These are exact.";
  const [brief, rest] = [true, false].map((is) => lines.filter((line) => line.brief === is));
  return [
    div("", h("h2", {}, "The figures"), hint(`Choose a line to open it as a question. ${how}`)),
    sections(brief, check),
    rest.length > 0 && fold("More lines", false, sections(rest, check)),
  ];
}

/** @param {CheckLine} line */
const isSimulated = ({ results }) => results.some(({ engine }) => engine !== "exact");

/** @type {(lines: CheckLine[], check: Check) => Child} */
function sections(lines, check) {
  /** @type {(line: CheckLine) => string} */
  const titleOf = ({ section, played }) => capital(section) + (played ? ", with the cards played" : "");
  return [...new Set(lines.map(titleOf))].map((title) => {
    const members = lines.filter((line) => titleOf(line) === title);
    const seats = members[0].results.map(({ seat }, _, all) => (all.length > 1 ? `going ${seat}` : "any seat"));
    const head = [h("th", { className: "words" }, h("h3", {}, title)), seats.map((seat) => h("th", {}, seat))];
    const rows = members.map((line) => rowOf(line, check));
    const table = headedTable(head, rows, "lines");
    return h("div", { key: title, className: "card" }, table);
  });
}

/** @type {(line: CheckLine, check: Check) => Drawn} */
function rowOf(line, { trials }) {
  const { label, cards, turn, question, results } = line;
  const how = { ...view.how, seat: results.length > 1 ? "both" : "first", ...(isSimulated(line) && { trials }) };
  const check = { opened: question.goal ?? question.measure ?? null };
  // Several lines may share a question, each for a turn of its own.
  const open = () => change({ tab: "odds", question: questionOf({ ...question, turns: turn }), how, check });
  const name = h("button", { type: "button", onclick: open }, capital(label), h("small", {}, cards.join(" · ")));
  const figures = results.map(({ text, probability }) => {
    const [figure, interval] = text.split(/ (?=\()/);
    return h(
      "td",
      { className: probability === undefined ? "" : "meter", style: { "--share": probability ?? 0 } },
      h("b", {}, figure),
      interval && h("small", {}, ` ${interval}`),
    );
  });
  return h("tr", {}, h("td", { className: "words" }, name), figures);
}
