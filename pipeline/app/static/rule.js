// One rule in its three views: the builder, the text and the sentence.
/** @import { Block, Drawn, Fault } from "./types.js" */
import { ask, faultOf } from "./api.js";
import { textOf } from "./blocks.js";
import { builderOf, rootOf } from "./builder.js";
import { div, h, refresh } from "./dom.js";
import { faultWhere } from "./faults.js";
import { capital, marked } from "./result.js";

/** @typedef {{block: Block | null, sentence: string, fault?: Fault}} Reading */

const MOST_KEPT = 2000;
/** Null stands for a reading that has been asked for. @type {Map<string, Reading | null>} */
const readings = new Map();

/** Gives null until the server has read the rule. @type {(text: string, measure?: boolean) => Reading | null} */
export function readingOf(text, measure = false) {
  if (!text.trim()) return { block: null, sentence: "" };
  const key = `${measure} ${text}`;
  if (!readings.has(key)) {
    if (readings.size > MOST_KEPT) readings.clear();
    readings.set(key, null);
    ask({ kind: "rule", text, measure })
      .catch((error) => ({ block: null, sentence: "", fault: faultOf(error) }))
      .then((reading) => readings.set(key, reading))
      .then(refresh);
  }
  return readings.get(key) ?? null;
}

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
  const wrong = fault && [marked(fault), h("p", {}, `${capital(fault.cause)} ${fault.remedy}`)];
  return h(
    "div",
    { key: name, className: "rule", role: "group", ariaLabel: name, ariaBusy: String(!reading) },
    h("div", { inert: blocks.text !== text }, builderOf(blocks.root, word, onEdit)),
    div("views", h("p", { className: "sentence" }, reading?.sentence && `${lead} ${reading.sentence}.`), box),
    h("div", { className: "wrong", role: "status" }, wrong),
  );
}
