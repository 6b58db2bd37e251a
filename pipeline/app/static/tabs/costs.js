// The odds of paying each cost, by cards seen.
/** @import { Child, Cost, Costs, Curve, Tab } from "../types.js" */
import { chartOf, wholePercent } from "../chart.js";
import { div, fold, h, hint } from "../dom.js";
import { Live } from "../live.js";
import { mulliganForm } from "../question/form.js";
import { ruleOrNone } from "../question/question.js";
import { assumed, ownNotes, scroller, tableOf, verdict } from "../result.js";
import { known, view } from "../view.js";

const MOST_CHARTS = 24;
/** The colour of each symbol, which is the same in the reports. @type {Record<string, string>} */
const HUES = {
  F: "red",
  T: "gold",
  J: "green",
  P: "blue",
  S: "wine",
  R: "red",
  W: "gold",
  G: "green",
  U: "blue",
  B: "wine",
};

/** @type {Live<Costs>} */
const live = new Live();
let hasSources = true;

/** @type {Tab} */
export const costsTab = {
  draw() {
    const mulligan = ruleOrNone(view.costs.mulligan);
    if (known.deck?.has_sources !== false) live.follow({ kind: "costs", deck: view.deck, mulligan });
    else live.clear(`In this game no card of the deck pays for another.${instead()}`);
    return [known.deck?.has_sources && mulliganForm("costs"), live.show(costsOf)];
  },
  isOffered() {
    hasSources = known.deck?.has_sources ?? hasSources; // so that the tabs stand still while a list is read
    return hasSources;
  },
};

const instead = () =>
  known.deck?.cards.some((card) => card.cost) ? " To ask about costs, try “An early play” under Odds." : "";

/** @type {(costs: Costs) => Child} */
function costsOf(result) {
  const { costs } = result;
  return [
    verdict(result.lead),
    ownNotes(result),
    view.costs.mulligan !== null && result.tables.map(tableOf),
    heatTable(costs),
    div("charts small", costs.slice(0, MOST_CHARTS).map(costChart)),
    costs.length > MOST_CHARTS && hint(`The first ${MOST_CHARTS} costs are drawn. The tables have them all.`),
    fold("Every table", false, result.more_tables.map(tableOf)),
    assumed(result),
  ];
}

/** Returns the interval, rounded outwards so that it never looks narrower than it is. @type {(curve: Curve, seen: string) => string} */
const intervalOf = ({ low, high }, seen) =>
  low?.[seen] === undefined || !high ? "" : `${Math.floor(100 * low[seen])}–${Math.ceil(100 * high[seen])}`;

/** @param {Cost[]} costs */
function heatTable(costs) {
  const columns = [...new Set(costs.flatMap((cost) => Object.keys(cost.by_cards_seen)))];
  const rows = costs.map((cost) => {
    const cells = columns.map((seen) => {
      const chance = cost.by_cards_seen[seen];
      const className = Number(seen) === cost.on_curve.cards_seen.first ? "on-curve" : "";
      return h(
        "td",
        { className, style: { "--odds": chance ?? 0 } },
        chance !== undefined && wholePercent(chance),
        h("small", {}, intervalOf(cost, seen)),
      );
    });
    return h(
      "tr",
      {},
      h("th", { scope: "row", className: "words" }, cost.cost, h("small", {}, cost.cards.join(" · "))),
      cells,
    );
  });
  const head = h(
    "tr",
    {},
    h("th", { className: "words" }, "cards seen"),
    columns.map((seen) => h("th", {}, seen)),
  );
  const how = costs.every(({ engine }) => engine === "exact")
    ? "Exact"
    : "Exact, or simulated with the 95% interval below";
  const title = "Having the sources, in percent, by cards seen";
  return div(
    "table",
    h("h3", {}, title),
    scroller(title, h("table", { className: "heat" }, h("thead", {}, head), h("tbody", {}, rows))),
    hint(`${how}, with no mulligan. The boxed cell is on curve going first.`),
  );
}

/** @param {Cost} cost */
function costChart(cost) {
  /** @type {(name: string, colour: string, curve: Curve) => import("../chart.js").Series} */
  const seriesOf = (name, colour, curve) => ({
    name,
    colour,
    points: Object.entries(curve.by_cards_seen).map(([seen, y]) => {
      const tip = `${name}, ${seen} cards seen: ${wholePercent(y)}% ${intervalOf(curve, seen)}`;
      return { x: Number(seen), y, low: curve.low?.[seen], high: curve.high?.[seen], tip };
    }),
  });
  const parts = cost.parts.map((each) =>
    seriesOf(each.part, HUES[each.part.match(/[A-Z]/)?.[0] ?? ""] ?? "grey", each),
  );
  const about = {
    title: cost.cost,
    note: cost.cards.join(" · "),
    axis: "Cards seen",
    mark: cost.on_curve.cards_seen.first,
  };
  return chartOf({ ...about, series: [seriesOf("whole cost", "ink", cost), ...parts], percent: true, whole: true });
}
