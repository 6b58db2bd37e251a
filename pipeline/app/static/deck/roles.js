// The grid in which roles and tags are ticked, for many cards at once.
/** @import { Card, Child, Deck, Drawn, Edit } from "../types.js" */

import { among, nameBox } from "../combobox.js";
import { asChoices, button, picker, textBox } from "../controls.js";
import { dialog } from "../dialogs.js";
import { div, h, having, hint, refresh } from "../dom.js";
import { capital } from "../result.js";
import { known, view } from "../view.js";
import { putEdits, tagged, tagsOf, withTag } from "./card.js";

/** `tags` are the columns that were added, and may have no card yet. */
const grid = { isOpen: false, search: "", type: "", tags: /** @type {string[]} */ ([]) };

export function openRoles() {
  Object.assign(grid, { isOpen: true, search: "", type: "", tags: [] });
  refresh();
}

/** @type {(cards: Card[], search: string) => Card[]} */
export function matching(cards, search) {
  /** @param {Card} card */
  const told = (card) => [card.name, card.type_line, card.text, ...tagsOf(card)].join(" ");
  const found = /** @type {string[]} */ (among(cards.map(told))(search.trim(), new AbortController().signal));
  return cards.filter((card) => found.includes(told(card)));
}

/** @param {string} text */
export const asTag = (text) => text.trim().toLowerCase().slice(0, 60);

/** @param {string} tag */
const isTicked = (tag) =>
  view.deck.edits.some(({ labels, unlabels }) => labels?.includes(tag) || unlabels?.includes(tag));

/** @param {string} tag */
const basisOf = (tag) => (isTicked(tag) ? "tagged" : known.deck?.role_words.find(({ word }) => word === tag)?.basis);

/** @param {string} tag */
export const isProposed = (tag) => basisOf(tag) === "proposed";

export function rolesDialog() {
  const close = () => {
    grid.isOpen = false;
  };
  const { deck } = known;
  const isOpen = grid.isOpen && deck !== null;
  const head = div("row spread", h("h2", {}, "Roles and tags"), button("Done", close, "primary"));
  return having(dialog("Roles and tags", isOpen, close, head, isOpen && gridOf(deck)), { className: "roles" });
}

/** @type {(deck: Deck) => Child} */
function gridOf(deck) {
  const roles = deck.role_words.map(({ word }) => word);
  const own = view.deck.edits.flatMap(({ labels = [], unlabels = [] }) => [...labels, ...unlabels]).sort();
  const tags = [...new Set([...roles, ...grid.tags, ...own.filter((tag) => !deck.type_tags.includes(tag))])];
  const types = deck.types.filter((type) => deck.cards.some((card) => card.type === type));
  const cards = matching(deck.cards, grid.search).filter((card) => !grid.type || card.type === grid.type);
  const proposed = roles.filter((role) => isProposed(role) && deck.cards.some((card) => tagsOf(card).includes(role)));
  const accept = () =>
    putEdits(...proposed.reduce((edits, role) => tagged(role, new Map(), edits), /** @type {Edit[]} */ ([])));
  const others = [...new Set(deck.cards.flatMap((card) => card.tags))].filter((tag) => !tags.includes(tag));
  const said = proposed.length
    ? "Dashed ticks are proposals, which know nothing of your combos. Change one, and that role is yours."
    : "Check, the deck's aim and your questions go by these.";
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, "Card"),
    tags.map((tag) => columnHead(deck, tag, cards)),
  );
  return [
    div(
      "row spread",
      hint(said),
      roles.some((role) => ["proposed", "tagged"].includes(basisOf(role) ?? "")) &&
        having(
          button("Accept the proposals", () => proposed.length && accept()),
          { ariaDisabled: String(!proposed.length) },
        ),
    ),
    div(
      "row grid-tools",
      textBox("Search the cards", grid.search, (search) => Object.assign(grid, { search }), {
        type: "search",
        placeholder: "Search",
      }),
      types.length > 1 &&
        picker("Type of card", grid.type, [["", "Every type"], ...asChoices(types)], (type) =>
          Object.assign(grid, { type }),
        ),
      nameBox("A tag of your own", among(others), (tag) => grid.tags.push(asTag(tag)), { verb: "Add", anyText: true }),
    ),
    h(
      "div",
      { className: "ticks", tabIndex: 0, role: "group", ariaLabel: "Cards and their roles" },
      h(
        "table",
        {},
        h("thead", {}, head),
        h(
          "tbody",
          {},
          cards.map((card) => rowOf(card, tags)),
        ),
      ),
    ),
  ];
}

/** @type {(deck: Deck, tag: string, cards: Card[]) => Drawn} */
function columnHead(deck, tag, cards) {
  const role = deck.role_words.find(({ word }) => word === tag);
  const copies = deck.cards.reduce((sum, card) => sum + (tagsOf(card).includes(tag) ? card.count : 0), 0);
  const all = cards.length > 0 && cards.every((card) => tagsOf(card).includes(tag));
  const tickAll = () => putEdits(...tagged(tag, new Map(cards.map(({ name }) => [name, !all]))));
  const reset = () => isTicked(tag) && putEdits(...view.deck.edits.map((edit) => withTag(edit, tag, null)));
  const basis = { proposed: "proposed", read: "by text", tagged: "yours" }[basisOf(tag) ?? ""];
  return h(
    "th",
    { key: tag, scope: "col", title: role && `A card that ${role.meaning}` },
    h("b", {}, capital(tag)),
    h("small", {}, [copies, basis].filter((each) => each !== undefined).join(" · ")),
    having(button(all ? "None" : "All", tickAll, "quiet"), { ariaLabel: `${all ? "None" : "All"} shown: ${tag}` }),
    having(button("Reset", reset, "quiet"), { ariaLabel: `Reset ${tag}`, ariaDisabled: String(!isTicked(tag)) }),
  );
}

/** @type {(card: Card, tags: string[]) => Drawn} */
function rowOf(card, tags) {
  const { name } = card;
  const held = tagsOf(card);
  const cells = tags.map((tag) => {
    const checked = held.includes(tag);
    const box = h("input", {
      ...{ type: "checkbox", ariaLabel: `${name}: ${tag}`, checked },
      "aria-description": checked && isProposed(tag) ? "proposed" : null,
      onchange: (_, box) => putEdits(...tagged(tag, new Map([[name, box.checked]]))),
    });
    return h("td", { key: tag }, h("label", { className: checked && isProposed(tag) ? "tick proposed" : "tick" }, box));
  });
  return h(
    "tr",
    { key: name },
    h("th", { scope: "row", title: card.text ?? "" }, h("span", {}, `${card.count} `), name),
    cells,
  );
}
