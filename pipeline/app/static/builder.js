// The rule builder: nested groups of conditions, each a row of pickers. It edits its blocks in place.
/** @import { Block, Child, Drawn } from "./types.js" */
/** @import { Choice } from "./controls.js" */
import { blockOf, COSTS, isGroup, NUMBERS } from "./blocks.js";
import { adder, asChoices, button, iconButton, numberBox, picker, textBox } from "./controls.js";
import { div, h, having } from "./dom.js";
import { numberIn } from "./numbers.js";
import { cardNames, known } from "./view.js";

/** @type {Choice[]} */
const WORDS = [
  ["has", "I have"],
  ["count", "How many I have"],
  ["has_each", "I have one each of"],
  ["drawn", "How many I drew"],
  ["card", "This card is"],
  ["kept", "How many I kept"],
  ["can_pay", "I can pay"],
  ["can_cast", "I can cast"],
  ["turn", "The turn is"],
  ["player", "My seat is"],
  ["mulligans", "Mulligans taken"],
  ["redeals", "Forced re-deals"],
  ["distinct", "Different names of"],
  ["in_hand", "In my hand"],
  ["in_play", "In play"],
  ["played", "Played so far"],
  ["in_deck", "Left in the deck"],
  ["in_graveyard", "In the graveyard"],
  ["in_exile", "In exile"],
  ["gone", "In the graveyard or exile"],
  ["prized", "Among the prizes"],
  ["this_turn", "Played this turn"],
  ["since_last_turn", "In play since last turn"],
  ["used", "Used this turn"],
  ["cast_now", "Cast this turn"],
  ["drawn_now", "Drawn this turn"],
  ["discarded_now", "Discarded this turn"],
  ["entered_now", "Entered play this turn"],
  ["left_now", "Left play this turn"],
  ["died_now", "Died this turn"],
  ["sacrificed_now", "Sacrificed this turn"],
  ["buried_now", "Put into the graveyard this turn"],
  ["unburied_now", "Left the graveyard this turn"],
  ["attacked_now", "Attacked this turn"],
  ["hit_now", "Dealt combat damage this turn"],
  ["played_cost", "Total cost played of"],
  ["life", "My life is"],
  ["damage", "Damage dealt"],
  ["opponents_out", "Opponents out"],
  ["won", "I have won"],
  ["source", "The card at work is"],
  ["text", "As text"],
];
/** @type {Choice[]} */
const SIGNS = [
  [">=", "at least"],
  ["<=", "at most"],
  ["==", "exactly"],
  ["between", "between"],
  [">", "more than"],
  ["<", "less than"],
  ["!=", "other than"],
];
const UNCOUNTED = ["has", "has_each", "card", "source", "text", ...COSTS];
// A card's name may be any text, so these choices start with what no name can.
const [BY_COST, ANY] = ["\ncost", "\nany"];

/** @typedef {{edit: (block: Block, keys: Partial<Block>) => void}} Editor */

/** The builder always starts from a group. @type {(block: Block | null) => Block} */
export const rootOf = (block) => (block && isGroup(block) ? block : blockOf("and", { parts: block ? [block] : [] }));

/**
 * @param {Block} root
 * @param {string} firstWord of a new condition
 * @param {() => void} onEdit
 */
export function builderOf(root, firstWord, onEdit) {
  /** @type {Editor["edit"]} */
  const edit = (block, keys) => {
    Object.assign(block, keys);
    onEdit();
  };
  return div("builder", groupOf(root, firstWord, { edit }));
}

