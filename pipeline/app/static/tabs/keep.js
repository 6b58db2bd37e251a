// "Should I keep this?": the best choice for a hand that is picked or dealt.
/** @import { Advice, Child, Tab } from "../types.js" */
import { ask, faultOf } from "../api.js";
import { button, cardList, labelled, numberBox, picker, SEATS } from "../controls.js";
import { div, h, hint, region, toast } from "../dom.js";
import { Live } from "../live.js";
import { drawable, hasQuestion, offered, questionSummary } from "../question.js";
import { capital, resultOf } from "../result.js";
import { known, set, view } from "../view.js";
import { NO_QUESTION } from "./odds.js";

/** @returns {Tab} */
export function keepTab() {
  const [summary, live] = [questionSummary(), new Live(adviceOf)];
  const form = region("stack", () => [view.keep, offered()], handForm);
  const update = () => {
    summary.update();
    form.update();
    const { seat, hand, thrown, mulligans } = view.keep;
    const lacking = hand.length && mulligans === 0 ? (known.deck?.hand[seat] ?? 0) - hand.length : 0;
    const taken = known.deck?.mulligan === "swap" ? { thrown } : { mulligans };
    if (!hasQuestion()) live.clear(NO_QUESTION);
    else if (lacking > 0) live.clear(`Add ${lacking} more to the hand.`);
    else live.follow({ kind: "advise", deck: view.deck, question: view.question, seat, hand, ...taken });
  };
  const element = div("stack", div("card stack", summary.element, form.element), live.element);
  return { element, update, rest: () => live.rest() };
}

function handForm() {
  const { seat, hand, thrown, mulligans } = view.keep;
  const mechanism = known.deck?.mulligan;
  return [
    div(
      "row fields",
      labelled(picker("Seat", seat, SEATS, (seat) => set("keep", { seat }))),
      (mechanism === "redraw" || mulligans !== 0) &&
        labelled(numberBox("Mulligans taken", mulligans, (mulligans) => set("keep", { mulligans }))),
      button("Deal a hand", deal, "primary"),
      hand.length > 0 && button("Clear", () => set("keep", { hand: [], thrown: [] })),
    ),
    div(
      "hand",
      cardList("Hand", hand, drawable(), (hand) => set("keep", { hand })),
    ),
    mechanism === "swap" && cardList("Swapped away", thrown, drawable(), (thrown) => set("keep", { thrown })),
    !hand.length && hint("Deal a hand or pick its cards. Until then, here is a guide to every hand."),
  ];
}

async function deal() {
  const { deck, keep } = view;
  try {
    /** @type {{hand: string[]}} */
    const { hand } = await ask({ kind: "deal", deck, seat: keep.seat, seed: keep.deals });
    if (view.deck === deck && view.keep === keep)
      set("keep", { hand, thrown: [], mulligans: 0, deals: keep.deals + 1 });
  } catch (error) {
    toast(`${capital(faultOf(error).cause)} ${faultOf(error).remedy}`);
  }
}

/** @type {(advice: Advice) => Child} */
function adviceOf(advice) {
  if (!advice.results[0].options) return resultOf(advice);
  const [{ rows, header }] = advice.tables;
  const [[choice, odds], next] = rows;
  const [figure, unit] = header[1] === "odds" ? ["Odds", " points"] : ["Total", ""];
  const gain =
    next && (Number(next[2]) ? `It gains ${next[2]}${unit} over “${next[0]}”.` : `“${capital(next[0])}” is as good.`);
  const isLearned = advice.results[0].lower_bound;
  const best = div(
    "card",
    h("span", {}, isLearned ? "The best of the choices tried" : "The best choice"),
    h("b", {}, capital(choice)),
    h("small", {}, `${figure} ${odds}, ${isLearned ? "simulated" : "exact"}. `, gain),
  );
  return [h("div", { className: "headline", role: "status" }, best), resultOf(advice)];
}
