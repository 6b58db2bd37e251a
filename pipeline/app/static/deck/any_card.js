// A box that finds a card in the list, beside it, or in the card data.
/** @import { Drawn } from "../types.js" */

import { ask, faultOf } from "../api.js";
import { among, nameBox } from "../combobox.js";
import { h, refresh, toast } from "../dom.js";
import { causeAndRemedy } from "../result.js";
import { cardNames, known, view } from "../view.js";
import { completeName } from "./adding.js";

const SPARE = ["sideboard", "market", "maybeboard"];

let looking = 0;

const spareCards = () => (known.deck?.side ?? []).filter(({ zone = "" }) => SPARE.includes(zone));

/** @type {(typed: string, signal: AbortSignal) => Promise<string[]>} */
async function complete(typed, signal) {
  const own = await among([...spareCards().map((card) => card.name), ...cardNames()])(typed, signal);
  return [...new Set([...own, ...(await completeName(typed, signal))])];
}

/** @param {string} name */
function withItsPlace(name) {
  const place = spareCards().find((card) => card.name === name)?.zone ?? (cardNames().includes(name) && "in the list");
  return [name, place && h("small", { className: "found-in" }, place)];
}

/**
 * `take` gets the name that the list knows the card by, or else the name to look it up by.
 * @type {(name: string, take: (name: string) => void | Promise<void>) => Drawn}
 */
export function anyCardBox(name, take) {
  /** @param {string} typed */
  const find = async (typed) => {
    const { deck } = view;
    looking += 1;
    try {
      /** @type {{name: string, is_new: boolean}} */
      const card = await ask({ kind: "new_card", deck, typed });
      if (view.deck.text === deck.text) await take(card.is_new ? typed : card.name);
    } catch (error) {
      toast(causeAndRemedy(faultOf(error)));
    } finally {
      looking -= 1;
      refresh();
    }
  };
  const box = nameBox(name, complete, find, { show: withItsPlace });
  return h("div", { className: "any-card", ariaBusy: String(looking > 0) }, box);
}
