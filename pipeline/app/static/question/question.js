// The question that the tabs share: the user's own, or else the deck's aim.
/** @import { Aim, Question } from "../types.js" */

import { button, group } from "../controls.js";
import { editOf } from "../deck/card.js";
import { div, h, hint } from "../dom.js";
import { Live } from "../live.js";
import { capital } from "../result.js";
import { cardNames, change, known, view } from "../view.js";
import { isUnfinished, quote } from "./blocks.js";
import { readingOf } from "./rule.js";

export const drawable = () => [...cardNames(), ...(known.deck?.blanks ? ["blank"] : [])];

export const hasQuestion = () => Boolean((view.question.goal ?? view.question.measure)?.trim());

/** Returns the rule, or null if it is empty. @type {(rule: string | null) => string | null} */
export const ruleOrNone = (rule) => (rule?.trim() ? rule : null);

/** Returns the question for a request. One with no keys stands for the deck's aim. @returns {Partial<Question>} */
export function questionAsked() {
  if (!hasQuestion()) return {};
  const { mulligan, given, bottom, play, take, discard } = view.question;
  const lists = {
    bottom: bottom.filter(ruleOrNone),
    take: take.filter(ruleOrNone),
    discard: discard.filter(ruleOrNone),
  };
  const rules = { mulligan: ruleOrNone(mulligan), given: ruleOrNone(given), play: play?.filter(ruleOrNone) ?? null };
  return { ...view.question, ...lists, ...rules };
}

/** Tells whether a rule of the question still has a card or a number to be chosen. */
export function hasGaps() {
  const { goal, measure, mulligan, given, bottom = [], play, take = [], discard = [] } = questionAsked();
  return [goal, measure, mulligan, given, ...bottom, ...(play ?? []), ...take, ...discard].some((rule) =>
    isUnfinished(rule ?? null),
  );
}

/** Sets the question aside, so that it can be taken up again. */
export function useAim() {
  const { goal, measure } = view.question;
  const spare = { ...view.spare, ...(goal === null ? { measure } : { goal }), wasMeasure: goal === null };
  change({ question: { ...view.question, goal: null, measure: null }, spare });
}

/** @type {Live<Aim>} */
const aim = new Live();

/** Asks for the deck's aim. Call it only while the page is drawn, and only where the aim is shown. */
export const followAim = () => aim.follow({ kind: "aim", deck: view.deck });

export function aimInWords() {
  const { result, fault, busy } = followAim();
  const said = result
    ? `${capital(result.words)}, up to turn ${result.question.turns}.`
    : "Finding what this deck plays for…";
  return h("p", { className: "asked", ariaBusy: String(busy) }, fault ? "This deck has no usual aim yet." : said);
}

/** Warns of the cards that the question names, and whose count was edited down to none. */
export function emptiedCards() {
  const rule = (view.question.goal ?? view.question.measure ?? "").toLowerCase();
  const names = cardNames().filter((name) => editOf(name).count === 0 && rule.includes(quote(name).toLowerCase()));
  const said = `The question names ${new Intl.ListFormat("en").format(names)}, of which the list now has no copies.`;
  return names.length > 0 && div("notice warning", said);
}

/** Says what the tab's answer is about. */
export function questionSummary() {
  const edit = button("Change", () => change({ tab: "odds" }));
  if (!hasQuestion()) return div("summary", group("The deck's aim", div("row spread", aimInWords(), edit)));
  const { goal, measure, turns } = view.question;
  const sentence = readingOf(goal ?? measure ?? "", measure !== null)?.sentence;
  const said = sentence ? `${measure === null ? "At" : "Up to"} turn ${turns}, ${sentence}.` : (goal ?? measure);
  const row = div("row spread", h("p", { className: "asked" }, said), edit);
  return div(
    "summary",
    group("The question", row, div("row spread", otherKeys(), button("Use the deck's aim", useAim, "quiet"))),
    emptiedCards(),
  );
}

/** Says what else shapes the answer, and is set out of sight under Odds. */
function otherKeys() {
  const { mulligan, bottom, play, given, start, from_turn, coin, soonest } = questionAsked();
  const said = [
    mulligan && "a mulligan",
    bottom?.length && "rules for what goes under",
    play && "the cards played",
    soonest && "the soonest turn as the score",
    given && "only some games",
    start && `a start on turn ${start.turn}`,
    from_turn !== 0 && `turn ${from_turn} as the first that is asked`,
    coin && "a turn less going second",
  ].filter(Boolean);
  return hint(said.length > 0 && `With ${said.join("; ")}.`);
}
