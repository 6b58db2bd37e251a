// Which cards or tags vary, and between which counts.
/** @import { Range } from "./types.js" */
import { adder, asChoices, group, iconButton, numberBox } from "./controls.js";
import { div, h } from "./dom.js";
import { cardNames, known } from "./view.js";

/** The cards' names, then their tags. */
export function namesAndTags() {
  const names = cardNames().map((name) => name.toLowerCase());
  const tags = new Set(known.deck?.cards.flatMap((card) => card.tags));
  return [...cardNames(), ...[...tags].filter((tag) => !names.includes(tag)).sort()];
}

/** @param {string} name of a card, or else a tag */
function copiesOf(name) {
  const cards = known.deck?.cards ?? [];
  const tagged = cards.reduce((sum, card) => sum + (card.tags.includes(name) ? card.count : 0), 0);
  return cards.find((card) => card.name === name)?.count ?? tagged;
}

/**
 * @param {Range[]} ranges
 * @param {(ranges: Range[]) => void} set
 */
export function rangesForm(ranges, set) {
  const rows = ranges.map(({ name, low, high }, place) => {
    /** @type {(keys: Partial<Range>) => void} */
    const edit = (keys) => set(ranges.with(place, { ...ranges[place], ...keys }));
    return div(
      "row range",
      h("span", {}, name),
      numberBox(`Fewest copies of ${name}`, low, (low) => edit({ low })),
      "to",
      numberBox(`Most copies of ${name}`, high, (high) => edit({ high })),
      iconButton("×", `Do not vary ${name}`, () => set(ranges.toSpliced(place, 1))),
    );
  });
  /** @param {string} name */
  const add = (name) => {
    const count = copiesOf(name);
    set([...ranges, { name, low: Math.max(0, count - 2), high: count > 4 ? count + 2 : Math.max(count, 2) }]);
  };
  const others = namesAndTags().filter((name) => !ranges.some((range) => range.name === name));
  return group("Cards that vary", div("stack close", rows, div("row", adder("Vary a card", asChoices(others), add))));
}
