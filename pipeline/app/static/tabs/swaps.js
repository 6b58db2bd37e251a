// The swaps that make a second list of this one: the copies that go out, and those that come in.
/** @import { Child } from "../types.js" */
/** @import { Copies } from "./tuning.js" */

import { adder, group, iconButton, numberBox } from "../controls.js";
import { anyCardBox } from "../deck/any_card.js";
import { setCounts } from "../deck/card.js";
import { div, h, toast } from "../dom.js";
import { change, known, set, view } from "../view.js";

/** @param {string} name */
const held = (name) => known.deck?.cards.find((card) => card.name === name)?.count ?? 0;

/** @param {Copies[]} side */
const total = (side) => side.reduce((sum, { copies }) => sum + (typeof copies === "number" ? copies : 0), 0);

/** Gives the swaps that are in force. A card that the list no longer has stays in the form, and is left out here. */
export function swapsAsked() {
  const [out, { coming }] = [view.compare.out.filter(({ name }) => held(name)), view.compare];
  const isWrong =
    [...out, ...coming].some(({ copies }) => typeof copies !== "number" || copies < 1 || copies > 1000) ||
    out.some(({ name, copies }) => Number(copies) > held(name));
  return { out, coming, isWrong, gain: total(coming) - total(out) };
}

export function applySwaps() {
  const { out, coming } = swapsAsked();
  const counts = new Map([...out, ...coming].map(({ name }) => [name, held(name)]));
  for (const { name, copies } of out) counts.set(name, Number(counts.get(name)) - Number(copies));
  for (const { name, copies } of coming) counts.set(name, Number(counts.get(name)) + Number(copies));
  setCounts(Object.fromEntries(counts));
  change({ compare: { ...view.compare, out: [], coming: [] } }, true);
  const side = known.deck?.side.some(({ name, zone }) => zone === "sideboard" && counts.has(name));
  toast(`The deck has the swaps${side ? ", and its sideboard is as it was" : ""}. Back undoes that.`);
}

/** Adds a card to one side, with enough copies to even the two sides if it can. @type {(side: "out" | "coming", name: string) => void} */
function add(side, name) {
  const [cards, { gain }] = [view.compare[side], swapsAsked()];
  const copies = Math.max(1, side === "out" ? Math.min(gain, held(name)) : -gain);
  const place = cards.findIndex((each) => each.name === name);
  const more =
    place < 0 ? [...cards, { name, copies }] : cards.with(place, { name, copies: total([cards[place]]) + copies });
  set("compare", { [side]: more, swapping: true });
}

/** @type {(side: "out" | "coming") => Child} */
function rowsOf(side) {
  const cards = view.compare[side];
  const [isOut, verb] = side === "out" ? [true, "take out"] : [false, "put in"];
  return cards.map(({ name, copies }, place) => {
    const isGone = isOut && !held(name);
    const box = numberBox(
      `Copies of ${name} to ${verb}`,
      copies,
      (copies) => set("compare", { [side]: cards.with(place, { name, copies }) }),
      { least: 1, most: (isOut && held(name)) || 1000 },
    );
    return h(
      "div",
      { key: name, className: `swap ${isGone ? "gone" : ""}` },
      box,
      h(
        "span",
        { className: "named" },
        name,
        h("small", {}, isGone ? "not in the list now" : `${held(name)} in the list`),
      ),
      iconButton("×", `Do not ${verb} ${name}`, () => set("compare", { [side]: cards.toSpliced(place, 1) })),
    );
  });
}

export function swapsForm() {
  const gone = view.compare.out.map(({ name }) => name);
  const cards = (known.deck?.cards ?? []).filter(({ name, count }) => count && !gone.includes(name));
  const picker = adder(
    "Take a card out",
    cards.map(({ name }) => [name, name]),
    (name) => add("out", name),
  );
  const box = anyCardBox("Put a card in", (name) => add("coming", name));
  return div(
    "swaps",
    group("Take out", div("stack close", rowsOf("out"), div("row", picker))),
    group("Put in, from the list, the sideboard or the card data", div("stack close", rowsOf("coming"), box)),
  );
}