/** @type {(group: Block, firstWord: string, editor: Editor, remove?: Drawn) => Drawn} */
function groupOf(group, firstWord, editor, remove) {
  /** @type {(parts: Block[]) => void} */
  const setParts = (parts) => editor.edit(group, { parts });
  const members = group.parts.map((part, place) => {
    const name = isGroup(part) ? "Remove group" : "Remove condition";
    const remove = iconButton("×", name, () => setParts(group.parts.toSpliced(place, 1)));
    return isGroup(part) ? groupOf(part, firstWord, editor, remove) : conditionOf(part, editor, remove);
  });
  const inner = () => blockOf(group.word === "and" ? "or" : "and", { parts: [newCondition(firstWord)] });
  const first = Boolean(remove || group.negated || members.length > 1);
  const tools = h(
    "div",
    { key: "tools", className: "row" },
    first && joiner(group, editor),
    button("+ Condition", () => setParts([...group.parts, newCondition(firstWord)]), "quiet"),
    button("+ Group", () => setParts([...group.parts, inner()]), "quiet"),
    remove,
  );
  return div(remove ? "group nested" : "group", first && tools, members, !first && tools);
}

/** @type {(group: Block, editor: Editor) => Drawn} */
function joiner(group, { edit }) {
  /** @type {Choice[]} */
  const joins = [
    ["and", "All of these"],
    ["or", "Any of these"],
    ["not or", "None of these"],
    ["not and", "Not all of these"],
  ];
  const joined = (group.negated ? "not " : "") + group.word;
  return picker("Group", joined, joins, (to) =>
    edit(group, { word: to.replace("not ", ""), negated: to.includes(" ") }),
  );
}

/** @type {(word: string, before?: Block) => Block} */
function newCondition(word, before) {
  const block = blockOf(word, { negated: before?.negated ?? false });
  if (word === "text") return { ...block, value: "True" };
  if (word === "won") return block;
  if (COSTS.includes(word)) return { ...block, value: costs()[0] ?? "1" };
  if (NUMBERS.includes(word)) return { ...block, sign: word === "player" ? "==" : ">=", value: "1" };
  const parts = [before?.parts[0] ?? newName()];
  return UNCOUNTED.includes(word) ? { ...block, parts } : { ...block, parts, sign: ">=", value: "2" };
}

const newName = () => blockOf("name", { value: cardNames()[0] ?? "" });
const cards = () => [...(known.deck?.cards ?? []), ...(known.deck?.side ?? []).filter((c) => c.zone === "commander")];
const costs = () => [...new Set(cards().flatMap((card) => card.cost ?? []))];

/** @type {(block: Block, editor: Editor, remove: Drawn) => Drawn} */
function conditionOf(block, editor, remove) {
  const word = picker("Condition", block.word, WORDS, (word) => editor.edit(block, newCondition(word, block)));
  return div("condition", div("row", negator(block, editor), word, argumentsOf(block, editor)), remove);
}

/** @type {(block: Block, editor: Editor) => Drawn} */
function negator(block, { edit }) {
  const toggle = button("not", () => edit(block, { negated: !block.negated }), "not");
  return having(toggle, { ariaPressed: String(block.negated), title: "Turn this into its opposite" });
}

/** @type {(block: Block, editor: Editor) => Child} */
function argumentsOf(block, editor) {
  const { word, value, parts } = block;
  /** @type {(value: string) => void} */
  const typed = (value) => editor.edit(block, { value });
  if (word === "text") return textBox("Part of the rule", value, typed);
  if (word === "won") return null;
  if (COSTS.includes(word)) {
    const box = textBox("Cost", value, typed, { className: "short" });
    return [box, adder("A cost of the deck", asChoices(costs()), (value) => editor.edit(block, { value }), "Pick…")];
  }
  if (word === "player" && block.sign === "==") {
    const seats = ["first", "second"].map((seat, place) => /** @type {Choice} */ ([String(place + 1), seat]));
    return picker("Which seat", value, seats, (value) => editor.edit(block, { value }));
  }
  if (NUMBERS.includes(word)) return comparison(block, SIGNS, editor);
  const more =
    word === "has_each" && button("+ And", () => editor.edit(block, { parts: [...parts, newName()] }), "quiet");
  const selectors = (parts.length ? parts : [null]).map((part) => selectorOf(part, block, editor));
  return [selectors, more, !UNCOUNTED.includes(word) && comparison(block, [...SIGNS, ["", "(the number)"]], editor)];
}

