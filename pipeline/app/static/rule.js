// One rule in its three views: the builder, the text and the sentence.
/** @import { Block, Fault } from "./types.js" */
import { ask, faultOf } from "./api.js";
import { textOf } from "./blocks.js";
import { builderOf } from "./builder.js";
import { div, editIn, fill, h } from "./dom.js";
import { capital, marked } from "./result.js";

/** @typedef {{block: Block | null, sentence: string, fault?: Fault}} Reading */

const MOST_KEPT = 200;
/** So that a form which is drawn again has its rules at once. @type {Map<string, Reading>} */
const readings = new Map();

/** @type {(text: string, measure: boolean, use: (reading: Reading) => void) => void} */
export function read(text, measure, use) {
  const key = `${measure} ${text}`;
  const kept = text.trim() ? readings.get(key) : { block: null, sentence: "" };
  if (kept) return use(structuredClone(kept));
  if (readings.size > MOST_KEPT) readings.clear();
  ask({ kind: "rule", text, measure }).then(
    (reading) => {
      readings.set(key, reading);
      use(structuredClone(reading));
    },
    (error) => use({ block: null, sentence: "", fault: faultOf(error) }),
  );
}

/** @type {WeakMap<Element, (fault: Fault | null) => void>} */
const markers = new WeakMap();

/** Shows an answer's fault at the rule that it is about. @type {(host: Element, fault: Fault | null) => void} */
export function markFault(host, fault) {
  for (const editor of host.querySelectorAll(".rule")) markers.get(editor)?.(fault);
}

/**
 * @param {{name: string, lead: string, word?: string, measure?: boolean}} about `lead` starts its sentence
 * @param {string} text
 * @param {(text: string) => void} set
 */
export function ruleEditor({ name, lead, word = "has", measure = false }, text, set) {
  const box = h("textarea", { ariaLabel: `${name} as text`, value: text, rows: 1, spellcheck: false });
  box.placeholder = "Or type a rule";
  const [blocks, said, wrong] = [
    div(""),
    h("p", { className: "sentence" }),
    h("div", { className: "wrong", role: "status" }),
  ];
  let parses = true;

  /** @param {Fault | null | undefined} fault */
  const mark = (fault) => {
    box.ariaInvalid = fault ? "true" : null;
    fill(wrong, fault && [marked(fault), h("p", {}, `${capital(fault.cause)} ${fault.remedy}`)]);
  };
  /** @param {Block} block */
  const built = (block) => {
    box.value = textOf(block);
    set(box.value);
    describe(false);
  };
  /** @param {boolean} rebuild */
  const describe = (rebuild) => {
    const asked = box.value;
    fill(said);
    blocks.inert = rebuild; // until it shows the new text
    read(asked, measure, ({ block, sentence, fault }) => {
      if (box.value !== asked) return;
      if (fault || !parses) mark(fault);
      parses = !fault;
      fill(said, sentence && `${lead} ${sentence}.`);
      if (rebuild && !fault) fill(Object.assign(blocks, { inert: false }), builderOf(block, word, built));
    });
  };
  box.oninput = () => {
    editIn(box, () => set(box.value));
    describe(true);
  };
  describe(true);
  const element = h(
    "div",
    { className: "rule", role: "group", ariaLabel: name },
    blocks,
    div("views", said, box),
    wrong,
  );
  markers.set(element, (fault) => parses && mark(fault?.text === box.value ? fault : null));
  return element;
}
