// The question that verdicts are for: one that the user wrote, and else the deck's aim.
// A line of Check that was only opened under Odds is not one that the user wrote.
/** @import { Question } from "../types.js" */
import { button, group } from "../controls.js";
import { div, hint } from "../dom.js";
import { change, set, view } from "../view.js";
import { aimInWords, hasQuestion, questionAsked, questionSummary } from "./question.js";

const isOnlyOpened = () => hasQuestion() && (view.question.goal ?? view.question.measure) === view.check.opened;

export const isWritten = () => hasQuestion() && !isOnlyOpened();

/** @returns {Partial<Question>} */
export const writtenQuestion = () => (isWritten() ? questionAsked() : {});

export function writtenSummary() {
  if (!isOnlyOpened()) return questionSummary();
  const edit = button("Change", () => change({ tab: "odds" }));
  const take = button("Use that question", () => set("check", { opened: null }), "quiet");
  const other = div("row spread", hint("The question under Odds is a line that you opened from Check."), take);
  return div("summary", group("The deck's aim", div("row spread", aimInWords(), edit), other));
}
