// The rule builder's blocks, and the text that they stand for. The server reads text into blocks.
/** @import { Block } from "./types.js" */

/** @type {(word: string, keys?: Partial<Block>) => Block} */
export const blockOf = (word, keys) => ({ word, value: "", sign: "", upto: "", negated: false, parts: [], ...keys });

/** @type {(name: string) => string} */
export const quote = (name) => `"${name.replace(/["\\]/g, "\\$&")}"`;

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
  if (word === "text") return value;
  if (word === "name") return quote(value);
  if (word === "won" || NUMBERS.includes(word)) return word;
  return `${word}(${COSTS.includes(word) ? quote(value) : parts.map((part) => textOf(part)).join(", ")})`;
}

/** An empty number is written as ?, which is a fault that the user is shown. @type {(block: Block, text: string) => string} */
function compared({ sign, value, upto }, text) {
  if (sign === "between") return `${value || "?"} <= ${text} <= ${upto || "?"}`;
  return sign ? `${text} ${sign} ${value || "?"}` : text;
}
