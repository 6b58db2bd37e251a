// The deck's cards, a line each, with their search, order and groups.
/** @import { Card, Child, Deck, Drawn } from "../types.js" */
/** @import { Choice } from "../controls.js" */

import { adder, asChoices, button, labelled, numberBox, picker, textBox } from "../controls.js";
import { div, fold, h, having, hint, toast } from "../dom.js";
import { capital } from "../result.js";
import { manaSymbols } from "../tiles.js";
import { known, set, view } from "../view.js";
import { newCardBox } from "./adding.js";
import {
  asEdited,
  cardsInGame,
  editCard,
  editOf,
  markCommander,
  mistakesOf,
  OF_TAGS,
  putEdits,
  tagsOf,
} from "./card.js";
import { openCard } from "./editor.js";
import { isProposed, matching, openRoles } from "./roles.js";
import { gapOf, matters, unreadCards } from "./unread.js";

const WIDE = 900; // pixels; below that the cards stand above the answers, so they start folded
const FEW = { wide: 6, narrow: 2 }; // unread cards that are named above the list

/** @type {Choice[]} */
const ORDERS = [
  ["listed", "As listed"],
  ["name", "Name"],
  ["cost", "Cost"],
  ["count", "Copies"],
  ["unread", "Unread first"],
];
/** @type {Choice[]} */
const GROUPINGS = [
  ["type", "Type"],
  ["role", "Role"],
  ["none", "Nothing"],
];
/** @type {Record<string, string>} */
const PLURALS = { sorcery: "sorceries", hero: "heroes", pokemon: "Pokemon", energy: "Energy", power: "power" };

const shown = { search: "", order: "listed", grouping: "type", allUnread: false };

export function cardsOfDeck() {
  const { deck } = known;
  if (!deck) return null;
  const unread = unreadCards();
  const undo = () => {
    set("deck", { edits: [] });
    toast("The edits are undone. Back brings them back.");
  };
  return div(
    "stack close",
    mistakes(deck),
    unreadFirst(unread),
    fold(
      ["Cards", deck.mistakes.some(({ key }) => key === "count") && "a count is wrong"],
      innerWidth > WIDE,
      newCardBox(),
      commanderPicker(deck),
      listTools(deck),
      listOf(deck, unread),
      zones(deck),
    ),
    view.deck.edits.length > 0 && div("row", button("Undo all edits", undo, "quiet")),
  );
}

/** Names the faulty edits above the list, where they are seen even if it is folded or their card is gone. @param {Deck} deck */
function mistakes(deck) {
  // A count is marked at its own box, which a notice above it would push away as it is typed in.
  const named = deck.mistakes.filter(({ key }) => key !== "count");
  const lines = named.map(({ name, key, cause }) => {
    const card = cardsInGame().find((each) => editOf(each.name).name === name);
    const edit = view.deck.edits.find((each) => each.name === name);
    const takeBack = () => putEdits(key ? { ...edit, name, [key]: undefined } : { name });
    const mend = card && button("Mend it", () => openCard(card.name), "quiet");
    const said = h("p", {}, h("b", {}, name), `: ${cause}`);
    return h("div", { key: `${name} ${key}` }, said, div("row", mend, button("Take it back", takeBack, "quiet")));
  });
  return lines.length > 0 && h("div", { className: "notice alarm edits", role: "status" }, lines);
}

/** @param {Card[]} unread */
function unreadFirst(unread) {
  const cards = unread.filter(matters);
  if (!cards.length || cardsInGame().every((card) => card.lacks.length > 0)) return null;
  const few = innerWidth > WIDE ? FEW.wide : FEW.narrow;
  const chips = cards.slice(0, shown.allUnread ? undefined : few).map(({ name }) =>
    having(
      button(name, () => openCard(name), "gap"),
      { key: name },
    ),
  );
  const toggle = () => {
    shown.allUnread = !shown.allUnread;
  };
  return h(
    "div",
    { className: "unread-first", role: "group", ariaLabel: "Unread cards" },
    hint("Not read in full, the likeliest to matter first:"),
    div(
      "row",
      chips,
      cards.length > few && button(shown.allUnread ? "Fewer" : `${cards.length - few} more`, toggle, "quiet"),
    ),
  );
}

/** @param {Deck} deck */
function commanderPicker({ editing, cards, side, size }) {
  const isWanted = editing.commanders && size > 90 && !side.some(({ zone }) => zone === "commander");
  const single = cards.filter((card) => card.count === 1 && card.type !== "land");
  const likely = single.filter((card) => card.lacks.length || card.tags.includes("legendary"));
  const names = (likely.length ? likely : single).map((card) => card.name).sort();
  return isWanted && adder("Commander", asChoices(names), (name) => markCommander(name, true));
}

