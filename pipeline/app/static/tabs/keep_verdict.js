// The verdict on a hand, and what each choice is worth.
/** @import { Child, Drawn } from "../types.js" */
/** @import { Advice } from "./verdicts.js" */
import { div, fold, h, hint } from "../dom.js";
import { track } from "../glance.js";
import { capital, headedTable, ownNotes, scroller } from "../result.js";

/** Draws the verdict's banner. It is always the same element, so a screen reader announces each change. @type {(mood: string, call: string, ...why: Child[]) => Drawn} */
export const banner = (mood, call, ...why) =>
  h("div", { className: "headline", role: "status" }, div(`card call ${mood}`, h("b", {}, call), h("p", {}, why)));

/** @param {Advice} advice */
export function verdictOf({ results: [{ verdict, headline, reason, options }] }) {
  const at = headline.indexOf(`: ${reason}`);
  const [call, why] = at < 0 ? [capital(verdict), headline] : [headline.slice(0, at), capital(headline.slice(at + 2))];
  const isRated = options.some(({ action }) => action === "average");
  return banner(isRated ? "rated" : verdict, call, why);
}

/** Draws the verdict on a hand that can no longer be changed. @param {Advice | null} advice */
export function finalOf(advice) {
  const [result] = advice?.results ?? [];
  const kept = result?.options.find(({ action }) => action === "keep");
  const worth = kept && ` It is worth ${kept.worth.shown}, as ${result.heading.replace(/^(by|on) /, "the odds $1 ")}.`;
  return banner("rated", "This is your hand", "No more cards can be thrown back.", worth);
}

/** @type {(advice: Advice) => Child} */
export function choicesOf(advice) {
  const { lead, tables, assumptions, results } = advice;
  const remarks = lead.filter((line) => line !== results[0].headline).map((line) => h("p", {}, line));
  const items = assumptions.map((line) => h("li", {}, line));
  return [
    remarks.length > 0 && div("notice info", remarks),
    ownNotes(advice),
    tables.length > 0 && choiceTable(advice),
    fold("What the verdict assumes", true, h("ul", { className: "assumed" }, items)),
  ];
}

/** Draws the table of choices. A longer bar is the better choice, also where the figure is a turn. @param {Advice} advice */
function choiceTable({ tables: [{ title, header, rows, footnotes = [] }], results: [{ options }] }) {
  const best = Math.max(...options.map(({ probability }) => probability));
  const top = Math.max(...options.flatMap(({ action, probability }) => (action === "average" ? [] : probability)));
  const [choice, figure, lost] = header;
  const body = rows.map(([said, figure, lost]) => {
    const score = options.find(({ advice }) => advice === said)?.probability ?? 0;
    const [number, interval] = figure.split(/ (?=\()/);
    return h(
      "tr",
      {},
      h("td", { className: "words" }, said === "redraw" ? "Mulligan" : capital(said)),
      h("td", { className: "drawn" }, track(best > 0 ? score / best : 0, score === top ? "blue" : "grey")),
      h("td", {}, h("b", {}, number), interval && h("small", {}, ` ${interval}`)),
      h("td", {}, lost),
    );
  });
  const head = [
    h("th", { scope: "col", className: "words" }, choice),
    h("td", { className: "drawn" }),
    [figure, lost].map((text) => h("th", { scope: "col" }, text)),
  ];
  const table = headedTable(head, body, "choices");
  const name = options.some(({ action }) => action === "average")
    ? "What the hand is worth"
    : "What each choice is worth";
  const notes = [`${title}.`, ...footnotes].map((note) => hint(note));
  return div("table", h("h3", {}, name), scroller(name, table), notes);
}
