// "Should I keep this?": the best choice for a hand that is picked or dealt.
/** @import { Child, Tab } from "../types.js" */
/** @import { Advice } from "./verdicts.js" */
import { ask, faultOf } from "../api.js";
import { button, cardList, labelled, numberBox, picker, SEATS } from "../controls.js";
import { div, h, hint, toast } from "../dom.js";
import { Live } from "../live.js";
import { drawable, questionAsked, questionSummary } from "../question.js";
import { capital, resultOf } from "../result.js";
import { known, set, view } from "../view.js";

/** @type {Live<Advice>} */
const live = new Live();

/** @type {Tab} */
export const keepTab = {
  draw() {
    const { seat, hand, thrown, mulligans } = view.keep;
    const lacking = hand.length && mulligans === 0 ? (known.deck?.hand[seat] ?? 0) - hand.length : 0;
    const taken = known.deck?.mulligan === "swap" ? { thrown } : { mulligans };
    if (lacking > 0) live.clear(`Add ${lacking} more to the hand.`);
    else live.follow({ kind: "advise", deck: view.deck, question: questionAsked(), seat, hand, ...taken });
    return [div("card stack", questionSummary(), handForm()), live.show(adviceOf)];
  },
};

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
  if (!advice.results[0].options?.length) return resultOf(advice);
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
