// The deck's cards, a line each.
/** @import { Card, Drawn } from "./types.js" */
import { cardForm, editCard, editOf } from "./card.js";
import { among, nameBox } from "./combobox.js";
import { button, numberBox } from "./controls.js";
import { div, fold, h } from "./dom.js";
import { capital } from "./result.js";
import { cardNames, known, set, view } from "./view.js";

const WIDE = 900; // pixels; below that the cards stand above the answers, so they start folded

let opened = "";

export function cardsOfDeck() {
  const list = h("ul", { className: "cardlist" }, known.deck?.cards.map(lineOf));
  return div(
    "stack close",
    known.deck && fold("Cards", innerWidth > WIDE, list, newCard(), div("stack", zones())),
    view.deck.edits.length > 0 &&
      div(
        "row",
        button("Undo all edits", () => set("deck", { edits: [] }), "quiet"),
      ),
  );
}

/** @type {(card: Card) => Drawn} */
function lineOf(card) {
  const { name } = card;
  const toggle = () => {
    opened = opened === name ? "" : name;
  };
  const facts = card.cost ?? (card.provides ? `gives ${card.provides}` : card.lacks.includes("cost") && "?");
  return h(
    "li",
    { key: name, className: Object.keys(editOf(name)).length > 1 ? "edited" : "" },
    numberBox(`Copies of ${name}`, editOf(name).count ?? card.count, (count) => editCard(name, { count })),
    h(
      "button",
      { type: "button", onclick: toggle, ariaExpanded: String(opened === name) },
      h("span", {}, name, h("small", {}, card.tags.join(", "))),
      h("span", { className: "cost" }, facts),
    ),
    opened === name && cardForm(card),
  );
}

function zones() {
  const side = known.deck?.side ?? [];
  return [...new Set(side.map((card) => card.zone ?? ""))].map((zone) => {
    const lines = side.filter((card) => card.zone === zone).map((card) => h("li", {}, `${card.count} ${card.name}`));
    return div("zone", h("h3", {}, capital(zone)), h("ul", {}, lines));
  });
}

function newCard() {
  /** @param {string} name */
  const add = (name) => {
    const there = cardNames().find((each) => each.toLowerCase() === name.toLowerCase());
    opened = there ?? name;
    if (!there) editCard(name, { added: true, count: 1 });
  };
  return nameBox("Name of a new card", among(cardNames()), add, { verb: "Add", anyText: true });
}
