// "Should I keep this?": a hand that is dealt or entered, its verdict, and the hands that its mulligans lead to.
/** @import { Child, Drawn, Result, Tab } from "../types.js" */
/** @import { Advice, Opening } from "./verdicts.js" */
import { among, nameBox } from "../combobox.js";
import { button, cardList, iconButton, labelled, numberBox, picker, SEATS } from "../controls.js";
import { openCard } from "../deck/editor.js";
import { div, h, having, hint } from "../dom.js";
import { Live } from "../live.js";
import { hasGaps } from "../question/question.js";
import { isWritten, writtenQuestion, writtenSummary } from "../question/written.js";
import { faultNotice, resultOf } from "../result.js";
import { tile, tiles } from "../tiles.js";
import { set, view } from "../view.js";
import {
  begin,
  dealAnew,
  depthOf,
  enter,
  firstDeal,
  followFirstDeal,
  isDealing,
  isFinal,
  placesOf,
  redraw,
  sizeOf,
  spareCopies,
  strayPlaces,
  throwBack,
} from "./keep_hand.js";
import { banner, choicesOf, finalOf, verdictOf } from "./keep_verdict.js";

/** @type {Live<Opening>} */
const table = new Live();
/** @type {Live<Advice>} */
const live = new Live();
/** @type {Live<Result>} */
const guide = new Live();

/** The last reading of this list. It keeps the hand on the page while an edit is read. @type {{text: string, opening: Opening} | null} */
let last = null;
/** The cards that the user has marked to throw back, in place of those advised. @type {{keep: object, places: number[]} | null} */
let marked = null;
let isGuideOpen = false;
/** What each key does, as the page was last drawn. @type {Record<string, (() => unknown) | null>} */
let keys = {};

/** @type {Tab} */
export const keepTab = {
  draw() {
    const { result, fault } = table.follow({ kind: "opening", deck: view.deck, seat: view.keep.seat });
    if (result) last = { text: view.deck.text, opening: result };
    const opening = !fault && last?.text === view.deck.text && last.opening;
    keys = {};
    const waiting = fault ? [seatPicker(), faultNotice(fault)] : banner("waiting", "Shuffling…");
    const body = opening ? handOn(opening, Boolean(result)) : waiting;
    const about = { className: "steady stack keeping", ariaBusy: String(table.busy || isDealing()) };
    return h("div", about, div("card", writtenSummary()), body);
  },
};

/** @type {(opening: Opening, isRead: boolean) => Child} */
function handOn(opening, isRead) {
  const { seat, hand, thrown } = view.keep;
  const [size, isDue] = [sizeOf(opening), !isRead || followFirstDeal(opening)];
  const lacking = size ? size.cards - hand.length : 0;
  const strays = isDue ? [] : strayPlaces(opening);
  const [isWhole, isOver] = [Boolean(size) && !isDue && lacking === 0 && !strays.length, isFinal(opening)];
  const isOpen = isWritten() && hasGaps();
  const isJudged = !isOver || (opening.mechanism === "replace" && !opening.goes_under);
  const taken = opening.mechanism === "swap" ? { thrown } : { mulligans: depthOf(opening) };
  const asking = { kind: "advise", deck: view.deck, question: writtenQuestion(), seat };
  if (isWhole && isJudged && !isOpen) live.follow({ ...asking, hand, ...taken });
  else live.clear();
  const advice = isOver ? null : live.result;
  const fault = firstDeal.fault ?? (isOver ? null : live.fault);
  const going = goingBack(opening, advice);

  function said() {
    if (!size) return banner("waiting", "No such hand", "Mend the mulligans taken, or deal a hand.");
    if (isDue) return banner("waiting", firstDeal.fault ? "No hand was dealt" : "Shuffling…");
    if (strays.length) return banner("waiting", "The list has changed", "Remove the marked cards, or deal a hand.");
    if (lacking > 0) return banner("waiting", "Your own hand", `Add ${lacking} more to the hand.`);
    if (lacking < 0) return banner("waiting", "Your own hand", `Take ${-lacking} out of the hand.`);
    if (isOver) return finalOf(live.result);
    if (isOpen) return banner("waiting", "No verdict yet", "Finish the question under Odds, or use the deck's aim.");
    if (advice) return verdictOf(advice);
    const why = "The first verdict on a deck takes some seconds, and the next come quicker.";
    return live.busy ? banner("waiting", "Weighing the hand…", why) : banner("waiting", "No verdict yet");
  }

  return [
    toolbar(opening, isWhole && !isOver, going),
    said(),
    fault && faultNotice(fault),
    handOf(opening, advice, isWhole && !isOver ? going : null, strays),
    ownCards(opening, lacking > 0 && !isDue),
    isOver || live.fault ? h("div", { ariaBusy: String(live.busy) }) : live.show(choicesOf),
    opening.mechanism !== "none" && guideFold({ ...asking, mulligans: depthOf(opening) }),
  ];
}

