// Sample games, stepped through line by line, to see what the rules do.
/** @import { Child, Odds, Tab } from "../types.js" */
import { button, labelled, picker, SEATS } from "../controls.js";
import { div, h, hint, region } from "../dom.js";
import { Live } from "../live.js";
import { hasQuestion, questionSummary } from "../question.js";
import { assumed, capital, ownNotes } from "../result.js";
import { change, set, view } from "../view.js";
import { NO_QUESTION } from "./odds.js";

const GAMES = 20;

/** @returns {Tab} */
export function gamesTab() {
  const [summary, live] = [questionSummary(), new Live(gameOf)];
  const form = region(
    "row fields",
    () => view.games.seat,
    () => labelled(picker("Seat", view.games.seat, SEATS, (seat) => set("games", { seat, game: 0, step: 1 }))),
  );
  const update = () => {
    summary.update();
    form.update();
    const how = { ...view.how, seat: view.games.seat };
    if (hasQuestion()) live.follow({ kind: "odds", deck: view.deck, question: view.question, how, explain: GAMES });
    else live.clear(NO_QUESTION);
    live.redraw();
  };
  const element = div("stack", div("card stack", summary.element, form.element), live.element);
  return { element, update, rest: () => live.rest() };
}

/** @type {(odds: Odds) => Child} */
function gameOf(odds) {
  const games = odds.results[0].sample_games ?? [];
  const lines = games[view.games.game] ?? [];
  const step = Math.min(view.games.step, lines.length);
  /** @type {(text: string, step: number, className?: string) => HTMLElement} */
  const stepper = (text, to, className) => {
    const go = () => change({ games: { ...view.games, step: Math.min(Math.max(to, 1), lines.length) } }, true);
    return Object.assign(button(text, go, className), {
      ariaDisabled: String(to === step || to < 1 || to > lines.length),
    });
  };
  const told = lines
    .slice(0, step)
    .map((line) => h("li", { className: line.startsWith(" ") ? "within" : "" }, capital(line.trim())));
  const another = () => set("games", { game: (view.games.game + 1) % games.length, step: 1 });
  return [
    div(
      "card stack",
      div("row spread", h("h3", {}, `Game ${view.games.game + 1} of ${games.length}`), button("Another game", another)),
      div(
        "row",
        stepper("Back", step - 1),
        stepper("Next step", step + 1, "primary"),
        stepper("To the end", lines.length),
      ),
      h("ol", { className: "game" }, told),
      Object.assign(hint(`Step ${step} of ${lines.length}. For other games, change the seed under Odds.`), {
        role: "status",
      }),
    ),
    ownNotes(odds),
    assumed(odds),
  ];
}
