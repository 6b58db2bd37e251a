// Common questions. They are about the cards that the goal needs, or else the deck is built around, or else leave a gap.
/** @import { Card, Deck, Question } from "../types.js" */

import { gameHas } from "../view.js";
import { quote } from "./blocks.js";

const WINNING = { goal: "won", turns: 10, play: ["auto"], mulligan: "auto" };
const CENTRAL_ROLES = ["key card", "starter", "main attacker"];

/** Gives the mulligan rule that looks for these selectors. @type {(needs: string[]) => string} */
export function digging(needs) {
  const wanted = needs.join(" or ") || "?";
  return gameHas("kept") ? `not card(${wanted})` : `mulligans < 1 and not has(${wanted})`;
}

/** @type {(deck: Deck, needs: string[]) => Record<string, Partial<Question>>} */
export function templatesFor(deck, needs) {
  const held = deck.cards.filter((card) => card.count);
  const central = CENTRAL_ROLES.filter((role) => deck.offers.roles.includes(role)).map(quote);
  const [first = "?", second = "?"] = needs.length ? needs : central;
  const source = commonest(
    held.filter((card) => card.provides),
    (card) => card.tags,
  );
  const spells = held.filter((card) => card.cost && !card.provides);
  const inTime = spells.filter((card) => !(Number.parseInt(card.cost ?? "", 10) > 3));
  const cost = gameHas("costs") && commonest(inTime.length ? inTime : spells, (card) => [card.cost ?? ""]);
  /** @type {[string, unknown, Partial<Question>][]} */
  const all = [
    ["Draw a card", true, { goal: `has(${first})` }],
    ["Mulligan hard for a card", gameHas("mulligan"), { goal: `has(${first})`, mulligan: digging([first]) }],
    ["Two cards together", held[1], { goal: `has(${first}) and has(${second})` }],
    ["Either of two cards", held[1], { goal: `has(${first} or ${second})` }],
    ["Draw too many copies", true, { goal: `count(${first}) >= 2` }],
    ["Three sources by turn 3", source && gameHas("sources"), { goal: `count(${quote(source ?? "")}) >= 3`, turns: 3 }],
    ["Pay a cost", cost && gameHas("sources"), { goal: `can_pay(${quote(cost || "")})` }],
    ["An early play", cost, { goal: "has(cost <= 2)", turns: 2, mulligan: gameHas("kept") ? "card(cost > 2)" : null }],
    ["On which turn does it win?", gameHas("life") && deck.read, WINNING],
    ["How many will I see?", true, { measure: `count(${first === "?" && source ? quote(source) : first})` }],
    ["Outs, from the middle of a game", true, { goal: `drawn(${first}) >= 1`, turns: 7, start: { turn: 4 } }],
  ];
  return Object.fromEntries(all.filter(([, fits]) => fits).map(([name, , question]) => [name, question]));
}

/** @type {(cards: Card[], wordsOf: (card: Card) => string[]) => string | undefined} */
function commonest(cards, wordsOf) {
  /** @type {(word: string) => number} */
  const copies = (word) => cards.reduce((sum, card) => sum + (wordsOf(card).includes(word) ? card.count : 0), 0);
  return [...new Set(cards.flatMap(wordsOf))].sort().sort((a, b) => copies(b) - copies(a))[0];
}
