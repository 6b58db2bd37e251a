// The cards in which two lists differ: those that go out beside those that come in.
/** @import { Child } from "./types.js" */
/** @import { Difference } from "./tabs/tuning.js" */
import { div, h } from "./dom.js";

/** @type {Record<string, string>} */
const BLIND = { "acts on an opponent": "acts on an opponent, which is not scored", "not read": "not read in full" };

/** @type {(changes: Difference[], titles: [string, string]) => Child} */
export function differencesOf(changes, titles) {
  const sides = [-1, 1].map((sign) => changes.filter(({ first, second }) => sign * (second - first) > 0));
  const columns = sides.map(
    (side, place) =>
      side.length > 0 &&
      div(
        place ? "more" : "fewer",
        h("h3", {}, titles[place]),
        h("ul", { ariaLabel: titles[place] }, side.map(lineOf)),
      ),
  );
  return changes.length > 0 && div("differences", columns);
}

/** @param {Difference} change */
function lineOf({ name, zone, first, second, blind }) {
  const said = [zone !== "main" && zone, `${first} → ${second}`].filter(Boolean);
  return h(
    "li",
    {},
    h("b", {}, `${second > first ? "+" : "−"}${Math.abs(second - first)} `),
    h(
      "span",
      {},
      name ?? "blanks",
      " ",
      h("small", {}, said.join(" · ")),
      blind && h("small", { className: "blind" }, BLIND[blind] ?? blind),
    ),
  );
}
