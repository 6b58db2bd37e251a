// The question's form: what is asked, the mulligan, and the turn and seat.
/** @import { Question } from "../types.js" */
/** @import { Choice } from "../controls.js" */

import { adder, asChoices, button, labelled, numberBox, picker, SEATS, tick } from "../controls.js";
import { div, h, hint, toast } from "../dom.js";
import { titled } from "../paste.js";
import { change, gameHas, known, questionOf, set, view } from "../view.js";
import { needsOf } from "./blocks.js";
import { engineFold, questionFolds } from "./folds.js";
import { aimInWords, followAim, hasQuestion, useAim } from "./question.js";
import { read, readingOf, ruleEditor } from "./rule.js";
import { digging, templatesFor } from "./templates.js";

const MOST_TURNS = 200;

export function questionForm() {
  const isOwn = hasQuestion();
  return div(
    "card form stack",
    heading(isOwn),
    asked(isOwn),
    isOwn && mulliganForm("question"),
    when(isOwn),
    div("folds", isOwn && questionFolds(), engineFold(isOwn)),
  );
}

/** @param {boolean} isOwn */
function heading(isOwn) {
  if (isOwn) return div("row spread", h("h3", {}, "Your question"), button("Use the deck's aim", useAim, "quiet"));
  const { result } = followAim();
  const key = view.spare.wasMeasure ? "measure" : "goal";
  const takeUp = () => set("question", { goal: null, measure: null, [key]: view.spare[key] });
  return div(
    "row spread",
    div("aim", h("h3", {}, "The deck's aim"), aimInWords()),
    view.spare[key] && button("Back to my question", takeUp, "quiet"),
    result && button("Start from the aim", () => replaceQuestion(result.question, "the deck's aim")),
  );
}

/** @type {(keys: Partial<Question>, source: string) => void} */
function replaceQuestion(keys, source) {
  const { question, spare } = view;
  const undo = () => {
    change({ question, spare });
    toast();
  };
  if (hasQuestion()) toast(`The question is now ${source}. `, button("Undo", undo));
  const isDigging = [[], ...needs().map((need) => [need])].some((each) => keys.mulligan === digging(each));
  change({ question: questionOf(keys), spare: { ...spare, digging: isDigging ? (keys.mulligan ?? null) : null } });
}

function needs() {
  const { goal, measure } = view.question;
  return needsOf(readingOf(goal ?? measure ?? "", measure !== null)?.block ?? null);
}

/** Sets the goal or measure. A mulligan rule that the page wrote from the goal follows it, until the user edits it. @type {(key: "goal" | "measure", text: string) => Promise<void>} */
async function setAsked(key, text) {
  set("question", { [key]: text });
  const follows = () => view.question.mulligan !== null && view.question.mulligan === view.spare.digging;
  if (!follows()) return;
  const { block, fault } = await read(text, key === "measure");
  if (fault || !follows() || view.question[key] !== text) return;
  const mulligan = digging(needsOf(block));
  change({ question: { ...view.question, mulligan }, spare: { ...view.spare, digging: mulligan } }, true);
}

/** @param {boolean} isOwn */
function asked(isOwn) {
  const { goal, measure } = view.question;
  const key = measure === null ? "goal" : "measure";
  const templates = known.deck ? templatesFor(known.deck, needs()) : {};
  /** @type {Choice[]} */
  const kinds = [
    ["goal", "The odds that"],
    ["measure", "How many"],
  ];
  /** @param {string} to */
  const switchTo = (to) => {
    const usual = to === "goal" ? templates["Draw a card"]?.goal : templates["How many will I see?"]?.measure;
    const text = (to === "goal" ? view.spare.goal : view.spare.measure) || (isOwn && usual) || "";
    const question = { ...view.question, goal: null, measure: null, [to]: text };
    change({ question, spare: { ...view.spare, [key]: view.question[key] || view.spare[key] } });
  };
  /** @param {string} name */
  const use = (name) => replaceQuestion(templates[name], `“${name}”`);
  const about =
    key === "goal"
      ? { name: "Goal", lead: "Count a game once" }
      : { name: "Measure", lead: "Measure", word: "count", measure: true };
  return div(
    "part",
    div(
      "row spread",
      div(
        "row",
        !isOwn && hint("Or ask your own:"),
        picker("Kind of question", key, kinds, switchTo, { className: "strong" }),
      ),
      div("row", adder("Template", asChoices(Object.keys(templates)), use, "Start from a template…")),
    ),
    ruleEditor(about, goal ?? measure ?? "", (text) => setAsked(key, text)),
  );
}

/** Draws the choice of mulligan. The costs have no goal, so they have no best mulligan. @param {"question" | "costs"} section */
export function mulliganForm(section) {
  const { mulligan } = view[section];
  if (!gameHas("mulligan") && mulligan === null) return null;
  const [single, ofQuestion] = [gameHas("kept"), section === "question"];
  const isNamed = ["best", "auto", ...Object.keys(known.catalog.mulligans)].includes(mulligan ?? "");
  const way = mulligan === null ? "" : isNamed ? mulligan : "rule";
  /** @type {Choice[]} */
  const ways = [
    ["", "Never mulligan"],
    ["rule", "Mulligan by my rule"],
  ];
  if (ofQuestion) ways.push(["best", "The best mulligan"], ["auto", "An automatic mulligan"]);
  for (const name of known.deck?.offers.mulligans ?? []) ways.push([name, titled(name)]);
  const spareKey = ofQuestion ? "mulligan" : "costsMulligan";
  /** @param {string} to */
  const choose = (to) => {
    const spare = { ...view.spare };
    if (way === "rule") spare[spareKey] = ofQuestion && mulligan === spare.digging ? null : mulligan;
    const isNew = to === "rule" && !spare[spareKey];
    const rule = spare[spareKey] || (ofQuestion ? digging(needs()) : "");
    if (isNew && ofQuestion) spare.digging = rule;
    change({ [section]: { ...view[section], mulligan: to === "rule" ? rule : to || null }, spare });
  };
  const about = {
    name: "Mulligan rule",
    lead: single ? "Throw a card back if" : "Redraw the hand if",
    word: single ? "card" : "count",
  };
  const choice = picker("Mulligan", way, ways, choose, { className: "strong", field: "mulligan" });
  return h(
    "div",
    { key: section, className: "part" },
    div("row", choice, isNamed && hint(known.catalog.mulligans[way])),
    way === "rule" && ruleEditor(about, mulligan ?? "", (mulligan) => set(section, { mulligan })),
  );
}

/** @param {boolean} isOwn */
function when(isOwn) {
  const { turns, coin, play } = view.question;
  /** @type {Choice[]} */
  const seats = [["both", "Both"], ...SEATS, ["random", "At random"]];
  const hasCoin = isOwn && (coin || (gameHas("coin") && play === null));
  return div(
    "part row fields",
    isOwn &&
      labelled(
        numberBox("Last turn", turns, (turns) => set("question", { turns }), { most: MOST_TURNS, field: "turns" }),
      ),
    labelled(picker("Seat", view.how.seat, seats, (seat) => set("how", { seat }), { field: "seat" })),
    hasCoin && tick("Going second stops a turn earlier (the Coin)", coin, (coin) => set("question", { coin })),
  );
}
