// What each card is worth. It takes many games, so it waits for its button.
/** @import { Child, Drawn, Table } from "../types.js" */
/** @import { Worth } from "./verdicts.js" */
import { button } from "../controls.js";
import { openCard } from "../deck/editor.js";
import { div, fold, h, hint } from "../dom.js";
import { gainBar } from "../glance.js";
import { Live } from "../live.js";
import { isWritten, writtenQuestion } from "../question/written.js";
import { headedTable, ownNotes, scroller } from "../result.js";
import { view } from "../view.js";

/** @type {Live<Worth>} */
const live = new Live();

export const offerWorth = () =>
  live.offer({ kind: "worth", deck: view.deck, question: writtenQuestion() }, "Find what each card is worth");

export function worthCard() {
  const towards = isWritten() ? "your question" : "the deck's aim";
  const about = hint(`What is lost towards ${towards} when one copy becomes a blank, and which cards might be cut.`);
  return div("card stack worth", div("", h("h3", {}, "What each card is worth"), about), offerWorth().show(worthOf));
}

/** Draws a table for each group of cards, in their order. @type {(worth: Worth) => Child} */
function worthOf(worth) {
  const { cards, tables, lead, assumptions } = worth;
  const reach = Math.max(...cards.map((card) => Math.abs(card.worth?.mean ?? 0)));
  const groups = [...new Set(cards.map(({ group }) => group))].map((group, place) => {
    const [table, members] = [tables[place], cards.filter((card) => card.group === group)];
    const drawn = scroller(table.title, rowsOf(table, members, reach));
    const standsOut = group === "above" || group === "below";
    return standsOut ? div("table", h("h3", {}, table.title), drawn) : fold(table.title, false, drawn);
  });
  const said = lead.map((line) => h("p", {}, line));
  const assumed = assumptions.map((line) => hint(line));
  return [
    h("div", { className: "verdict-lines", role: "status" }, said),
    ownNotes(worth),
    groups,
    fold("How worth is measured", false, assumed),
  ];
}

/** @type {(table: Table, cards: Worth["cards"], reach: number) => Drawn} */
function rowsOf({ header: [card, unit, ...others], rows }, cards, reach) {
  const kind = (/** @type {number} */ place) => (place === others.length - 1 ? "words" : "");
  const head = [
    h("th", { scope: "col", className: "words" }, card),
    h("th", { scope: "col", colSpan: 2 }, unit),
    others.map((text, place) => h("th", { scope: "col", className: kind(place) }, text || "remark")),
  ];
  const body = rows.map(([label, figure, ...more], place) => {
    const { name, worth } = cards[place];
    const open = button(label, () => openCard(name), "name");
    return h(
      "tr",
      {},
      h("td", { className: "words" }, open),
      h("td", { className: "drawn" }, worth && gainBar(worth, reach)),
      h("td", {}, figure),
      more.map((text, place) => h("td", { className: kind(place) }, text)),
    );
  });
  return headedTable(head, body);
}
