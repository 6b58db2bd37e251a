// Seeks the counts that score best, and applies them.
/** @import { Child, Tab } from "../types.js" */
/** @import { Tuning } from "./tuning.js" */
/** @import { Choice } from "../controls.js" */
import { setCounts } from "../card.js";
import { button, cardList, labelled, numberBox, orNone, picker } from "../controls.js";
import { div, hint, toast } from "../dom.js";
import { Live } from "../live.js";
import { questionAsked, questionSummary } from "../question.js";
import { namesAndTags, rangesForm } from "../ranges.js";
import { resultOf } from "../result.js";
import { change, known, set, view } from "../view.js";

/** @type {Live<Tuning>} */
const live = new Live();

function offer() {
  const { by, ...keys } = view.tune;
  const question = by === "costs" ? null : questionAsked();
  if (question && !keys.vary.length) return live.clear("Choose the cards whose counts may change.");
  return live.offer({ kind: "tune", deck: view.deck, question, how: view.how, ...keys }, "Find the best list");
}

/** @type {Tab} */
export const tuneTab = {
  draw: () => [div("card stack", view.tune.by !== "costs" && questionSummary(), tuneForm()), offer().show(tuningOf)],
  behind: offer,
};

function tuneForm() {
  const { by, fill, reach } = view.tune;
  /** @type {Choice[]} */
  const scores = [["question", "The question"]];
  if (known.deck?.has_sources) scores.push(["costs", "Paying the costs on curve"]);
  return [
    div(
      "row fields",
      labelled(picker("Score by", by, scores, (by) => set("tune", { by }))),
      labelled(
        numberBox("Or the fewest copies that reach (%)", reach, (reach) => set("tune", { reach: orNone(reach) }), {
          most: 100,
          whole: false,
        }),
      ),
    ),
    rangesForm(view.tune.vary, (vary) => set("tune", { vary })),
    cardList(
      "Cards that give way",
      fill,
      namesAndTags().filter((name) => !fill.includes(name)),
      (fill) => set("tune", { fill }),
    ),
    hint(
      "The deck keeps its size. If none gives way the blanks do, and with no blanks the varied cards trade among themselves.",
      by === "costs" && " If none varies, the basic lands or Sigils do. No mulligan is taken.",
    ),
  ];
}

/** @type {(tuning: Tuning) => Child} */
function tuningOf(tuning) {
  const changed = Object.entries(tuning.best.cards).filter(
    ([name, count]) => known.deck?.cards.find((card) => card.name === name)?.count !== count,
  );
  const apply = () => {
    const other = view.deck;
    setCounts(Object.fromEntries(changed));
    const compare = () => change({ tab: "compare", compare: { ...view.compare, other } });
    toast("The deck has the new counts. Back undoes that. ", button("Compare with the old list", compare));
  };
  const said = changed.map(([name, count]) => `${count} ${name}`).join(", ");
  return resultOf(tuning, changed.length > 0 && div("row", button("Apply", apply, "primary"), hint(said)));
}
