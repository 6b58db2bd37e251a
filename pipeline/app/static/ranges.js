// Which cards, tags or roles vary, and between which counts.
/** @import { Child, DeckText, Range } from "./types.js" */
/** @import { Limit } from "./tabs/tuning.js" */
import { ask } from "./api.js";
import { adder, asChoices, group, iconButton, numberBox } from "./controls.js";
import { div, h } from "./dom.js";
import { Live } from "./live.js";
import { view } from "./view.js";

/** @type {Live<{limits: Limit[]}>} */
const live = new Live();
/** The last limits stand while an edit of the same list is read. @type {{text: string, limits: Limit[]} | null} */
let last = null;

/** Gives the limits of the cards, and then of their tags and roles. Call it only while the page is drawn. */
export function followLimits() {
  const { result, busy, fault } = live.follow({ kind: "limits", deck: view.deck });
  if (result) last = { text: view.deck.text, limits: result.limits };
  return { limits: last?.text === view.deck.text ? last.limits : null, busy, fault };
}

/** @type {(deck: DeckText) => Promise<{limits: Limit[]}>} */
export const askLimits = (deck) => ask({ kind: "limits", deck });

export const namesAndTags = () => (followLimits().limits ?? []).map((limit) => limit.name);

/** Returns the limit for a name, which a link may write in another case. @type {(name: string, limits: Limit[]) => Limit | undefined} */
export const limitOf = (name, limits) =>
  limits.find((each) => each.name === name) ?? limits.find((each) => each.name.toLowerCase() === name.toLowerCase());

/** Returns the range as it is searched. @type {(range: Range, limit: Limit) => Range} */
export function withinLimit({ name, low, high, limited }, { most }) {
  /** @param {Range["low"]} count */
  const cut = (count) => (limited && most !== null && typeof count === "number" ? Math.min(count, most) : count);
  return { name, low: cut(low), high: cut(high) };
}

/** @param {Range} range */
export const isInOrder = ({ low, high }) => typeof low === "number" && typeof high === "number" && low <= high;

/**
 * @param {Range[]} ranges
 * @param {(ranges: Range[]) => void} set
 * @param {{limited?: boolean, taken?: string[], more?: Child}} [options]
 *   `limited` holds the ranges to the game's limits, `taken` are names not to offer, and `more` stands by the picker.
 */
export function rangesForm(ranges, set, { limited = false, taken = [], more } = {}) {
  const { limits, busy } = followLimits();
  const mark = limited ? { limited } : {};
  const rows = ranges.map((range, place) => {
    const { name, low, high } = range;
    const limit = limits && limitOf(name, limits);
    /** @type {(keys: Partial<Range>) => void} */
    const edit = (keys) => set(ranges.with(place, { ...range, ...keys, ...mark }));
    const isGone = Boolean(limits && !limit && name !== "size");
    return h(
      "div",
      { key: name, className: `range ${isGone ? "gone" : ""}` },
      h(
        "span",
        { className: "named" },
        name,
        h("small", {}, isGone ? "not in the list now" : limit && standing(limit)),
      ),
      numberBox(`Fewest copies of ${name}`, low, (low) => edit({ low })),
      h("span", {}, "to"),
      numberBox(`Most copies of ${name}`, high, (high) => edit({ high }), { wrong: mistakeIn(range, limit) }),
      iconButton("×", `Do not vary ${name}`, () => set(ranges.toSpliced(place, 1))),
    );
  });
  /** @param {string} name */
  const add = (name) => {
    const { low = 0, high = 0 } = limitOf(name, limits ?? []) ?? {};
    set([...ranges, { name, low, high, ...mark }]);
  };
  const used = [...taken, ...ranges.map((range) => range.name)];
  const others = asChoices(namesAndTags().filter((name) => !used.includes(name)));
  return group(
    "Cards that vary",
    h(
      "div",
      { className: "stack close", ariaBusy: String(busy) },
      div("ranges", rows),
      div("row", adder("Vary a card", others, add, "+ Vary a card, tag or role"), more),
    ),
  );
}

/** @param {Limit} limit */
const standing = ({ copies, most, cards }) =>
  `${copies} now${cards.length > 1 ? `, of ${cards.length} cards` : ""}${most === null ? "" : `, at most ${most}`}`;

/** @type {(range: Range, limit: Limit | null | undefined) => string | false} */
function mistakeIn({ low, high, limited }, limit) {
  if (Number(low) > Number(high)) return "Put the lower number first.";
  const most = limit?.most ?? Infinity;
  return Number(high) > most && `The game allows ${most}${limited ? ", so no more are tried" : ""}.`;
}
