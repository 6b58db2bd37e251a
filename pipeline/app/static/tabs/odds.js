// The question's form, and its answer turn by turn.
/** @import { Child, Odds, Tab, Turn } from "../types.js" */
import { chartOf, wholePercent } from "../chart.js";
import { div, h } from "../dom.js";
import { Live } from "../live.js";
import { questionForm } from "../question/form.js";
import { emptiedCards, hasGaps, questionAsked } from "../question/question.js";
import { assumed, capital, faultInWords, ownNotes, tableOf, verdict } from "../result.js";
import { view } from "../view.js";

/** @type {Live<Odds>} */
const live = new Live();

/** @type {Tab} */
export const oddsTab = {
  draw() {
    if (hasGaps()) live.clear();
    else live.follow({ kind: "odds", deck: view.deck, question: questionAsked(), how: view.how });
    const { result, fault, busy } = live;
    const why = fault ? faultInWords(fault) : hasGaps() && "Fill in what is marked below.";
    const waiting = div("card waiting", h("span", {}, busy ? "Working it out…" : "No answer yet"), h("small", {}, why));
    // The figures stand above the form, so that they are in sight while a rule is built.
    const top = h("div", { className: "headline pinned", role: "status" }, result ? figuresOf(result) : waiting);
    return [top, questionForm(), emptiedCards(), live.show(oddsOf)];
  },
};

/** @type {(odds: Odds) => Child} */
const oddsOf = (odds) => [
  verdict(odds.lead.filter((line) => !line.startsWith("Aim: "))), // the form says that
  ownNotes(odds),
  charts(odds),
  div("tables", odds.tables.filter((table) => !table.ends_in_words).map(tableOf)),
  odds.tables.filter((table) => table.ends_in_words).map(tableOf),
  assumed(odds),
];

/** @type {(seat: string) => string} */
const seatName = (seat) => (seat === "random" ? "Either seat, at random" : `Going ${seat}`);

/** @param {Odds} odds */
function figuresOf({ results, figures, unread_remark }) {
  return results.map((result, place) => {
    const { seat, engine, measure, turns, caveats, lower_bound, at_least, must_last, trained_on } = result;
    const [figure, interval] = (figures[place].at(-1) ?? "").split(/ (?=\()/);
    const last = turns.at(-1)?.turn ?? 0;
    const how = engine === "exact" ? "exact" : `simulated: ${interval?.slice(1, -1)} (95%)`;
    const caveat = caveats?.some(({ turns }) => turns.includes(last)) && "; see * under the table";
    const mean = measure?.startsWith("played_cost(") ? "mean cost of all that is played by" : "mean on";
    const when = `${measure ? mean : must_last ? "on" : "by"} turn ${last}`;
    const bound = lower_bound ? "; a lower bound on the best, not proved" : trained_on ? "; by a learned pilot" : "";
    const unread = unread_remark && `; ${unread_remark}`;
    const remarks = h("small", {}, `${when}, ${how}`, !must_last && stillHolding(turns.at(-1)), caveat, bound, unread);
    const shown = at_least ? `at least ${figure}` : lower_bound ? `≥ ${figure}` : figure;
    return div("card", h("span", {}, seatName(seat)), h("b", {}, shown), remarks);
  });
}

/** Says how often a goal that was met on some turn holds on the last one too. @param {Turn} [last] */
function stillHolding(last) {
  const lapses = last?.on_turn !== undefined && last.on_turn < (last.probability ?? 0) - 1e-9;
  return lapses && `; about ${wholePercent(last.on_turn ?? 0)}% on that very turn`;
}

/** @param {Odds} odds */
function charts({ results, figures }) {
  if (results.every(({ turns }) => turns.length < 2)) return null;
  /** @type {(point: (turn: Turn, figure: string) => {y: number, tip: string}) => import("../chart.js").Series[]} */
  const seriesOf = (point) =>
    results.map(({ seat, turns, lower_bound }, place) => ({
      name: capital(seatName(seat)) + (lower_bound ? " (lower bound)" : ""),
      colour: seat === "second" ? "gold" : "blue",
      points: turns.map((turn, row) => ({ x: turn.turn, ...point(turn, figures[place][row]) })),
    }));
  if (results.every(({ must_last }) => must_last)) {
    const series = seriesOf(({ turn, on_turn = 0, on_turn_low, on_turn_high }, figure) => {
      return { y: on_turn, low: on_turn_low, high: on_turn_high, tip: `Turn ${turn}: ${figure}` };
    });
    return chartOf({ title: "Odds on each turn", axis: "Turn", series, percent: true });
  }
  const byTurn = seriesOf(({ turn, probability, mean, low, high }, figure) => {
    return { y: probability ?? mean ?? 0, low, high, tip: `Turn ${turn}: ${figure}` };
  });
  if (results[0].measure) return chartOf({ title: "Mean by turn", axis: "Turn", series: byTurn, percent: false });
  const firstHits = seriesOf(({ turn, first_met = 0 }) => ({
    y: first_met,
    tip: `Turn ${turn}: ${wholePercent(first_met)}%`,
  }));
  return div(
    "charts",
    chartOf({ title: "Odds by turn", axis: "Turn", series: byTurn, percent: true }),
    chartOf({ title: "First hits by turn", axis: "Turn", series: firstHits, percent: true, bars: true }),
  );
}
