// The charts of Check that are about lands and their colours.
/** @import { Child, Drawn } from "../types.js" */
/** @import { Check, Colour, LandChange, LandTable } from "./verdicts.js" */

import { wholePercent } from "../chart.js";
import { button } from "../controls.js";
import { setCounts } from "../deck/card.js";
import { div, h, toast } from "../dom.js";
import { columns, gainBar, legend, panel, track } from "../glance.js";
import { capital, headedTable, scroller } from "../result.js";
import { manaSymbols } from "../tiles.js";
import { change, gameHas, known, view } from "../view.js";
import { byTurn, rounded, toCome } from "./check_charts.js";

/** @type {(tag: string) => string} */
const plural = (tag) => ({ land: "lands", power: "power" })[tag] ?? `${tag} cards`;

/** @type {(check: Check) => Child} */
export function firstHandChart({ lands, lines }) {
  if (!lands) return null;
  const [name, counts] = [plural(lands.tag), lands.first_hand];
  const most = Math.max(...counts.map(({ probability }) => probability));
  const groups = counts.map(({ count, probability, kept }) => ({
    name: String(count),
    marks: [
      { share: probability / most, text: `${wholePercent(probability)}%`, colour: kept === false ? "grey" : "green" },
    ],
  }));
  const title = `${capital(name)} in the first hand`;
  const said = groups.map(
    ({ name, marks }, place) => `${name} in ${marks[0].text}${counts[place].kept ? ", kept" : ""}`,
  );
  const keepable = lines.find(({ key }) => key === "keepable");
  const main = keepable && { figure: rounded(keepable.results[0]), of: "are keepable" };
  /** @type {[string, string][]} */
  const keys = [
    ["green", "Keep"],
    ["grey", "Mulligan"],
  ];
  return panel(
    { title, note: `The deck has ${lands.count}`, ...main },
    columns(`${title}: ${said.join("; ")}.`, groups),
    legend(keepable ? keys : []),
  );
}

/** @type {(check: Check) => Child} */
export function dropsChart({ lands, lines }) {
  if (!lands?.drops.length || !gameHas("sources")) return null;
  const screw = lines.find(({ key }) => key === "screw");
  const of = screw?.results[1] ? "screw, going first" : "screw";
  const heading = { title: `${capital(lands.tag)} drops`, note: "As many drawn as turns" };
  const main = screw && { figure: rounded(screw.results[0]), of };
  return panel({ ...heading, ...main }, byTurn(`${heading.title}. ${heading.note}`, lands.drops));
}

/** @type {(check: Check) => Child} */
export function coloursChart({ colours }) {
  if (!colours?.colours.length) return null;
  const most = 1.05 * Math.max(...colours.colours.flatMap(({ sources, wanted }) => [sources, wanted ?? 1]));
  /** @param {Colour} colour */
  const row = ({ letter, sources, wanted, demand, turn, status }) => [
    manaSymbols(letter),
    div(
      "",
      track(sources / most, `grey of-${letter}`, wanted === null ? undefined : wanted / most),
      h("small", {}, h("b", {}, String(sources)), ` sources; ${demand} on turn ${turn} wants ${wanted ?? "more"}`),
    ),
    h("span", { className: `tag ${status}` }, status),
  ];
  const said = colours.colours.map(({ name, status, sentence }) => `${capital(name)} is ${status}: ${sentence}.`);
  return panel(
    { title: "Colours", note: "The notch is what the hardest cost wants" },
    h(
      "div",
      { className: "bars sources", role: "img", ariaLabel: `Colours. ${said.join(" ")}` },
      colours.colours.map(row),
    ),
    colours.change && changeRow(colours.change),
  );
}

/** Draws a suggested change, with a button to make it if each land that it adds is a known card. @param {LandChange} change */
function changeRow({ text, add, cut, described }) {
  const copies = new Map(known.deck?.cards.map(({ name, count }) => [name, count]));
  const steps = [...Object.entries(add), ...Object.entries(cut).map(([name, n]) => /** @type {const} */ ([name, -n]))];
  const canApply = !described.length && steps.every(([name]) => copies.has(name) || known.deck?.read);
  const apply = () => {
    const before = view.deck;

    setCounts(Object.fromEntries(steps.map(([name, more]) => [name, (copies.get(name) ?? 0) + more])));
    const after = view.deck;
    const undo = () => {
      if (view.deck === after) change({ deck: before });
      toast();
    };
    toast(`The list now has ${text}.`, button("Undo", undo));
  };
  const chips = steps.map(([name, more]) =>
    h("span", { className: "trade" }, `${more > 0 ? "+" : "−"}${Math.abs(more)} ${name}`),
  );
  return div("row", "Try", chips, canApply && button("Make this change", apply));
}

/** @type {(check: Check, isStopped: boolean) => Child} */
export function landTable(check, isStopped) {
  const { lands, land_tables, expected, stage } = check;
  if (!lands || !(lands.table || (expected.land_table && stage !== "done"))) return null;
  const name = plural(lands.tag);
  const heading = { title: `How ${lands.tag === "land" ? "many" : "much"} ${name}?`, className: "played land-table" };
  const note = "The mean of both seats";
  if (!lands.table) return panel({ ...heading, note }, toCome(check, isStopped));
  const { advised, present } = lands.table;
  const of = advised === present ? "as it is now" : `in place of ${present}`;
  const table = landRows(lands.table, land_tables[0]);
  return panel({ ...heading, note, figure: String(advised), of }, scroller(heading.title, table));
}

/** @type {(table: LandTable, written: import("../types.js").Table) => Drawn} */
function landRows({ rows, present, advised }, written) {
  const reach = Math.max(...rows.map(({ gain }) => Math.abs(gain.mean)));
  const [lands, screw, flood, , gain] = written.header;
  const body = rows.map((row, place) => {
    const [, screw, flood, , gain, mark] = written.rows[place];
    const count = h("th", { scope: "row" }, String(row.lands), mark && h("span", { className: "tag" }, mark));
    const bar = h("td", { className: "drawn" }, row.lands !== present && gainBar(row.gain, reach));
    const cells = [count, h("td", {}, screw), h("td", {}, flood), bar, h("td", {}, gain)];
    return h("tr", { className: row.lands === advised ? "advised" : "" }, cells);
  });
  const head = [
    h("th", { scope: "col", className: "words" }, lands),
    [screw, flood].map((text) => h("th", { scope: "col" }, text)),
    h("th", { scope: "col", colSpan: 2 }, gain),
  ];
  return headedTable(head, body);
}
