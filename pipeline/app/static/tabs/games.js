// Sample games, stepped through line by line, to see what the rules do.
/** @import { Child, Drawn, Odds, Tab } from "../types.js" */
import { button, labelled, picker, SEATS } from "../controls.js";
import { div, h, having, hint } from "../dom.js";
import { Live } from "../live.js";
import { questionAsked, questionSummary } from "../question.js";
import { assumed, capital, ownNotes } from "../result.js";
import { change, set, view } from "../view.js";

const GAMES = 20;

/** @type {Live<Odds>} */
const live = new Live();

/** @type {Tab} */
export const gamesTab = {
  draw() {
    const how = { ...view.how, seat: view.games.seat };
    live.follow({ kind: "odds", deck: view.deck, question: questionAsked(), how, explain: GAMES });
    const seat = picker("Seat", view.games.seat, SEATS, (seat) => set("games", { seat, game: 0, step: 1 }));
    return [div("card stack", questionSummary(), div("row fields", labelled(seat))), live.show(gameOf)];
  },
};

/** @type {(odds: Odds) => Child} */
function gameOf(odds) {
  const games = odds.results[0].sample_games ?? [];
  const lines = games[view.games.game] ?? [];
  const step = Math.min(view.games.step, lines.length);
  /** @type {(text: string, step: number, className?: string) => Drawn} */
  const stepper = (text, to, className) => {
    const go = () => change({ games: { ...view.games, step: Math.min(Math.max(to, 1), lines.length) } }, true);
    return having(button(text, go, className), {
      "data-repeats": true,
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
      having(hint(`Step ${step} of ${lines.length}. For other games, change the seed under Odds.`), {
        role: "status",
      }),
    ),
    ownNotes(odds),
    assumed(odds),
  ];
}
