// A card's editor: its printed text, how that was read, what the player says of it, and the figure before and after.
/** @import { Card, Change, Child, Deck, Drawn, Edit } from "../types.js" */

import { among, nameBox } from "../combobox.js";
import { adder, asChoices, button, group, iconButton, labelled, SEATS, textBox, tick } from "../controls.js";
import { dialog } from "../dialogs.js";
import { div, fold, h, having, hint, refresh } from "../dom.js";
import { Live } from "../live.js";
import { questionAsked } from "../question/question.js";
import { capital, causeAndRemedy } from "../result.js";
import { manaSymbols, withSymbols } from "../tiles.js";
import { known, view } from "../view.js";
import { abilitiesForm, forgetBegun } from "./abilities.js";
import {
  asEdited,
  cardsInGame,
  describeCard,
  editOf,
  editsWith,
  markCommander,
  mistakesOf,
  OF_TAGS,
  OF_THE_LIST,
  only,
  putEdits,
  tagged,
  tagsOf,
} from "./card.js";
import { asTag, isProposed } from "./roles.js";

const AS_PRINTED = "What is printed:";
const REPLACED =
  "Some of its reading cannot be edited step by step, and is not shown here. What you build here takes its place.";

/** The card whose editor is open, with its list, and its edit as it was opened. @type {{name: string, text: string, edit: Edit, isFolded: boolean} | null} */
let opened = null;
/** The deck without what the player has said of that card. @type {Live<Deck>} */
const original = new Live();
/** The keys of that reading which can only be replaced. @type {Live<{keys: string[]}>} */
const fixed = new Live();
/** @type {Live<Change>} */
const change = new Live();

/** Opens the editor of a card of the deck, from any tab. @param {string} name */
export function openCard(name) {
  // Such a reading is full of bookkeeping steps, so its form starts folded.
  const isFolded = cardsInGame().some((card) => card.name === name && card.in_words.includes(AS_PRINTED));
  opened = { name, text: view.deck.text, edit: editOf(name), isFolded };
  forgetBegun();
  refresh();
}

function close() {
  opened = null;
}

export function editorDialog() {
  if (opened?.text !== view.deck.text) close();
  const card = [...cardsInGame(), ...(known.deck?.side ?? [])].find(({ name }) => name === opened?.name);
  const content = card && opened && known.deck && editorOf(known.deck, card, opened.edit);
  return having(dialog(card?.name ?? "Card", Boolean(content), close, content), { className: "editor" });
}

/** @type {(deck: Deck, card: Card, first: Edit) => Child} */
function editorOf(deck, card, first) {
  const edit = editOf(card.name);
  const before = { ...view.deck, edits: editsWith([only(first, [...OF_THE_LIST, ...OF_TAGS])]) };
  const isEdited = JSON.stringify(before) !== JSON.stringify({ ...view.deck, edits: editsWith([]) });
  const was = isEdited ? original.follow({ kind: "deck", deck: before, marks: true }).result : null;
  const asRead = was && [...was.cards, ...was.side].find(({ name }) => name === card.name);
  const isNew = edit.added || edit.found;
  const undo = () => {
    forgetBegun();
    putEdits(only(first, [...OF_THE_LIST, ...OF_TAGS]));
  };
  const remove = () => {
    close();
    putEdits({ name: edit.name });
  };
  return [
    div(
      "row spread editor-head",
      h("h2", {}, card.name, " ", card.cost && manaSymbols(card.cost, "Costs")),
      button("Done", close, "primary"),
    ),
    div(
      "editor-sides",
      div("stack", printed(card), reading(card, asRead)),
      div(
        "stack",
        mistakesOf(card.name).map((mistake) => !mistake.key && div("notice alarm", causeAndRemedy(mistake))),
        facts(deck, card),
        tags(deck, card),
        whatItDoes(card, before),
        div(
          "row",
          isEdited && button("Undo its edits", undo, "quiet"),
          isNew && button("Remove the card", remove, "quiet"),
        ),
      ),
    ),
    h("div", { className: "change", role: "group", ariaLabel: "Before and after" }, figures(card, isEdited && before)),
  ];
}

/** @type {(card: Card, before: typeof view.deck) => Child} */
function whatItDoes(card, before) {
  // Ticking a role does not ask again, as no reading depends on it.
  const edits = before.edits
    .map(({ labels, unlabels, ...edit }) => edit)
    .filter((edit) => Object.keys(edit).length > 1);
  const { result, busy } = fixed.follow({ kind: "fixed", deck: { ...before, edits }, name: card.name });
  const keys = result?.keys ?? [];
  const blanks = keys.flatMap((key) => (key === "uses" ? ["use", "other_uses"] : key)).map((key) => [key, null]);
  const form = [keys.length > 0 && hint(REPLACED), abilitiesForm({ ...card, ...Object.fromEntries(blanks) })];
  const body = opened?.isFolded ? fold("Change what it does", false, form) : [h("h3", {}, "What it does"), form];
  return h("div", { className: "stack close", ariaBusy: String(busy) }, body);
}

/** @param {Card} card */
const printed = ({ text, type_line }) =>
  Boolean(text || type_line) &&
  div("printed", h("h3", {}, "Printed text"), hint(type_line), text && h("p", {}, withSymbols(text)));

