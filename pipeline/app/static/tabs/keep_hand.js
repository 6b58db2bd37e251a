// The hand of Keep this?: how it is dealt, entered and mulliganed.
/** @import { KeepView, Opening } from "./verdicts.js" */
import { ask, faultOf } from "../api.js";
import { refresh, toast } from "../dom.js";
import { Live } from "../live.js";
import { causeAndRemedy } from "../result.js";
import { change, set, view } from "../view.js";

const UNTOUCHED = { thrown: [], fresh: [] };

/** The deal that fills an empty table, or replaces a dealt hand that the deck can no longer give. @type {Live<{hand: string[]}>} */
export const firstDeal = new Live();
firstDeal.onResult = ({ hand }) => change({ keep: { ...view.keep, ...UNTOUCHED, hand, from: "deal" } }, true);

/** The deal that the user asked for, while it is under way. @type {AbortController | null} */
let dealing = null;

export const isDealing = () => dealing !== null || firstDeal.busy;

/** Returns the number of redraws that were taken. Only a game that redraws has any. @param {Opening} opening */
export const depthOf = ({ mechanism }) => (mechanism === "redraw" ? view.keep.mulligans : 0);

/** Returns the hand's size after those redraws. There is none past the game's last mulligan. @param {Opening} opening */
export const sizeOf = (opening) => {
  const depth = depthOf(opening);
  return typeof depth === "number" ? opening.hands[depth] : undefined;
};

/** Returns the copies of each card that are left without those `out`. @type {(opening: Opening, out: string[]) => Map<string, number>} */
export function spareCopies({ cards }, out) {
  const spare = new Map(cards.map(({ name, copies }) => [name, copies]));
  for (const name of out) spare.set(name, (spare.get(name) ?? 0) - 1);
  return spare;
}

/** Returns the places of the hand's cards that the list has no copy for. A typed "blank" is the server's to judge. @param {Opening} opening */
export function strayPlaces(opening) {
  const { hand } = view.keep;
  /** @type {(name: string, place: number) => boolean} */
  const isStray = (name, place) => Number(spareCopies(opening, hand.slice(0, place + 1)).get(name)) < 0;
  return hand.flatMap((name, place) => (name !== "blank" && isStray(name, place) ? [place] : []));
}

/** Deals if there is need, and tells whether the hand is still to come. @param {Opening} opening */
export function followFirstDeal(opening) {
  const { hand, from, seat, deals } = view.keep;
  const size = sizeOf(opening);
  const fits = hand.length === size?.cards && Math.min(...spareCopies(opening, hand).values()) >= 0;
  const isDue = Boolean(size) && (from === "deal" ? !fits : from !== "user" && !hand.length);
  if (isDue) firstDeal.follow({ kind: "deal", deck: view.deck, seat, seed: deals, mulligans: depthOf(opening) });
  else firstDeal.clear();
  return isDue && firstDeal.state !== "done";
}

/** Asks the server for a hand. The old one stays until the new one is there. @type {(request: object, keys: Partial<KeepView>) => Promise<void>} */
async function deal(request, keys) {
  const [{ deck, keep }, own] = [view, new AbortController()];
  const seed = keep.deals + 1;
  dealing?.abort();
  dealing = own;
  refresh();
  try {
    /** @type {{hand: string[]}} */
    const { hand } = await ask({ kind: "deal", deck, seat: keep.seat, seed, ...request }, own.signal);
    if (view.deck === deck && view.keep === keep) set("keep", { hand, deals: seed, from: "deal", ...keys });
  } catch (error) {
    if (!own.signal.aborted) toast(causeAndRemedy(faultOf(error)));
  }
  if (dealing === own) dealing = null;
  refresh();
}

export const dealAnew = () => deal({}, { ...UNTOUCHED, mulligans: 0 });

export function redraw() {
  const mulligans = Number(view.keep.mulligans) + 1;
  return deal({ mulligans, hand: view.keep.hand }, { ...UNTOUCHED, mulligans });
}

/** @type {(opening: Opening, places: number[]) => Promise<void>} */
export function throwBack({ mechanism }, places) {
  const { hand } = view.keep;
  const thrown = mechanism === "swap" ? view.keep.thrown : [];
  const gone = mechanism === "swap" ? [...thrown, ...places.map((place) => hand[place])] : [];
  return deal({ hand, places, thrown }, { thrown: gone, fresh: places });
}

/** Tells whether the cards that came are there to stay, in a game that throws back single cards. @param {Opening} opening */
export function isFinal({ mechanism, swaps, judges_later_swaps }) {
  const { thrown, fresh } = view.keep;
  if (mechanism === "swap") return thrown.length >= swaps || (!judges_later_swaps && fresh.length > 0);
  return mechanism === "replace" && fresh.length > 0;
}

/** @param {string[]} hand */
export const enter = (hand) => set("keep", { hand, from: "user", fresh: [] });

/** Begins a hand of the user's own. @param {string[]} hand */
export const begin = (hand) => set("keep", { ...UNTOUCHED, hand, from: "user" });

/** Returns where these cards are in the hand. A typed "blank" stands for any blank. @type {(names: string[]) => number[]} */
export function placesOf(names) {
  /** @type {(string | null)[]} */
  const left = [...view.keep.hand];
  return names.flatMap((name) => {
    const place = left.indexOf(left.includes(name) || !name.startsWith("(blank") ? name : "blank");
    if (place >= 0) left[place] = null;
    return place < 0 ? [] : [place];
  });
}
