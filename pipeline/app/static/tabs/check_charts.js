// The charts of Check. A game gets those whose figures it has.
/** @import { Child, Drawn, Odds } from "../types.js" */
/** @import { Mark } from "../glance.js" */
/** @import { Check, CheckLine, Figure, Point, Series } from "./verdicts.js" */
import { wholePercent } from "../chart.js";
import { button } from "../controls.js";
import { openRoles } from "../deck/roles.js";
import { div, h } from "../dom.js";
import { bars, columns, legend, panel } from "../glance.js";
import { capital } from "../result.js";

const [MOST_TURNS, MOST_STARTS, MOST_ROLES] = [8, 5, 6];
const SELDOM = 0.005;
const OF_A_START = ["mulligan", "lone", "forced_start"];
const OF_A_HAND = ["starter", "with_extender", "without_brick", "with_hand_trap"];
const OF_PRIZES = ["attacker_prized", "some_prized", "all_prized"];

/** @type {(figure: Figure) => number} */
const numberOf = ({ probability, mean }) => probability ?? mean ?? 0;

/** @type {(figure: Figure) => string} */
export const rounded = ({ probability, mean = 0 }) =>
  probability === undefined ? mean.toFixed(1) : `${wholePercent(probability)}%`;

/** @type {(figure: Figure) => string} */
const colourOf = ({ seat }) => (seat === "second" ? "gold" : "blue");

/** @type {(figure: Figure, most?: number) => Mark} */
const markOf = (figure, most = 1) => ({
  share: numberOf(figure) / most,
  text: rounded(figure),
  colour: colourOf(figure),
});

/** @type {(figures: Figure[]) => boolean} */
const hasBothSeats = (figures) => new Set(figures.map(({ seat }) => seat)).size > 1;

/** @type {(figures: Figure[]) => Drawn} */
const seatsOf = (figures) =>
  legend(
    hasBothSeats(figures)
      ? [
          ["blue", "Going first"],
          ["gold", "Going second"],
        ]
      : [],
  );

/** @type {(figures: Figure[]) => string} */
const inWords = (figures) =>
  figures.map((each) => rounded(each) + (figures.length > 1 ? ` going ${each.seat}` : "")).join(" and ");

/** Draws a figure for each turn and seat. The first turns are left out if they are many, or idle. @type {(what: string, points: Point[]) => Child} */
export function byTurn(what, points) {
  const all = [...new Set(points.map(({ turn }) => turn))];
  const first = all.findIndex((turn) => points.some((point) => point.turn === turn && numberOf(point) >= SELDOM));
  const turns = all.slice(Math.max(0, first - 1)).slice(-MOST_TURNS);
  const most = points[0].probability === undefined ? Math.max(...points.map(numberOf)) || 1 : 1;
  const on = (/** @type {number} */ turn) => points.filter((point) => point.turn === turn);
  const groups = turns.map((turn, place) => ({
    name: place === 0 || turns.length < 7 ? `Turn ${turn}` : String(turn),
    marks: on(turn).map((point) => markOf(point, most)),
  }));
  if (hasBothSeats(points) && turns.length > 5)
    for (const mark of groups.flatMap(({ marks }) => marks)) mark.text = mark.text.replace("%", ""); // for room
  const said = turns.map((turn) => `turn ${turn}, ${inWords(on(turn))}`);
  return [columns(`${what}: ${said.join("; ")}.`, groups), seatsOf(points)];
}

/** Keeps a played chart's place until it comes, or says that it will not. @type {(check: Check, isStopped: boolean) => Drawn} */
export const toCome = ({ stage }, isStopped) =>
  div("to-come", isStopped ? "Stopped." : stage === "done" ? "Not worked out for this deck." : "Playing games…");

/** @type {(check: Check, isStopped: boolean) => Child} */
export function speedCharts(check, isStopped) {
  const { speed, expected, stage } = check;
  const [aimed, isAwaited] = [speed.find(({ key }) => key !== "commander"), stage === "exact" || stage === "early"];
  const commanders = speed.filter(({ key }) => key === "commander");
  const names = isAwaited ? expected.commanders : commanders.map(({ name }) => name);
  /** @type {(title: string, note: string, series?: Series) => Drawn} */
  const played = (title, note, series) => {
    const heading = { title, note, className: "played" };
    if (!series) return panel(heading, toCome(check, isStopped));
    const { probability, ...point } = tellingPoint(series, check.lines);
    const when = `by turn ${point.turn}${hasBothSeats(series.points) ? ", going first" : ""}`;
    const main = { figure: `~${rounded({ probability, ...point })}`, of: when, isEarly: stage === "early" };
    return panel({ ...heading, ...main }, byTurn(`${title}. ${note}`, series.points));
  };
  const what =
    aimed &&
    (aimed.unit === "mean"
      ? aimed.name
      : `${aimed.cards.length === 1 ? aimed.cards[0] : "% of games"} ${aimed.name.replace(/^./, (first) => first.toLowerCase())}`);
  const cast = (/** @type {string} */ name) => commanders.find((each) => each.name === name);
  return [
    (aimed || (expected.speed && isAwaited)) && played("Speed", what ?? "", aimed),
    names.map((name, place) =>
      played(place ? "Second commander" : "Commander", `${name.split(",")[0]} is cast`, cast(name)),
    ),
  ];
}

