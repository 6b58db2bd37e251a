// This list against another, or against itself with swaps: which is better, by how much, and whether that is real.
/** @import { Child, DeckText, Edit, Tab } from "../types.js" */
/** @import { Comparison, Sides } from "./tuning.js" */
/** @import { Choice } from "../controls.js" */
import { button, labelled, picker } from "../controls.js";
import { differencesOf } from "../differences.js";
import { div, fold, h, hint } from "../dom.js";
import { Live } from "../live.js";
import { pasteBox } from "../paste.js";
import { hasGaps, hasQuestion, questionAsked, questionSummary } from "../question/question.js";
import { assumed, capital, ownNotes, resultOf, tableOf, verdict } from "../result.js";
import { cardNames, change, deckOf, known, set, view } from "../view.js";
import { applySwaps, swapsAsked, swapsForm } from "./swaps.js";

/** @type {Live<Comparison | Sides>} */
const live = new Live();

const otherList = () => (view.compare.swapping ? null : view.compare.other);

/** @type {Tab} */
export const compareTab = {
  draw: () => [
    div("card stack", view.compare.by === "odds" && questionSummary(), compareForm()),
    follow().show((found) => ("sides" in found ? sidesOf(found) : comparisonOf(found))),
  ],
};

function follow() {
  const [{ by }, other] = [view.compare, otherList()];
  const asked = by === "odds" ? { question: questionAsked(), how: view.how } : by === "costs" ? view.costs : {};
  const request = { kind: "compare", deck: view.deck, by, ...asked };
  if (by === "odds" && hasGaps()) return live.clear("The question is not finished. Fill it in under Odds.");
  if (other) return live.follow({ ...request, other });
  const { out, coming, isWrong, gain } = swapsAsked();
  if (!known.deck || !(out.length || coming.length)) return live.clear("Choose a swap, or paste another list.");
  if (isWrong) return live.clear("Mend the number that is marked above.");
  const { size, blanks } = known.deck;
  const grown = blanks ? Math.max(0, gain - blanks) : gain;
  const swapped = { ...request, out, coming };
  // Swaps that change the size are most often only half chosen, so they wait for their button.
  return grown ? live.offer(swapped, `Compare with ${size + grown} cards`) : live.follow(swapped);
}

function compareForm() {
  const { by, other: kept } = view.compare;
  const other = otherList();
  /** @type {Choice[]} */
  const ways = [
    ["odds", hasQuestion() ? "The question" : "The deck's aim"],
    ["check", "The check"],
  ];
  if (known.deck?.has_sources) ways.push(["costs", "The costs"]);
  const box = pasteBox("The other list", "", "Compare", (text) =>
    set("compare", { other: deckOf(text), swapping: false }),
  );
  const hasSwaps = view.compare.out.length + view.compare.coming.length > 0;
  return [
    div(
      "row fields",
      labelled(picker("Compare by", by, ways, (by) => set("compare", { by }))),
      button("Copy this list", () => set("compare", { other: view.deck, swapping: false })),
      other && button("Swap the lists", () => exchange(other)),
      kept &&
        button(other ? "Try swaps instead" : "Back to the other list", () => set("compare", { swapping: !!other })),
    ),
    other ? hint(aboutTheOther()) : swapsForm(),
    other || hasSwaps
      ? fold("Paste another list", false, box)
      : div("stack close other", hint("Or paste another list."), box),
  ];
}

/** Swaps the lists. The other stays as it was compared: padded, and with this one's tags if it is a copy. @param {DeckText} other */
function exchange(other) {
  const { deck } = view;
  const shown = live.result && "lists" in live.result ? live.result.lists[1].size : null;
  const size = other.size ?? (known.deck?.blanks && shown === known.deck.size ? shown : null);
  const edits = other.text === deck.text ? withTagsOf(deck.edits, other.edits) : other.edits;
  const ruleset = deck.ruleset ?? known.deck?.ruleset ?? null;
  change({ deck: { text: other.text, ruleset, size, edits }, compare: { ...view.compare, other: deck } });
}

/** @type {(mine: Edit[], theirs: Edit[]) => Edit[]} */
function withTagsOf(mine, theirs) {
  const edits = new Map(theirs.map((edit) => [edit.name, edit]));
  for (const name of new Set([...cardNames(), ...mine.map((edit) => edit.name)])) {
    const { labels, unlabels, found, added } = mine.find((edit) => edit.name === name) ?? {};
    if (edits.has(name) || ((labels || unlabels) && !found && !added))
      edits.set(name, { ...edits.get(name), name, labels, unlabels });
  }
  return [...edits.values()];
}

const aboutTheOther = () =>
  view.compare.other?.text === view.deck.text
    ? "The other list is a copy of this one. Edit this one to see what that changes."
    : "The other list gets this one's ruleset, padding, tags and card data.";

/** @param {Comparison | Sides} found */
function changesOf({ changes }) {
  const isSwap = !otherList();
  const cards = differencesOf(
    changes,
    isSwap ? ["Taken out", "Put in"] : ["Fewer in the other list", "More in the other list"],
  );
  const named = { className: "card stack", role: "group", ariaLabel: "Cards that differ" };
  return cards && h("div", named, cards, isSwap && div("row", button("Apply the swaps", applySwaps, "primary")));
}

/** @type {(found: Comparison) => Child} */
function comparisonOf(found) {
  const { better, lists, scale, tables } = found;
  const figures = lists.map(({ name, size, shown }, place) => {
    const isBetter = better === ["first", "second"][place];
    const [figure, interval] = shown.split(/ (?=[(±])/);
    return div(
      `card ${isBetter ? "better" : "waiting"}`,
      h("span", {}, capital(name)),
      div("row", h("b", {}, figure), isBetter && h("em", {}, "better")),
      [interval, scale.heading, `${size} cards`].map((line) => line && h("small", {}, line)),
    );
  });
  return [
    div("headline", figures),
    verdict(found.lead.map(capital)),
    ownNotes(found),
    changesOf(found),
    tableOf({ ...tables[0], title: "By seat" }),
    assumed(found),
  ];
}

/** @type {(found: Sides) => Child} */
const sidesOf = (found) => [
  ownNotes(found),
  changesOf(found) || hint("The two lists have the same counts."),
  div(
    "sides",
    found.sides.map((side) => div("stack", h("h2", {}, capital(side.name)), resultOf(side))),
  ),
];
