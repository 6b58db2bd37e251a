// The rule builder's blocks, and the text that they stand for. The server reads text into blocks.
/** @import { Block } from "../types.js" */

/** @type {(word: string, keys?: Partial<Block>) => Block} */
export const blockOf = (word, keys) => ({ word, value: "", sign: "", upto: "", negated: false, parts: [], ...keys });

/** The value of a card or a cost that is yet to be chosen. No name can be it. In the text it is ?, as is a missing number. */
export const UNCHOSEN = "\n?";

/** @type {(name: string) => string} */
export const quote = (name) => (name === UNCHOSEN ? "?" : `"${name.replace(/["\\]/g, "\\$&")}"`);

/** @type {(block: Block) => boolean} */
export const isGroup = ({ word }) => word === "and" || word === "or";

export const NUMBERS = ["turn", "player", "mulligans", "redeals", "life", "damage", "opponents_out", "cost"];
export const COSTS = ["can_pay", "can_cast"];

/** @type {(block: Block, within?: boolean) => string} */
export function textOf(block, within = false) {
  const parts = block.parts.filter((part) => !isEmpty(part));
  const loose = block.word === "text" || (isGroup(block) && parts.length > 1);
  const wrapped = loose && (within || block.negated);
  const text = isGroup(block)
    ? parts.map((part) => textOf(part, within || block.negated || loose)).join(` ${block.word} `)
    : compared(block, term(block));
  return text && `${block.negated ? "not " : ""}${wrapped ? `(${text})` : text}`;
}

/** @type {(block: Block) => boolean} */
const isEmpty = (block) => isGroup(block) && block.parts.every(isEmpty);

/** @param {Block} block */
function term({ word, value, parts }) {
  if (word === "text") return value.trim() ? value : "?";
  if (word === "name") return quote(value);
  if (word === "won" || NUMBERS.includes(word)) return word;
  return `${word}(${COSTS.includes(word) ? quote(value) : parts.map((part) => textOf(part)).join(", ")})`;
}

/** @type {(block: Block, text: string) => string} */
function compared({ sign, value, upto }, text) {
  const [number, most] = [value, upto].map((typed) => (/^-?\d+$/.test(typed) ? typed : "?"));
  if (sign === "between") return `${number} <= ${text} <= ${most}`;
  return sign ? `${text} ${sign} ${number}` : text;
}

// An unfinished rule is read with these in its gaps, so that it has blocks too.
const [SOME_NUMBER, SOME_NAME] = ["918273", "\u{f8ff}"];

/** @type {(text: string) => string} */
export const withGapsFilled = (text) =>
  text.replace(/"(?:[^"\\]|\\.)*"|'[^']*'|\?/gs, (found, at) => {
    if (found !== "?") return found;
    return /[<=>]\s*$/.test(text.slice(0, at)) || /^\s*[<=>!]/.test(text.slice(at + 1))
      ? SOME_NUMBER
      : `"${SOME_NAME}"`;
  });

/** @type {(text: string | null) => boolean} */
export const isUnfinished = (text) => text !== null && withGapsFilled(text) !== text;

/** @type {(block: Block) => Block} */
export function withGapsOpened(block) {
  /** @param {string} value */
  const opened = (value) =>
    value === SOME_NAME
      ? UNCHOSEN
      : value === SOME_NUMBER
        ? ""
        : value.replaceAll(`"${SOME_NAME}"`, "?").replaceAll(SOME_NUMBER, "?");
  return { ...block, value: opened(block.value), upto: opened(block.upto), parts: block.parts.map(withGapsOpened) };
}

const HOLDING = ["has", "has_each", "count", "drawn", "distinct", "in_hand", "in_play", "played", "powered"];

/** Gives, as selectors, the cards that a goal or a measure wants more of. @type {(block: Block | null, wanted?: boolean) => string[]} */
export function needsOf(block, wanted = true) {
  if (!block) return [];
  const more = wanted !== block.negated;
  if (isGroup(block)) return [...new Set(block.parts.flatMap((part) => needsOf(part, more)))];
  const fewer = ["<", "<="].includes(block.sign) || (block.sign === "==" && block.value === "0");
  if (!HOLDING.includes(block.word) || more === fewer) return [];
  return block.parts.map((part) => textOf(part)).filter((text) => !isUnfinished(text));
}