/** Returns the point of the turn that the verdict names: on curve, the first with even odds, or the last. @type {(series: Series, lines: CheckLine[]) => Point} */
function tellingPoint({ name, points }, lines) {
  const first = points.filter(({ seat }) => seat === points[0].seat);
  const onCurve = lines.find(
    ({ key, cards, label }) => key === "commander" && cards[0] === name && /on curve/.test(label),
  );
  const isTelling = (/** @type {Point} */ each) =>
    onCurve ? each.turn === onCurve.turn : (each.probability ?? 0) >= 0.5;
  return first.find(isTelling) ?? first[first.length - 1];
}

/** @type {(odds: Odds | null, said: string) => Drawn} */
export function questionChart(odds, said) {
  const heading = { title: "Your question", className: "played" };
  if (!odds) return panel(heading, div("to-come", said));
  const [{ must_last, measure, engine }] = odds.results;
  const points = odds.results.flatMap(({ seat, engine, turns }) =>
    turns.map(({ turn, probability, on_turn, mean }) => ({
      ...{ seat, engine, turn, mean },
      probability: must_last ? on_turn : probability,
    })),
  );
  const note = `${measure ? "Its mean on" : must_last ? "% of games on" : "% of games by"} each turn`;
  return panel({ ...heading, note: `${note}, ${engine === "exact" ? "exact" : "simulated"}` }, byTurn(note, points));
}

/** @type {(title: string, note: string, rows: {name: string, more?: string, figures: Figure[]}[], ...more: Child[]) => Child} */
function barChart(title, note, rows, ...more) {
  const said = rows.map(({ name, more, figures }) => `${name}${more ? ` (${more})` : ""}, ${inWords(figures)}`);
  const drawn = rows.map(({ name, more, figures }) => ({
    name: [name, more && h("small", {}, ` ${more}`)],
    marks: figures.map((figure) => markOf(figure)),
  }));
  const figures = rows.flatMap((row) => row.figures);
  const chart = [bars(`${title}. ${note}: ${said.join("; ")}.`, drawn), hasBothSeats(figures) && seatsOf(figures)];
  return rows.length > 0 && panel({ title, note }, chart, more);
}

/** @type {(check: Check, keys: string[]) => {name: string, figures: Figure[]}[]} */
const rowsOf = ({ lines }, keys) =>
  lines
    .filter(({ key, brief }) => brief && keys.includes(key))
    .map(({ label, results }) => ({ name: label, figures: results }));

/** Draws the charts of the games that have no lands. @type {(check: Check) => Child} */
export const openingCharts = (check) => [
  barChart("The start", "How often each happens", rowsOf(check, OF_A_START).slice(0, MOST_STARTS)),
  barChart("The opening hand", "A starter, and what comes with it", rowsOf(check, OF_A_HAND)),
  barChart("The curve", "Drawn in time, after the mulligan", [...rowsOf(check, ["cost"]), ...wholeCurve(check)]),
  barChart("Key cards", "Drawn by the turn that pays for each", rowsOf(check, ["key_card"])),
  barChart("Prizes", "How often they are among the prizes", rowsOf(check, OF_PRIZES)),
  barChart("Draws", "Any card of so many copies", rowsOf(check, ["copies"])),
];

/** @type {(check: Check) => {name: string, figures: Figure[]}[]} */
function wholeCurve({ curve }) {
  const last = Math.max(...(curve?.whole ?? []).map(({ turn }) => turn));
  const figures = curve?.whole.filter(({ turn }) => turn === last) ?? [];
  return figures.length ? [{ name: `The whole curve by turn ${last}`, figures }] : [];
}

/** Draws each role's odds on the turn of its line. A tag that the check thinks minor is left out. @type {(check: Check) => Child} */
export function rolesChart({ roles, lines }) {
  const asked = lines.find(({ key }) => ["role", "tag", "supporter"].includes(key))?.turn;

  const minor = lines.filter(({ key, brief }) => key === "tag" && !brief).map(({ cards }) => cards.join());
  const rows = roles
    .filter(({ names, points }) => points.length > 0 && !minor.includes(names.join()))
    .slice(0, MOST_ROLES)
    .map(({ role, copies, is_proposed, points }) => {
      const turn = points.some((point) => point.turn === asked) ? asked : points[0].turn;
      const cards = `${copies} ${is_proposed ? "proposed" : copies === 1 ? "card" : "cards"}`;
      return { name: capital(role), more: cards, turn, figures: points.filter((point) => point.turn === turn) };
    });
  const when = (/** @type {number | undefined} */ turn) => (turn ? `by turn ${turn}` : "in the first hand");
  const isAlike = rows.every(({ turn }) => turn === rows[0].turn);
  const told = isAlike ? rows : rows.map((row) => ({ ...row, more: `${row.more}, ${when(row.turn)}` }));
  const note = `One or more is drawn ${isAlike ? when(rows[0]?.turn) : "in time"}`;
  return barChart("Roles", note, told, div("row", button("Choose the cards of a role", openRoles, "quiet")));
}
