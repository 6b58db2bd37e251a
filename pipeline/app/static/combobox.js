// A box for a card's name, with completion. Nothing is taken until Enter or a click.
/** @import { Child, Drawn } from "./types.js" */
import { button, textBox } from "./controls.js";
import { div, endTyping, h, refresh } from "./dom.js";

const MOST_SHOWN = 12;

/** @typedef {{text: string, found: string[], at: number, asking: AbortController | null, isEntered?: boolean}} State */
/** @typedef {(typed: string, signal: AbortSignal) => string[] | Promise<string[]>} Complete */

/** @type {Map<string, State>} */
const states = new Map();

/** @type {(text: string) => string} */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();

/** Completes from a list: the names that hold every typed word, and first those that start so. @type {(names: string[]) => Complete} */
export const among = (names) => (typed) => {
  const words = folded(typed).split(/\s+/);
  /** @type {(name: string) => number} */
  const rank = (name) => (folded(name) === folded(typed) ? 0 : folded(name).startsWith(folded(typed)) ? 1 : 2);
  return names.filter((name) => words.every((word) => folded(name).includes(word))).sort((a, b) => rank(a) - rank(b));
};

/**
 * @param {string} name
 * @param {Complete} complete
 * @param {(name: string) => void} take
 * @param {{placeholder?: string, verb?: string, anyText?: boolean, show?: (name: string) => Child}} [more]
 *   With `anyText`, Enter takes what was typed unless a completion was moved to; without it, Enter waits for the
 *   completions. `verb` adds a button for Enter.
 * @returns {Drawn}
 */
export function nameBox(name, complete, take, { placeholder = name, verb, anyText = false, show } = {}) {
  const state = states.get(name) ?? { text: "", found: [], at: -1, asking: null };
  states.set(name, state);
  const id = `names-${[...states.keys()].indexOf(name)}`;
  const close = () => {
    state.asking?.abort();
    Object.assign(state, { found: [], at: -1, asking: null });
  };
  /** @param {string} text */
  const type = async (text) => {
    state.asking?.abort();
    const asking = new AbortController();
    Object.assign(state, { text, asking, at: -1, isEntered: false });
    const found = await Promise.resolve(complete(text.trim(), asking.signal)).catch(() => []);
    if (asking.signal.aborted) return;
    Object.assign(state, { found: found.slice(0, MOST_SHOWN), at: anyText || !text.trim() ? -1 : 0, asking: null });
    if (state.isEntered) pick();
    refresh();
  };
  const pick = (chosen = state.found[state.at] ?? (anyText ? state.text.trim().replace(/\s+/g, " ") : "")) => {
    if (!chosen) return;
    close();
    endTyping();
    state.text = "";
    take(chosen);
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const [by, size] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], state.found.length];
    if (event.isComposing) return;
    if (by && size) state.at = (Math.max(state.at, by < 0 ? 0 : -1) + by + size) % size;
    else if (by) type(state.text);
    else if (event.key === "Enter" && state.asking && !anyText) state.isEntered = true;
    else if (event.key === "Enter") pick();
    else if (event.key === "Escape" && size) close();
    else return;
    event.preventDefault();
  };
  const box = textBox(name, state.text, type, {
    ...{ role: "combobox", placeholder, ariaAutoComplete: "list", onkeydown: press, onblur: close },
    ...{ ariaExpanded: String(state.found.length > 0), "aria-controls": id },
    "aria-activedescendant": state.found[state.at] && `${id}-${state.at}`,
  });
  const options = state.found.map((each, place) => {
    const about = { key: each, id: `${id}-${place}`, role: "option", ariaSelected: String(place === state.at) };
    return h("li", { ...about, onclick: () => pick(each) }, show?.(each) ?? each);
  });
  const list = { id, role: "listbox", ariaLabel: "Completions", hidden: !options.length };
  return h(
    "div",
    { className: "combobox", ariaBusy: String(Boolean(state.asking)) },
    div("row joined", box, verb && button(verb, pick)),
    h("ul", { ...list, onmousedown: (event) => event.preventDefault() }, options), // so the box keeps the focus
  );
}