/** @type {(block: Block, signs: Choice[], editor: Editor) => Child} */
function comparison(block, signs, { edit }) {
  /** @type {(name: string, key: "value" | "upto") => Drawn} */
  const box = (name, key) =>
    numberBox(name, numberIn(block[key]) ?? block[key], (to) => edit(block, { [key]: String(to) }), {
      least: -1000,
      most: 1_000_000,
    });
  const value = () => block.value || "1";
  return [
    picker("Comparison", block.sign, signs, (sign) =>
      edit(block, { sign, value: value(), upto: block.upto || value() }),
    ),
    block.sign && box("Number", "value"),
    block.sign === "between" && ["and", box("Up to", "upto")],
  ];
}

/**
 * Which cards: a name, a tag or a cost, or several joined.
 * @type {(selector: Block | null, parent: Block, editor: Editor) => Drawn}
 */
function selectorOf(selector, parent, editor) {
  /** @param {Block[]} others */
  const become = (...others) => {
    const place = selector ? parent.parts.indexOf(selector) : 0;
    editor.edit(parent, { parts: parent.parts.toSpliced(place, 1, ...others) });
  };
  const within = isGroup(parent);
  const canGo = parent.parts.length > 1 && iconButton("×", "Remove these cards", () => become());
  const not = selector && (within || selector.negated) && negator(selector, editor);
  if (!selector || !isGroup(selector)) {
    const widen = selector && !within && iconButton("+", "More cards", () => become(joined(selector)));
    const cost = selector?.word === "cost" && comparison(selector, SIGNS, editor);
    return h(
      "span",
      { className: "cards" },
      not,
      cardPicker(selector, parent, become),
      cost,
      widen && having(widen, { key: "more" }),
      canGo,
    );
  }
  const join = () =>
    picker("Joined by", selector.word, asChoices(["or", "and"]), (word) => editor.edit(selector, { word }));
  const members = selector.parts.map((part, place) => [place > 0 && join(), selectorOf(part, selector, editor)]);
  const widen = iconButton("+", "More cards", () => editor.edit(selector, { parts: [...selector.parts, newName()] }));
  return h("span", { className: "cards several" }, not, members, having(widen, { key: "more" }), canGo);
}

/** @type {(selector: Block) => Block} */
const joined = (selector) => blockOf("or", { parts: [selector, newName()] });

/** @type {(selector: Block | null, parent: Block, become: (...others: Block[]) => void) => Drawn} */
function cardPicker(selector, parent, become) {
  const tags = [...new Set(cards().flatMap((card) => card.tags))].sort();
  /** @type {Choice[]} */
  const choices = [...asChoices(cards().map((card) => card.name)), [BY_COST, "a card that costs"]];
  choices.push(...tags.map((tag) => /** @type {Choice} */ ([tag, `any ${tag}`])));
  const subtypes = known.deck?.subtypes ?? [];
  choices.push(...subtypes.map((subtype) => /** @type {Choice} */ ([subtype, `any of the ${subtype}`])));
  if (!selector || !(isGroup(parent) || [...UNCOUNTED, "count", "kept"].includes(parent.word)))
    choices.push([ANY, "any card"]);
  const name = selector?.value.toLowerCase();
  const spelt = choices.find(([value]) => value.toLowerCase() === name)?.[0] ?? selector?.value ?? ANY;
  return picker("Cards", selector?.word === "cost" ? BY_COST : spelt, choices, (value) => {
    const negated = selector?.negated ?? false;
    if (value === ANY) become();
    else
      become(
        value === BY_COST ? blockOf("cost", { sign: "<=", value: "2", negated }) : blockOf("name", { value, negated }),
      );
  });
}
