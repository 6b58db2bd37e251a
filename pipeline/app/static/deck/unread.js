// The cards whose text is not read in full, those that matter to the answer first.
/** @import { Card } from "../types.js" */

import { Live } from "../live.js";
import { questionAsked } from "../question/question.js";
import { known, view } from "../view.js";
import { cardsInGame } from "./card.js";

/** @type {Live<{names: string[]}>} */
const ranking = new Live();
/** The last ranking stands until the next has come, so that the marks do not jump. @type {string[] | null} */
let ranked = null;
let text = "";

/** Check's own ranking, and the deck that it ranks. @type {{deck: string, names: string[]} | null} */
let ofCheck = null;

const deckKey = () => JSON.stringify([view.deck, known.edition]);

/** Ranks the unread cards as Check does, so that one screen has one order. @param {string[]} names */
export function rankAsCheck(names) {
  ofCheck = { deck: deckKey(), names };
}

/** Says what is missing of a card, or nothing if it is read in full. @param {Card} card */
export function gapOf({ lacks, reading }) {
  if (lacks.length) return reading === "unknown" && lacks.includes("tags") ? "no data" : "incomplete";
  return { part: "part read", none: "not read" }[reading] ?? "";
}

/** Tells whether a card's unread text could change the answer, as far as that is known yet. @param {Card} card */
export const matters = (card) => card.lacks.length > 0 || (ranked?.includes(card.name) ?? true);

/** Returns the cards that are not read in full, in order. Call it each time that the page is drawn. */
export function unreadCards() {
  const cards = cardsInGame().filter((card) => card.count && gapOf(card));
  if (text !== view.deck.text) [text, ranked] = [view.deck.text, null];
  const followsCheck = view.tab === "check" || !questionAsked().play;
  if (followsCheck && ofCheck?.deck === deckKey()) ranked = ofCheck.names;
  else if (cards.some((card) => card.reading !== "unknown")) {
    ranking.follow({ kind: "unread", deck: view.deck, question: questionAsked() });
    if (!ranking.busy) ranked = ranking.result?.names ?? null;
  }
  /** @param {Card} card */
  const place = (card) => (ranked?.includes(card.name) ? ranked.indexOf(card.name) : cards.length);
  return cards.sort((one, other) => place(one) - place(other) || other.count - one.count);
}
