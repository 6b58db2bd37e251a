// The view: all that the user has entered. It lives in the address, so links, Back and reload restore it.
/** @import { Catalog, Deck, DeckText, Question, View } from "./types.js" */
import { endTyping, refresh, toast, typedIn } from "./dom.js";

const FORMAT = 1;
const LONGEST_LINK = 1_000_000;

/** @type {(text: string, ruleset?: string | null) => DeckText} */
export const deckOf = (text, ruleset = null) => ({ text, ruleset, size: null, edits: [] });

/** @type {(keys?: Partial<Question>) => Question} */
export const questionOf = (keys) => ({
  ...{ goal: null, measure: null, turns: 5, mulligan: null, bottom: [], given: null, from_turn: 0, coin: false },
  ...{ start: null, play: null, take: [], discard: [], soonest: false, effort: 1, ...keys },
});

/** @returns {View} */
export const emptyView = () => ({
  format: FORMAT,
  tab: "check",
  deck: deckOf(""),
  question: questionOf(),
  spare: {
    ...{ goal: null, measure: null, wasMeasure: false, mulligan: null, costsMulligan: null, digging: null },
    ...{ play: [], take: [], discard: [], start: null },
  },
  how: { seat: "both", engine: "auto", trials: null, seed: 0 },
  costs: { mulligan: null },
  check: { opened: null },
  keep: { seat: "first", hand: [], thrown: [], mulligans: 0, deals: 0, from: "", fresh: [] },
  games: { seat: "first", deal: 0, game: 0, step: 1 },
  tune: { by: "question", vary: [], fill: [], reach: null, idea: null, changed: [], leader: null },
  compare: { by: "odds", other: null, swapping: false, out: [], coming: [] },
  sweep: { trials: "1000 10000 100000", iterations: 10, vary: [], fill: null },
});

export let view = emptyView();

/**
 * What the server has sent. `deck` is the last reading of the list.
 * `edition` rises when card data is downloaded.
 * @type {{catalog: Catalog, deck: Deck | null, edition: number}}
 */
export const known = { catalog: { rulesets: {}, mulligans: {}, examples: [] }, deck: null, edition: 0 };

export const cardNames = () => (known.deck?.cards ?? []).map((card) => card.name);

/** Tells whether the deck's game has a thing, by its word in service/page/offers.py. @param {string} thing */
export const gameHas = (thing) => known.deck?.offers.has.includes(thing) ?? false;

/** @type {Element | null} */
let lastEdited = null;

/**
 * Changes the view, and adds a step to the browser's history. A change that is `amended`, or that goes on typing in
 * the same box, replaces the last step.
 * @param {Partial<View>} keys
 */
export function change(keys, amended = false) {
  view = { ...view, ...keys };
  const control = typedIn();
  const typingOn = control !== null && control === lastEdited;
  const code = encode(view);
  history[amended || typingOn ? "replaceState" : "pushState"](view, "", code.length > LONGEST_LINK ? "/" : `#${code}`);
  if (!amended) lastEdited = control;
  refresh();
}

/**
 * @template {Exclude<keyof View, "format" | "tab">} Section
 * @param {Section} section
 * @param {Partial<View[Section]>} keys
 */
export const set = (section, keys) => change({ [section]: { ...view[section], ...keys } });

/** @param {View} view */
export function encode(view) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(view)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Returns the view of a link, or null. Keys that it lacks take their defaults, so later releases can add some. @type {(code: string) => View | null} */
export function decode(code) {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    const stored = JSON.parse(new TextDecoder().decode(bytes));
    return stored.format === FORMAT ? conformed(emptyView(), stored) : null;
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {T} usual
 * @param {unknown} stored
 * @returns {T}
 */
function conformed(usual, stored) {
  if (stored === undefined) return usual;
  const free = usual === null || (typeof usual === "number" && typeof stored === "string");
  if (!free && (stored === null || Object(stored).constructor !== Object(usual).constructor)) throw new TypeError();
  if (free || typeof usual !== "object" || Array.isArray(usual)) return /** @type {T} */ (stored);
  const entries = Object.entries(Object(usual)).map(([key, value]) => [key, conformed(value, Object(stored)[key])]);
  return Object.fromEntries(entries);
}

export function restore() {
  const code = location.hash.slice(1);
  const found = code ? decode(code) : (history.state ?? emptyView());
  if (!found) toast("This link is cut short, or is from a later release of deckodds.");
  [view, lastEdited] = [found ?? emptyView(), null];
  endTyping();
  refresh();
}
