// One rule in its three views: the builder, the text and the sentence.
/** @import { Block, Drawn, Fault } from "../types.js" */
import { ask, faultOf } from "../api.js";
import { div, h, refresh } from "../dom.js";
import { faultWhere } from "../faults.js";
import { causeAndRemedy, marked } from "../result.js";
import { isUnfinished, textOf, withGapsFilled, withGapsOpened } from "./blocks.js";
import { builderOf, rootOf } from "./builder.js";

/** @typedef {{block: Block | null, sentence: string, fault?: Fault}} Reading */

const MOST_KEPT = 2000;
const RETRY = 5000; // milliseconds
/** @type {Reading} */
const NOTHING = { block: null, sentence: "" };
/** @type {Map<string, Promise<Reading>>} */
const asked = new Map();
/** @type {WeakMap<Promise<Reading>, Reading>} */
const arrived = new WeakMap();

/** @type {(text: string, measure: boolean) => Promise<Reading>} */
async function askToRead(text, measure) {
  try {
    /** @type {Reading} */
    const { block, sentence } = await ask({ kind: "rule", text: withGapsFilled(text), measure });
    return isUnfinished(text) ? { block: block && withGapsOpened(block), sentence: "" } : { block, sentence };
  } catch (error) {
    const fault = faultOf(error);
    if (!fault.text) setTimeout(() => asked.delete(`${measure} ${text}`), RETRY); // the rule is not at fault
    return { block: null, sentence: "", fault: isUnfinished(text) ? { ...fault, text: null } : fault };
  }
}

/** @type {(text: string, measure: boolean) => Promise<Reading>} */
export function read(text, measure) {
  if (!text.trim()) return Promise.resolve(NOTHING);
  const key = `${measure} ${text}`;
  if (asked.size > MOST_KEPT) asked.clear();
  const reading = asked.get(key) ?? askToRead(text, measure);
  if (!asked.has(key)) reading.then((found) => arrived.set(reading, found)).then(refresh);
  asked.set(key, reading);
  return reading;
}

/** Gives null until the server has read the rule. @type {(text: string, measure?: boolean) => Reading | null} */
export const readingOf = (text, measure = false) =>
  text.trim() ? (arrived.get(read(text, measure)) ?? null) : NOTHING;

/** The blocks that each editor shows, and their text. They may hold what the text cannot, such as an empty group. @type {Map<string, {text: string | null, root: Block}>} */
const built = new Map();

/**
 * @param {{name: string, lead: string, word?: string, measure?: boolean}} about `name` is its own on the page, and `lead` starts its sentence
 * @param {string} text
 * @param {(text: string) => void} set
 * @returns {Drawn}
 */
export function ruleEditor({ name, lead, word = "has", measure = false }, text, set) {
  const reading = readingOf(text, measure);
  const blocks = built.get(name) ?? { text: null, root: rootOf(null) };
  built.set(name, blocks);
  if (blocks.text !== text && reading && !reading.fault) {
    Object.assign(blocks, { text, root: rootOf(structuredClone(reading.block)) });
  }
  const onEdit = () => {
    blocks.text = textOf(blocks.root);
    set(blocks.text);
  };
  const fault = reading?.fault ?? faultWhere((fault) => fault.text === text);
  const box = h("textarea", {
    ...{ ariaLabel: `${name} as text`, value: text, rows: 1, spellcheck: false, placeholder: "Or type a rule" },
    ariaInvalid: fault ? "true" : null,
    oninput: (_, box) => set(box.value),
  });
  const said = isUnfinished(text)
    ? "Fill in what is marked to finish this rule."
    : reading?.sentence && `${lead} ${reading.sentence}.`;
  const wrong = fault && [marked(fault), h("p", {}, causeAndRemedy(fault))];
  return h(
    "div",
    { key: name, className: "rule", role: "group", ariaLabel: name, ariaBusy: String(!reading) },
    h("div", { inert: blocks.text !== text }, builderOf(blocks.root, word, onEdit)),
    div("views", h("p", { className: "sentence" }, text.trim() ? said : "Add a condition, or type the rule."), box),
    h("div", { className: "wrong", role: "status" }, wrong),
  );
}