/** `asRead` is the card before its edits, if it has any. @type {(card: Card, asRead: Card | null | undefined) => Child} */
function reading(card, asRead) {
  const unread = card.unread ?? asRead?.unread ?? [];
  const words = { cost: "its cost", provides: "what it provides", tags: "its type" };
  const needed = Object.entries(words).filter(
    ([fact]) => card.lacks.includes(fact) && (fact === "tags" || known.deck?.editing.pays),
  );
  const nothing =
    card.reading === "plain" ? "Nothing in its text acts in a game with no opponent." : "It does nothing more.";
  const asPrinted = card.reading === "whole" ? "As it is printed." : "As it is printed, but for what was not read.";
  const played = card.in_words.startsWith(AS_PRINTED) ? asPrinted : card.in_words;
  const said = unread.length ? unread : card.reading === "none" ? ["Its whole text."] : [];
  return [
    needed.length > 0 &&
      div(
        "notice warning",
        card.lacks.includes("tags")
          ? "There is no data for this card. Fill it in here, and it counts like any other."
          : `Still unknown: ${needed.map(([, word]) => word).join(" and ")}. Type "none" if it has none.`,
      ),
    !card.lacks.includes("tags") && div("read", h("h3", {}, "How it is played"), h("p", {}, played || nothing)),
    said.length > 0 &&
      div(
        "not-read",
        h("h3", {}, "Not read"),
        h(
          "ul",
          {},
          said.map((sentence) => h("li", {}, withSymbols(sentence))),
        ),
        hint(
          card.reading === "whole"
            ? "Your edits now stand for this text."
            : "It is left out of the games. You can build it here.",
        ),
      ),
  ];
}

/** @type {(deck: Deck, card: Card) => Child} */
function facts({ editing }, card) {
  const shown = asEdited(card);
  /** @type {(name: string, key: "cost" | "provides") => Child} */
  const box = (name, key) => {
    const mistake = mistakesOf(card.name).find((each) => each.key === key);
    const placeholder = card.lacks.includes(key) ? "unknown" : key === "cost" ? "none" : "";
    const more = { placeholder, maxLength: 300, wrong: mistake && causeAndRemedy(mistake) };
    /** @param {string} text */
    const set = (text) => describeCard(card, { [key]: text.trim() ? text : null });
    return (editing.pays || shown[key]) && labelled(textBox(name, shown[key] ?? "", set, more));
  };
  const { commander = card.zone === "commander" } = editOf(card.name);
  const mayBeLegend = card.tags.includes("legendary") || !card.type_line;
  const mayLead = editing.commanders && (commander || (card.count === 1 && mayBeLegend));
  return div(
    "row fields facts",
    box("Cost", "cost"),
    box("Provides", "provides"),
    mayLead && tick("Commander", commander, (is) => markCommander(card.name, is)),
  );
}

/** @type {(deck: Deck, card: Card) => Drawn} */
function tags(deck, card) {
  const [held, roles] = [tagsOf(card), card.zone ? [] : deck.role_words.map(({ word }) => word)];
  /** @type {(tag: string, has: boolean) => void} */
  const set = (tag, has) => {
    const edits = tagged(tag, new Map([[card.name, has]]));
    const fills = has && card.lacks.length > 0 && deck.type_tags.includes(tag);
    putEdits(...edits.map((edit) => (fills ? { ...edit, filled: true } : edit)));
  };
  const chips = held
    .filter((tag) => !roles.includes(tag) && tag !== card.zone)
    .map((tag) =>
      h(
        "span",
        { key: tag, className: "chip" },
        tag,
        iconButton("×", `Remove the tag ${tag}`, () => set(tag, false)),
      ),
    );
  const types = deck.type_tags.filter((tag) => !held.includes(tag));
  const others = [...new Set(deck.cards.flatMap((each) => each.tags))].filter((tag) => !held.includes(tag));
  const ticks = roles.map((role) => {
    const box = tick(capital(role), held.includes(role), (has) => set(role, has));
    return held.includes(role) && isProposed(role)
      ? having(box, { className: "tick proposed", title: "Proposed" })
      : box;
  });
  return div(
    "stack close",
    group(
      "Types and tags",
      div(
        "row",
        chips,
        types.length > 0 && adder("Type", asChoices(types), (tag) => set(tag, true)),
        nameBox("New tag", among(others), (tag) => set(asTag(tag), true), { anyText: true, verb: "Tag it" }),
      ),
    ),
    ticks.length > 0 && group("Roles", div("row role-ticks", ticks)),
  );
}

/** @type {(card: Card, before: typeof view.deck | false) => Child} */
function figures(card, before) {
  if (!before) return hint("Change the card to see the deck's figure before and after.");
  if (mistakesOf(card.name).length) return hint("Mend the mistake to see the figure before and after.");
  const seat = view.how.seat === "random" ? "both" : view.how.seat;
  return change.follow({ kind: "change", before, deck: view.deck, question: questionAsked(), seat }).show(changeOf);
}

/** @param {Change} change */
function changeOf({ aim, heading, seats, games, is_piloted, is_played }) {
  const lines = seats.map(({ seat, before, after, verdict, gap }) =>
    h(
      "p",
      {},
      h("small", {}, SEATS.find(([each]) => each === seat)?.[1]),
      h("span", {}, "Before ", h("b", {}, before ?? "no figure"), ", after ", h("b", {}, after)),
      h("small", { "data-verdict": verdict }, gap),
    ),
  );
  const how = games
    ? `From ${games.toLocaleString("en")} games${is_piloted ? " of a briefly trained pilot" : ""}.`
    : "Exact.";
  const idle = is_played ? "" : " Your question plays no cards, so their effects change nothing.";
  return [
    div("change-seats", lines),
    hint(`${aim ? `The aim is ${aim}` : "Your question"}: ${heading}. ${how}${idle}`),
  ];
}