/** Returns the places of the cards that a mulligan would throw back now. @type {(opening: Opening, advice: Advice | null) => number[]} */
function goingBack({ mechanism, judges_later_swaps }, advice) {
  if (marked?.keep === view.keep) return marked.places;
  const advised = placesOf(advice?.results[0].throw_back ?? []);
  return mechanism === "swap" && judges_later_swaps ? advised.slice(0, 1) : advised;
}

const seatPicker = () => labelled(picker("Seat", view.keep.seat, SEATS, (seat) => set("keep", { seat })));

/** Draws a button with a shortcut key. It stays when it cannot act, and so keeps the focus. @type {(text: string, key: string, act: (() => unknown) | null, className?: string) => Drawn} */
function keyed(text, key, act, className = "") {
  keys[key.toLowerCase()] = act;
  const sign = h("kbd", { ariaHidden: "true" }, key);
  return having(
    button([text, sign], () => act?.(), className),
    { ariaDisabled: String(!act), "aria-keyshortcuts": key },
  );
}

/** @type {(opening: Opening, canAct: boolean, going: number[]) => Drawn} */
function toolbar(opening, canAct, going) {
  const { mechanism, hands, swaps } = opening;
  const { mulligans, thrown } = view.keep;
  const isRedraw = mechanism === "redraw";
  const next = isRedraw ? hands[Number(mulligans) + 1] : undefined;
  const can = canAct && !isDealing() && (isRedraw ? next : going.length > 0);
  const act = can ? (isRedraw ? redraw : () => throwBack(opening, going)) : null;
  const cards = `${going.length} card${going.length === 1 ? "" : "s"}`;
  const kept = next && next.cards - next.under;
  const how = isRedraw
    ? kept === hands[0].cards
      ? " (free)"
      : kept && ` to ${kept}`
    : canAct && going.length && ` ${cards}`;
  const taken = numberBox("Mulligans taken", mulligans, (mulligans) => set("keep", { mulligans }), {
    most: hands.length - 1,
  });
  return div(
    "row fields",
    keyed("Deal a hand", "N", dealAnew, "primary"),
    mechanism !== "none" && keyed(`Mulligan${how || ""}`, "M", act),
    mechanism === "swap" &&
      h("span", { className: "hint left" }, `${Math.max(0, swaps - thrown.length)} of ${swaps} swaps left`),
    div("row fields settings", seatPicker(), isRedraw && labelled(taken)),
  );
}

