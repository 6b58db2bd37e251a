// The questions that a player of the deck's game would ask, answered before anyone asks.
/** @import { Child, Drawn, Tab } from "../types.js" */
/** @import { Check, CheckLine } from "./verdicts.js" */
import { div, fold, h, hint } from "../dom.js";
import { Live } from "../live.js";
import { assumed, capital, ownNotes, verdict } from "../result.js";
import { change, known, questionOf, view } from "../view.js";

/** @type {Live<Check>} */
const live = new Live();

/** @type {Tab} */
export const checkTab = { draw: () => live.follow({ kind: "check", deck: view.deck }).show(checkOf) };

/** @type {(check: Check) => Child} */
function checkOf(check) {
  const { lines, missing, trials } = check;
  const simulated = lines.some((line) => line.results.some(({ engine }) => engine !== "exact"));
  const how = simulated
    ? `Figures with an interval (95%) are from ${trials.toLocaleString("en")} simulated games. The others are exact.`
    : "Every figure is exact.";
  const rest = lines.filter((line) => !line.brief);
  return [
    verdict(check.verdict),
    missing.length > 0 &&
      div(
        "notice info",
        missing.map((line) => h("p", {}, line)),
        Object.keys(known.deck?.downloads ?? {}).length > 0 &&
          h("p", {}, "The button beside the deck downloads its card data."),
      ),
    ownNotes(check),
    lines.length > 0 && hint(`${how} Choose a line to open it as a question.`),
    sections(
      lines.filter((line) => line.brief),
      check,
    ),
    rest.length > 0 && fold("More lines", false, sections(rest, check)),
    assumed({ ...check, assumptions: [...check.assumptions, ...check.assumed_in_play] }),
  ];
}

/** @type {(lines: CheckLine[], check: Check) => Child} */
function sections(lines, check) {
  /** @type {(line: CheckLine) => string} */
  const titleOf = ({ section, played }) => capital(section) + (played ? ", with the cards played" : "");
  return [...new Set(lines.map(titleOf))].map((title) => {
    const members = lines.filter((line) => titleOf(line) === title);
    const seats = members[0].results.map(({ seat }, _, all) => (all.length > 1 ? `going ${seat}` : "any seat"));
    const head = [h("th", { className: "words" }, h("h3", {}, title)), seats.map((seat) => h("th", {}, seat))];
    const rows = members.map((line) => rowOf(line, check));
    return div("card", h("table", { className: "lines" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)));
  });
}

/** @type {(line: CheckLine, check: Check) => Drawn} */
function rowOf({ label, cards, turn, question, results }, { trials }) {
  const simulated = results.some(({ engine }) => engine !== "exact");
  const how = { ...view.how, seat: results.length > 1 ? "both" : "first", ...(simulated && { trials }) };
  // Several lines may share a question, each for a turn of its own.
  const open = () => change({ tab: "odds", question: questionOf({ ...question, turns: turn }), how });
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
