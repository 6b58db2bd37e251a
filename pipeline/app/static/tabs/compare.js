// Two lists side by side, under one ruleset and one question.
/** @import { Child, Deck, DeckText, Odds, Result, Tab } from "../types.js" */
/** @import { Choice } from "../controls.js" */
import { button, labelled, picker } from "../controls.js";
import { div, fold, h, hint } from "../dom.js";
import { Live } from "../live.js";
import { pasteBox } from "../paste.js";
import { questionAsked, questionSummary } from "../question.js";
import { resultOf, tableOf } from "../result.js";
import { change, deckOf, known, set, view } from "../view.js";
import { figuresOf } from "./odds.js";

/** @type {Live<Result>[]} */
const [mine, theirs] = [new Live(), new Live()];
/** @type {Live<Deck>} */
const changes = new Live();

/** @type {Tab} */
export const compareTab = {
  draw: () => [div("card stack", view.compare.by === "odds" && questionSummary(), compareForm()), sides()],
};

function sides() {
  const { other } = view.compare;
  if (!other || !known.deck) return null;
  const rival = { ...other, ruleset: view.deck.ruleset ?? known.deck.ruleset };
  changes.follow({ kind: "deck", deck: rival });
  return [
    known.edits === view.deck.edits && changes.show(differences), // or this list is still being read
    div(
      "sides",
      div("stack", h("h2", {}, "This list"), mine.follow(request(view.deck)).show(sideOf)),
      div("stack", h("h2", {}, "The other list"), theirs.follow(request(rival)).show(sideOf)),
    ),
  ];
}

/** @param {DeckText} deck */
function request(deck) {
  const { by } = view.compare;
  if (by === "odds") return { kind: by, deck, question: questionAsked(), how: view.how };
  return by === "costs" ? { kind: by, deck, ...view.costs } : { kind: "check", deck };
}

/** @type {(result: Result) => Child} */
const sideOf = (result) => [
  "figures" in result && div("headline", figuresOf(/** @type {Odds} */ (result))),
  resultOf(result),
];

function compareForm() {
  const { by, other } = view.compare;
  /** @type {Choice[]} */
  const ways = [
    ["odds", "The question"],
    ["check", "The check"],
  ];
  if (known.deck?.has_sources) ways.push(["costs", "The costs"]);
  const swap = () =>
    other && change({ deck: { ...other, ruleset: view.deck.ruleset }, compare: { by, other: view.deck } });
  const box = pasteBox("The other list", "", "Compare", (text) => set("compare", { other: deckOf(text) }));
  return [
    div(
      "row fields",
      labelled(picker("Compare by", by, ways, (by) => set("compare", { by }))),
      button("Copy this list", () => set("compare", { other: view.deck })),
      other && button("Swap the lists", swap),
    ),
    other ? fold("Paste another list", false, box) : [hint("Copy this list and then edit it, or paste another."), box],
  ];
}

/** @type {(other: Deck) => Child} */
function differences(other) {
  const decks = known.deck ? [known.deck, other] : [];
  const names = [...new Set(decks.flatMap((deck) => deck.cards.map((card) => card.name)))];
  const counts = names.map((name) => [
    name,
    ...decks.map(({ cards }) => String(cards.find((card) => card.name === name)?.count ?? 0)),
  ]);
  const rows = [...counts, ["(blanks)", ...decks.map((deck) => String(deck.blanks))]].filter(
    ([, one, two]) => one !== two,
  );
  const table = { title: "Counts that differ", header: ["card", "this list", "the other"], rows, left: 1 };
  return rows.length ? tableOf(table) : hint("The two lists have the same counts. Edit this one to see what changes.");
}
