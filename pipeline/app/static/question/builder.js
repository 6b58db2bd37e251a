// The rule builder: nested groups of conditions, each a row of pickers. It edits its blocks in place.
/** @import { Block, Child, Drawn } from "../types.js" */
/** @import { Choice } from "../controls.js" */

import { adder, asChoices, button, iconButton, numberBox, picker, textBox } from "../controls.js";
import { div, h, having } from "../dom.js";
import { numberIn } from "../numbers.js";
import { gameHas, known } from "../view.js";
import { blockOf, COSTS, isGroup, NUMBERS, UNCHOSEN } from "./blocks.js";
import { conditionsFor } from "./conditions.js";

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
const UNCOUNTED = ["has", "has_each", "card", "source", "powered", "text", ...COSTS];
// A card's name may be any text, so these choices start with what no name can.
const [BY_COST, ANY] = ["\ncost", "\nany"];

/** @typedef {{edit: (block: Block, keys: Partial<Block>) => void, firstWord: string}} Editor */

/** Returns the block as a group, since the builder always starts from one. @type {(block: Block | null) => Block} */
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
  return div("builder", groupOf(root, { edit, firstWord }));
}

/** @type {(group: Block, editor: Editor, remove?: Drawn) => Drawn} */
function groupOf(group, editor, remove) {
  const { firstWord } = editor;
  /** @type {(parts: Block[]) => void} */
  const setParts = (parts) => editor.edit(group, { parts });
  const members = group.parts.map((part, place) => {
    const name = isGroup(part) ? "Remove group" : "Remove condition";
    const remove = iconButton("×", name, () => setParts(group.parts.toSpliced(place, 1)));
    return isGroup(part) ? groupOf(part, editor, remove) : conditionOf(part, editor, remove);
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

/** @type {(word: string, cards?: Block) => Block} */
function newCondition(word, cards = newName()) {
  const block = blockOf(word);
  if (word === "text") return { ...block, value: "True" };
  if (word === "won") return block;
  if (COSTS.includes(word)) return { ...block, value: UNCHOSEN };
  if (NUMBERS.includes(word)) return { ...block, sign: word === "player" ? "==" : ">=", value: "1" };
  return UNCOUNTED.includes(word) ? { ...block, parts: [cards] } : { ...block, parts: [cards], sign: ">=", value: "2" };
}

/** The forms that each condition has had, the latest last, so that trying another word loses nothing. @type {WeakMap<Block, Block[]>} */
const earlier = new WeakMap();

/** @type {(block: Block, word: string) => Block} */
function reworded(block, word) {
  const forms = [...(earlier.get(block) ?? []).filter((form) => form.word !== block.word), { ...block }];
  earlier.set(block, forms);
  const cards = forms.findLast((form) => form.parts.length)?.parts[0];
  const [fresh, own] = [newCondition(word, cards), forms.find((form) => form.word === word)];
  const parts = own?.parts.length && cards ? own.parts.with(0, cards) : (own ?? fresh).parts;
  const number = !own && fresh.parts.length && fresh.sign && forms.findLast((form) => form.parts.length && form.sign);
  return { ...(own ?? (number ? { ...number, word } : fresh)), parts, negated: block.negated };
}

const newName = () => blockOf("name", { value: UNCHOSEN });
const cards = () => [...(known.deck?.cards ?? []), ...(known.deck?.side ?? []).filter((c) => c.zone === "commander")];
const costs = () => [...new Set(cards().flatMap((card) => card.cost ?? []))].sort();

/** @type {(block: Block, editor: Editor, remove: Drawn) => Drawn} */
function conditionOf(block, editor, remove) {
  const word = picker("Condition", block.word, conditionsFor(block.word, editor.firstWord === "card"), (word) =>
    editor.edit(block, reworded(block, word)),
  );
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
    const box = textBox("Cost", value === UNCHOSEN ? "" : value, (cost) => typed(cost || UNCHOSEN), {
      className: value === UNCHOSEN ? "short unchosen" : "short",
    });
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
 * Draws the choice of cards: a name, a tag or a cost, or several joined.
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
  const names = cards().map((card) => card.name);
  const tags = [
    ...new Set([
      ...(known.deck?.offers.roles ?? []),
      ...cards()
        .flatMap((card) => card.tags)
        .sort(),
    ]),
  ];
  const isUnchosen = selector?.value === UNCHOSEN;
  /** @type {Choice[]} */
  const choices = isUnchosen ? [[UNCHOSEN, "Choose a card…"], ...asChoices(names)] : asChoices(names);
  if (gameHas("costs") || selector?.word === "cost" || costs().length) choices.push([BY_COST, "a card that costs"]);
  choices.push(...tags.map((tag) => /** @type {Choice} */ ([tag, `any ${tag}`])));
  const subtypes = known.deck?.subtypes ?? [];
  choices.push(...subtypes.map((subtype) => /** @type {Choice} */ ([subtype, `any of the ${subtype}`])));
  if (!selector || !(isGroup(parent) || [...UNCOUNTED, "count", "kept"].includes(parent.word)))
    choices.push([ANY, "any card"]);
  const name = selector?.value.toLowerCase();
  const spelt = choices.find(([value]) => value.toLowerCase() === name)?.[0] ?? selector?.value ?? ANY;
  /** @param {string} value */
  const choose = (value) => {
    const negated = selector?.negated ?? false;
    if (value === ANY) become();
    else if (value === BY_COST) become(blockOf("cost", { sign: "<=", value: "2", negated }));
    else become(blockOf("name", { value, negated }));
  };
  const shown = selector?.word === "cost" ? BY_COST : spelt;
  return picker("Cards", shown, choices, choose, { className: isUnchosen ? "unchosen" : "" });
}