/** `going` is null where no card can be thrown back now. @type {(opening: Opening, advice: Advice | null, going: number[] | null, strays: number[]) => Drawn} */
function handOf(opening, advice, going, strays) {
  const { hand, fresh } = view.keep;
  const [result] = advice?.results ?? [];
  const isKept = result && result.verdict !== "mulligan";
  /** @type {[string, number[]][]} */
  const badges = [
    ["Not in the list now", strays],
    ["Put under", placesOf(isKept ? result.put_under : [])],
    [opening.mechanism === "swap" ? "Swap" : "Throw back", placesOf(result?.throw_back ?? [])],
    ["Start with it", placesOf(result?.start_with ? [result.start_with] : [])],
  ];
  const canMark = going && (opening.mechanism === "replace" || opening.mechanism === "swap");
  const held = hand.map((name, place) => {
    const face = opening.cards.find((card) => card.name === name) ?? { name };
    const unread = having(
      button("Not read in full", () => openCard(name), "name"),
      { ariaLabel: `Not read in full: edit ${name}` },
    );
    const remove = iconButton("×", `Remove ${name}`, () => enter(hand.toSpliced(place, 1)));
    const more = div(
      "tile-acts",
      canMark && backTick(opening, name, place, going),
      advice?.unread_in_hand.includes(name) && unread,
      remove,
    );
    const badge = badges.find(([, places]) => places.includes(place))?.[0];
    const drawn = tile(face, { badge, marks: fresh.includes(place) ? ["new"] : [], more });
    return having(drawn, { role: "listitem" });
  });
  const empty = Array.from({ length: Math.max(0, (sizeOf(opening)?.cards ?? 0) - hand.length) }, () =>
    h("div", { className: "empty-place", ariaHidden: "true" }),
  );
  return having(tiles([held, empty], "hand"), { role: hand.length ? "list" : "group", ariaLabel: "Hand" });
}

/** @type {(opening: Opening, name: string, place: number, going: number[]) => Drawn} */
function backTick({ mechanism, judges_later_swaps, swaps, most_replaced }, name, place, going) {
  const most = mechanism === "swap" ? (judges_later_swaps ? 1 : swaps) : (most_replaced ?? Infinity);
  const checked = going.includes(place);
  const onchange = () => {
    marked = {
      keep: view.keep,
      places: checked ? going.filter((each) => each !== place) : [...going, place].slice(-most),
    };
  };
  const box = h("input", { type: "checkbox", ariaLabel: `Mulligan ${name}`, checked, onchange });
  return h("label", { className: "tick" }, box, "Mulligan");
}

/** Draws the box to type a hand in. A card that is typed when the hand is full begins a new hand. @type {(opening: Opening, isShort: boolean) => Child} */
function ownCards(opening, isShort) {
  const { hand, thrown } = view.keep;
  const spare = spareCopies(opening, isShort ? hand : []);
  const names = [...spare.keys()].filter((name) => Number(spare.get(name)) > 0);
  const take = (/** @type {string} */ name) => (isShort ? enter([...hand, name]) : begin([name]));
  const placeholder = isShort ? "Type a card of your hand" : "Or type your own hand";
  const asksThrown = opening.mechanism === "swap" && opening.judges_later_swaps;
  const all = opening.cards.map(({ name }) => name);
  return [
    div(
      "row own",
      nameBox("Add to hand", among(names), take, { placeholder }),
      button("Clear", () => begin([]), "quiet"),
    ),
    asksThrown && cardList("Swapped away", thrown, all, (thrown) => set("keep", { thrown })),
  ];
}

/** Draws the guide. It takes many games, so it is worked out only while it is open. @param {object} request */
function guideFold(request) {
  /** @type {(event: Event, details: HTMLDetailsElement) => void} */
  const ontoggle = (_, details) => {
    isGuideOpen = details.open;
  };
  const canAsk = isGuideOpen && !(isWritten() && hasGaps());
  const body = canAsk ? guide.follow(request).show(resultOf) : hint("Finish the question under Odds first.");
  return h(
    "details",
    { open: isGuideOpen, ontoggle },
    h("summary", {}, "A guide to every hand"),
    div("stack guide", body),
  );
}

/** @param {KeyboardEvent} event */
function actByKey(event) {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTaken = target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select, dialog");
  const act = document.querySelector(".keeping") && keys[key?.toLowerCase()];
  if (typeof act !== "function" || isTaken || ctrlKey || metaKey || altKey || repeat) return;
  event.preventDefault();
  act();
}

addEventListener("keydown", actByKey);
