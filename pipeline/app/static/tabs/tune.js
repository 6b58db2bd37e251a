// Seeks the counts that score best, keeps the leader so far, and applies it.
/** @import { Child, Tab } from "../types.js" */
/** @import { Leader, Tuning } from "./tuning.js" */

import { button } from "../controls.js";
import { setCounts } from "../deck/card.js";
import { differencesOf } from "../differences.js";
import { div, h, hint, toast } from "../dom.js";
import { Live } from "../live.js";
import { hasGaps, questionAsked, questionSummary } from "../question/question.js";
import { followLimits, isInOrder, limitOf, withinLimit } from "../ranges.js";
import { assumed, faultNotice, ownNotes, tableOf, verdict } from "../result.js";
import { change, known, view } from "../view.js";
import { followSearch, searchForm } from "./searches.js";

/** @type {Live<Tuning | {leader: Leader}>} */
const live = new Live();
/** The hash of the request that is offered, if any. @type {number | null} */
let offered = null;

// The leader is kept in the view, so it outlasts a reload. The server keeps the scores to go on from.
live.onResult = (found, isLast) => {
  const { cards } = "leader" in found ? found.leader : found.best;
  if (offered !== null) change({ tune: { ...view.tune, leader: { cards, search: offered, isLast } } }, true);
};

const leaderKept = () => (view.tune.leader?.search === offered ? view.tune.leader : null);

/** @param {object} request */
const hashOf = (request) =>
  [...JSON.stringify(request)].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);

/** Offers the search. Names that the list no longer has are left out, but stay in the form. @param {ReturnType<typeof followSearch>} search */
function offer({ costs, isSure, reach, ...search }) {
  const { limits, busy, fault } = followLimits();
  offered = null;
  if (!isSure || busy || fault || !limits) return live.clear();
  const vary = search.vary.flatMap((range) => {
    const limit = limitOf(range.name, limits);
    return limit ? withinLimit(range, limit) : range.name === "size" ? { ...range, limited: undefined } : [];
  });
  const fill = search.fill.filter((name) => limitOf(name, limits));
  if (!costs && hasGaps()) return live.clear("The question is not finished. Fill it in under Odds.");
  if (!costs && !vary.length) return live.clear("Choose a card whose count may change, or try a new card.");
  if (!vary.every(isInOrder) || typeof reach === "string") return live.clear("Mend the number that is marked above.");
  const question = costs ? null : questionAsked();
  const request = { kind: "tune", deck: view.deck, question, how: view.how, vary, fill, reach };
  offered = hashOf(request);
  const leader = leaderKept();
  return live.offer(request, leader ? (leader.isLast ? "Show the figures" : "Go on") : "Find the best list");
}

/** @type {Tab} */
export const tuneTab = {
  draw() {
    const search = followSearch();
    const answer = offer(search).show((found) => "best" in found && tuningOf(found));
    const [leader, { fault }] = [leaderKept(), followLimits()];
    return [
      div("card stack", !search.costs && questionSummary(), searchForm(search)),
      fault && faultNotice(fault),
      answer,
      leader && !live.result && leaderOf(leader),
    ];
  },
  behind: () => live.busy && offer(followSearch()),
};

/** @param {Leader} leader */
function changesIn({ cards }) {
  const now = new Map(known.deck?.cards.map((card) => [card.name, card.count]));
  const counts = Object.entries(cards).map(([name, second]) => ({ name, first: now.get(name) ?? 0, second }));
  return counts.filter(({ first, second }) => first !== second);
}

/** @param {Leader} leader */
function changeOf(leader) {
  const changes = changesIn(leader);
  const apply = () => {
    const other = view.deck;
    setCounts(Object.fromEntries(changes.map(({ name, second }) => [name, second])));
    const compare = () => change({ tab: "compare", compare: { ...view.compare, other, swapping: false } });
    toast("The deck has the new counts. Back undoes that. ", button("Compare with the old list", compare));
  };
  return (
    changes.length > 0 && [
      differencesOf(changes, ["Take out", "Put in"]),
      div("row", button("Apply", apply, "primary")),
    ]
  );
}

/** @param {Leader & {isLast: boolean}} leader */
function leaderOf(leader) {
  const title = leader.isLast ? "The best list that was found" : "The leader so far";
  return h(
    "div",
    { className: "card stack leader", role: "group", ariaLabel: title },
    div("", h("h2", {}, title), !leader.isLast && hint("It may yet be beaten. Its figures come when the search ends.")),
    changeOf(leader) || h("p", { className: "asked" }, "The list as it is."),
  );
}

/** @type {(tuning: Tuning) => Child} */
function tuningOf(tuning) {
  const change = changeOf(tuning.best);
  const notes = tuning.notes.filter(({ text }) => !text.startsWith("Going on from"));
  return [
    verdict(tuning.lead),
    change && div("card stack", change),
    ownNotes({ notes }),
    tuning.tables.map(tableOf),
    assumed(tuning),
  ];
}
