// Sample games on a card table, a step at a time.
/** @import { Child, Drawn, Tab } from "../types.js" */
/** @import { GameStep, SampleGames } from "./table.js" */
import { button, picker, SEATS, tick } from "../controls.js";
import { div, fold, h, having, hint } from "../dom.js";
import { Live } from "../live.js";
import { questionAsked, questionSummary } from "../question/question.js";
import { assumed, capital, ownNotes } from "../result.js";
import { withSymbols } from "../tiles.js";
import { change, set, view } from "../view.js";
import { cardTable } from "./card_table.js";

const GAMES = 20; // in one deal

/** @type {Live<SampleGames>} */
const live = new Live();
let wholeText = false;

/** Clamps a number, since a link can hold any. @type {(number: number, least: number, most: number) => number} */
const within = (number, least, most) => Math.max(least, Math.min(Math.trunc(number) || 0, most));

/** Returns the game and the step that are shown. Both count from 0. */
function place() {
  const games = live.result ?? live.partial;
  const [deal, game] = [within(view.games.deal, 0, 1e6), within(view.games.game, 0, GAMES - 1)];
  const steps = games?.games[game]?.steps ?? [];
  return { games, deal, game, steps, at: within(view.games.step - 1, 0, steps.length - 1) };
}

/** @type {Tab} */
export const gamesTab = {
  draw() {
    const asked = { seat: view.games.seat, seed: view.how.seed, deal: place().deal, games: GAMES };
    live.follow({ kind: "games", deck: view.deck, question: questionAsked(), ...asked });
    return [div("card stack", questionSummary()), div("games stack", controls(), live.show(table))];
  },
};

/** @param {number} at */
function goToStep(at) {
  if (place().steps[at]) change({ games: { ...view.games, step: at + 1 } }, true);
}

/** @param {number} number counts through all the deals */
function goToGame(number) {
  if (number >= 0) set("games", { deal: Math.floor(number / GAMES), game: number % GAMES, step: 1 });
}

/** Returns the steps to which the four buttons lead. Past the last turn lies the game's end. */
function neighbours() {
  const { steps, at } = place();
  const later = steps.findIndex(({ turn }) => turn > steps[at].turn);
  return {
    turnBefore: steps.findIndex(({ turn }) => turn === steps[at - 1]?.turn),
    before: at - 1,
    next: at + 1,
    nextTurn: later >= 0 ? later : Math.max(steps.length - 1, at + 1),
  };
}

/** @type {(text: string, name: string, act: () => void, can: boolean, className?: string) => Drawn} */
const stepper = (text, name, act, can, className) =>
  having(button(text, act, className), {
    ariaLabel: name,
    title: name,
    ariaDisabled: String(!can),
    "data-repeats": true,
  });

function controls() {
  const { games, deal, game, steps, at } = place();
  const [number, to] = [deal * GAMES + game, neighbours()];
  /** @type {(text: string, name: string, at: number, className?: string) => Drawn} */
  const step = (text, name, at, className) => stepper(text, name, () => goToStep(at), at in steps, className);
  /** @type {import("../controls.js").Choice[]} */
  const choices = Array.from({ length: GAMES }, (_, each) => {
    const played = games?.games[each];
    const measure = played?.steps.at(-1)?.table.measure ?? null;
    const outcome = measure !== null && played?.outcome.endsWith(` ${measure}`) ? `scores ${measure}` : played?.outcome;
    return [String(each), `Game ${deal * GAMES + each + 1}${outcome ? `: ${outcome}` : ""}`];
  });
  const steppers = div(
    "steppers",
    step("« Turn", "Previous turn", to.turnBefore),
    step("‹ Step", "Previous step", to.before),
    step("Next step ›", "Next step", to.next, "primary"),
    step("Turn »", "Next turn", to.nextTurn),
  );
  const choosers = div(
    "choosers",
    stepper("‹", "Previous game", () => goToGame(number - 1), number > 0),
    picker("Game", String(game), choices, (each) => goToGame(deal * GAMES + Number(each))),
    stepper("›", "Next game", () => goToGame(number + 1), true),
    picker("Seat", view.games.seat, SEATS, (seat) => set("games", { seat, game: 0, step: 1 })),
  );
  return h(
    "div",
    { className: "card game-bar", role: "group", ariaLabel: "Controls of the game" },
    div("game-controls", steppers, choosers),
    h("div", { className: "game-step", role: "status", tabIndex: 0 }, steps[at] && told(steps[at], at, steps.length)),
  );
}

/** @type {(step: GameStep, at: number, steps: number) => Child} */
function told(step, at, steps) {
  const turn = step.said.startsWith("turn ") ? "" : step.turn > 0 ? ` · turn ${step.turn}` : " · opening";
  const when = `Step ${at + 1} of ${steps}${turn}`;
  return [
    h("p", { className: "game-said" }, h("small", {}, when, " "), h("span", {}, sentence(step))),
    step.reasons.map((reason) => h("p", { className: "game-why" }, h("b", {}, "The pilot's view: "), `${reason}.`)),
  ];
}

/** Draws a step's sentence, with the names of cards in bold in place of their quotes. @type {(step: GameStep) => Child} */
function sentence({ said, cards }) {
  const names = cards.toSorted((a, b) => b.length - a.length).map((name) => name.replace(/[^\w\s]/g, "\\$&"));
  const pattern = names.flatMap((name) => [`"${name}"`, `(?<!\\w)${name}(?!\\w)`]).join("|");
  const parts = pattern ? `${said}.`.split(new RegExp(`(${pattern})`)) : [`${said}.`];
  return parts.map((part, place) => {
    if (place % 2) return h("b", {}, withSymbols(cards.includes(part) ? part : part.slice(1, -1)));
    return place ? part : capital(part);
  });
}

/** @type {(games: SampleGames) => Child} */
function table(games) {
  const { steps, at } = place();
  if (!steps[at]) return null;
  const showText = tick("Show the whole text of every card", wholeText, (whole) => {
    wholeText = whole;
  });
  const list = steps.map((step, each) => {
    const go = having(
      button(sentence(step), () => goToStep(each)),
      { ariaCurrent: each === at ? "step" : null },
    );
    return h("li", { className: step.turn === steps[each - 1]?.turn ? "within" : "" }, go);
  });
  return [
    cardTable(games, steps[at].table, steps[at - 1]?.table, wholeText),
    div("row spread", showText, hint("← and → go by a step, and with Shift by a turn.")),
    !games.is_played && hint("This question plays no cards, so they are only drawn."),
    ownNotes(games),
    fold("All the steps of this game", false, h("ol", { className: "game-steps" }, list)),
    assumed(games),
  ];
}

/** Arrows go through the game, unless the focus is on something else that they move. @param {KeyboardEvent} event */
function stepByKey(event) {
  const { key, shiftKey, target } = event;
  if (view.tab !== "games" || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
  if (target !== document.body && (!target.closest(".games") || target.matches("select"))) return;
  const { turnBefore, before, next, nextTurn } = neighbours();
  const to = { ArrowLeft: shiftKey ? turnBefore : before, ArrowRight: shiftKey ? nextTurn : next }[key];
  if (to === undefined) return;
  event.preventDefault();
  goToStep(to);
}

addEventListener("keydown", stepByKey);