/** @param {Deck} deck */
function listTools({ cards }) {
  /** @type {(key: "search" | "order" | "grouping") => (value: string) => void} */
  const keep = (key) => (value) => {
    shown[key] = value;
  };
  const orders = ORDERS.filter(
    ([order]) => order !== "cost" || shown.order === order || cards.some((card) => card.cost),
  );
  return div(
    "list-tools",
    textBox("Search the list", shown.search, keep("search"), {
      type: "search",
      placeholder: "Search",
    }),
    button("Roles and tags", openRoles),
    labelled(picker("Sort by", shown.order, orders, keep("order"))),
    labelled(picker("Group by", shown.grouping, GROUPINGS, keep("grouping"))),
  );
}

/** @type {(deck: Deck, unread: Card[]) => Child} */
function listOf(deck, unread) {
  /** @type {Record<string, (card: Card) => number>} */
  const ranks = {
    cost: (card) => card.number ?? 1e3,
    count: (card) => -card.count,
    unread: (card) => (unread.includes(card) ? unread.indexOf(card) : unread.length),
  };
  const rank = ranks[shown.order] ?? (() => 0);
  const cards = matching(cardsInGame(), shown.search);
  if (shown.order !== "listed")
    cards.sort((one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name));
  if (!cards.length) return hint(shown.search ? "No card of the list fits that." : "The list has no cards yet.");
  const groups = groupsOf(deck, cards, unread).filter(([, held]) => held.length);
  const lists = groups.map(([title, held]) => {
    const copies = held.reduce((sum, card) => sum + card.count, 0);
    const heading = (groups.length > 1 || title !== "other") && h("h3", {}, capital(title), h("span", {}, `${copies}`));
    return h("div", { key: title }, heading, h("ul", {}, held.map(lineOf)));
  });
  return div("cardlist", lists);
}

/** Returns the titled groups of cards. A card with several roles is listed under each. @type {(deck: Deck, cards: Card[], unread: Card[]) => [string, Card[]][]} */
function groupsOf(deck, cards, unread) {
  /** @type {(title: string, fits: (card: Card) => boolean, among: Card[]) => [string, Card[]]} */
  const group = (title, fits, among) => [title, among.filter(fits)];
  const first =
    shown.order === "unread" && shown.grouping !== "none" ? cards.filter((card) => unread.includes(card)) : [];
  const rest = cards.filter((card) => !first.includes(card));
  const drawn = rest.filter((card) => !card.zone);
  const groups = {
    type: deck.types.map((type) => group(PLURALS[type] ?? `${type}s`, (card) => card.type === type, drawn)),
    role: deck.role_words.map(({ word }) =>
      group(isProposed(word) ? `${word} (proposed)` : word, (card) => tagsOf(card).includes(word), drawn),
    ),
  }[shown.grouping];
  return [
    ["not read in full", first],
    ...["commander", "leader"].map((zone) => group(zone, (card) => card.zone === zone, rest)),
    ...(groups ?? []),
    group(groups ? "other" : "deck", (card) => !groups?.some(([, held]) => held.includes(card)), drawn),
  ];
}

/** @type {(card: Card) => Drawn} */
function lineOf(card) {
  const { name, cost, lacks } = card;
  const [edit, gap, wrong] = [editOf(name), gapOf(card), mistakesOf(name).length > 0];
  const provides = "provides" in edit ? card.provides : asEdited(card).provides;
  const isEdited = Object.entries(edit).some(
    ([key, value]) => !["name", ...OF_TAGS].includes(key) && value !== undefined,
  );
  const tags = tagsOf(card).filter(
    (tag) => ![...(known.deck?.type_tags ?? []), card.zone, name.toLowerCase()].includes(tag),
  );
  /** @param {number | string} count */
  const setCount = (count) => editCard(name, { count: Number(count) < 0 || Number(count) > 1000 ? `${count}` : count });
  const mark = wrong ? "mistake" : gap;
  return h(
    "li",
    { key: name, className: [isEdited && "edited", wrong && "faulty"].filter(Boolean).join(" ") },
    card.zone
      ? h("span", { className: "copies" }, `${card.count}`)
      : numberBox(`Copies of ${name}`, edit.count ?? card.count, setCount),
    h(
      "button",
      { type: "button", onclick: () => openCard(name), ariaHasPopup: "dialog" },
      h(
        "span",
        {},
        name,
        h(
          "small",
          {},
          mark && h("em", { className: wrong ? "gap bad" : matters(card) ? "gap" : "gap idle" }, mark),
          ` ${tags.map((tag) => (isProposed(tag) ? `${tag}?` : tag)).join(", ")}`,
        ),
      ),
      cost ? manaSymbols(cost, "Costs") : provides && !lacks.includes("cost") && manaSymbols(provides, "Gives"),
    ),
  );
}

/** @param {Deck} deck */
function zones(deck) {
  const side = matching(deck.side, shown.search).filter((card) => !cardsInGame().includes(card));
  return [...new Set(side.map((card) => card.zone ?? ""))].map((zone) => {
    const held = side.filter((card) => card.zone === zone);
    const lines = held.map((card) => h("li", {}, `${card.count} ${card.name}`));
    const copies = held.reduce((sum, card) => sum + card.count, 0);
    return fold(`${capital(zone)} (${copies})`, false, h("ul", { className: "zone" }, lines));
  });
}
