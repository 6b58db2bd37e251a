// Adds a card by its name, which is completed from the card data and looked up there.
/** @import { Child } from "../types.js" */
import { ask, faultOf } from "../api.js";
import { among, nameBox } from "../combobox.js";
import { button } from "../controls.js";
import { div, h, refresh, toast } from "../dom.js";
import { causeAndRemedy } from "../result.js";
import { cardNames, known, view } from "../view.js";
import { cardsInGame, editCard, editOf, putEdits } from "./card.js";
import { openCard } from "./editor.js";

/** @typedef {{name: string, is_new: boolean, has_data: boolean, alike: string[]}} NewCard */

/** Why the last name was not added, and the list that it was meant for. @type {{text: string, said: Child} | null} */
let refused = null;
let looking = 0;

/** Completes from the card data, and then from the list. @type {(typed: string, signal: AbortSignal) => Promise<string[]>} */
export async function completeName(typed, signal) {
  if (!typed) return [];
  /** @type {{names: string[]}} */
  const { names } = await ask({ kind: "names", game: known.deck?.game ?? null, typed }, signal);
  return [...new Set([...names, ...(await among(cardNames())(typed, signal))])];
}

export const newCardBox = () =>
  h(
    "div",
    { className: "stack close", ariaBusy: String(looking > 0) },
    nameBox("Name of a new card", completeName, add, { verb: "Add", anyText: true, placeholder: "Add a card by name" }),
    refused?.text === view.deck.text && h("div", { className: "notice warning", role: "status" }, refused.said),
  );

/** @param {string} typed */
async function add(typed) {
  const { deck } = view;
  [refused, looking] = [null, looking + 1];
  try {
    /** @type {NewCard} */
    const card = await ask({ kind: "new_card", deck, typed: typed.slice(0, 300) });
    if (view.deck.text !== deck.text) return;
    if (!card.is_new) addCopy(card.name);
    else if (card.alike.length) refused = { text: deck.text, said: doubt(typed, card) };
    else addNew(typed, card);
  } catch (error) {
    refused = { text: deck.text, said: causeAndRemedy(faultOf(error)) };
  } finally {
    looking -= 1;
    refresh();
  }
}

/** @param {string} name */
function addCopy(name) {
  const card = cardsInGame().find((each) => each.name === name);
  if (card?.zone) return toast(`${name} is the ${card.zone} already.`);
  const { count } = editOf(name);
  const copies = Math.min(1000, (typeof count === "number" ? count : (card?.count ?? 0)) + 1);
  editCard(name, { count: copies });
  toast(`The deck now has ${copies} ${name}.`);
}

/** Adds a new card. One that shares its name with others keeps the id that was typed. @type {(typed: string, card: NewCard) => void} */
function addNew(typed, { name, has_data }) {
  refused = null;
  putEdits({ name: /\d/.test(typed) ? typed.slice(0, 300) : name, found: true, count: 1 });
  if (has_data) toast(`Added ${name}.`);
  else
    toast(
      `Added ${name}, for which there is no data. `,
      button("Fill it in", () => openCard(name)),
    );
}

/** @type {(typed: string, card: NewCard) => Child} */
const doubt = (typed, card) => [
  h("p", {}, `The card data has no card called "${typed}". Did you mean:`),
  div(
    "row",
    card.alike.map((name) => button(name, () => add(name))),
    button("Add it as a card of my own", () => addNew(typed, card), "quiet"),
  ),
];
