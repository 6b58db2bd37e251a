// Keeps `known.deck` in step with the list and its edits.
/** @import { Deck } from "../types.js" */
import { Live } from "../live.js";
import { known, view } from "../view.js";

/** @type {Live<Deck>} */
export const reading = new Live();
/** The list without its edits stands in when they are at fault, so that they can be mended. @type {Live<Deck>} */
const unedited = new Live();

let text = "";

export function followDeck() {
  const { deck } = view;
  if (text !== deck.text) [text, known.deck] = [deck.text, null];
  reading.follow({ kind: "deck", deck, marks: true });
  if (reading.result) known.deck = reading.result;
  if (known.deck || !reading.fault || !(deck.edits.length || deck.size !== null)) return;
  const edits = deck.edits.filter(({ added }) => added).map(({ name }) => ({ name, added: true, count: 1 }));
  unedited.follow({ kind: "deck", deck: { ...deck, size: null, edits } });
  if (unedited.result) known.deck = unedited.result;
}

/** Tells whether the list cannot be shown yet, though it may be soon. */
export const isFirstReading = () => !known.deck && (reading.busy || unedited.busy);
