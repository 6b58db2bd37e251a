// The deck's cards, a line each. Lines are kept and brought up to date, so that typing in one is never disturbed.
/** @import { Card, Part } from "./types.js" */
import { cardForm, editCard, editOf, formOf } from "./card.js";
import { button, numberBox } from "./controls.js";
import { beingEdited, div, fill, fold, h, region } from "./dom.js";
import { capital } from "./result.js";
import { cardNames, known, refresh, set, view } from "./view.js";

const WIDE = 900; // pixels; below that the cards stand above the answers, so they start folded

let opened = "";

/** @returns {Part} */
export function cardsOfDeck() {
  /** @type {Part[]} */
  let lines = [];
  const list = region("", cardNames, () => {
    lines = (known.deck?.cards ?? []).map((card) => lineOf(card));
    return h(
      "ul",
      { className: "cardlist" },
      lines.map((line) => line.element),
    );
  });
  const side = region("stack", () => known.deck?.side, zones);
  const cards = fold("Cards", innerWidth > WIDE, list.element, newCard(), side.element);
  const undo = div(
    "row",
    button("Undo all edits", () => set("deck", { edits: [] }), "quiet"),
  );
  const update = () => {
    [cards.hidden, undo.hidden] = [!known.deck, !view.deck.edits.length];
    list.update();
    for (const part of [...lines, side]) part.update();
  };
  return { element: div("stack close", cards, undo), update };
}

/** @type {(card: Card) => Part} */
function lineOf(card) {
  const { name } = card;
  const count = numberBox(`Copies of ${name}`, card.count, (count) => editCard(name, { count }));
  const toggle = () => {
    opened = opened === name ? "" : name;
    refresh();
  };
  const opener = h("button", { type: "button", onclick: toggle });
  const form = region(
    "",
    () => opened === name && formOf(card),
    () => opened === name && cardForm(card),
  );
  const element = h("li", {}, count, opener, form.element);
  const update = () => {
    card = known.deck?.cards.find((each) => each.name === name) ?? card;
    const copies = editOf(name).count ?? card.count;
    if (beingEdited() !== count && count.value !== String(copies)) count.value = String(copies);
    const facts = card.cost ?? (card.provides ? `gives ${card.provides}` : card.lacks.includes("cost") && "?");
    const words = JSON.stringify([facts, card.tags]);
    if (opener.dataset.words !== words) {
      fill(opener, h("span", {}, name, h("small", {}, card.tags.join(", "))), h("span", { className: "cost" }, facts));
    }
    [opener.dataset.words, opener.ariaExpanded] = [words, String(opened === name)];
    element.classList.toggle("edited", Object.keys(editOf(name)).length > 1);
    form.update();
  };
  return { element, update };
}

function zones() {
  const side = known.deck?.side ?? [];
  return [...new Set(side.map((card) => card.zone ?? ""))].map((zone) => {
    const lines = side.filter((card) => card.zone === zone).map((card) => h("li", {}, `${card.count} ${card.name}`));
    return div("zone", h("h3", {}, capital(zone)), h("ul", {}, lines));
  });
}

function newCard() {
  const box = h("input", { type: "text", ariaLabel: "Name of a new card", placeholder: "A new card's name" });
  const add = () => {
    const name = box.value.trim().replace(/\s+/g, " ");
    const there = cardNames().find((each) => each.toLowerCase() === name.toLowerCase());
    [opened, box.value] = [there ?? name, ""];
    if (there || !name) refresh();
    else editCard(name, { added: true, count: 1 });
  };
  box.onkeydown = (event) => void (event.key === "Enter" && add());
  return div("row joined", box, button("Add", add));
}
