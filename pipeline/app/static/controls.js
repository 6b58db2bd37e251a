// The form controls. Each has a name that a screen reader can say.
/** @import { Child, Typed } from "./types.js" */
import { div, editIn, h } from "./dom.js";

/** @type {(text: string, onclick: () => void, className?: string) => HTMLButtonElement} */
export const button = (text, onclick, className = "") => h("button", { type: "button", className, onclick }, text);

/** @type {(sign: string, name: string, onclick: () => void) => HTMLButtonElement} */
export const iconButton = (sign, name, onclick) =>
  h("button", { type: "button", className: "icon", ariaLabel: name, title: name, onclick }, sign);

/** The control with its name above it. @param {HTMLElement} control */
export const labelled = (control) => h("label", { className: "field" }, h("span", {}, control.ariaLabel), control);

/**
 * @param {string} name
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function textBox(name, value, set, placeholder = "") {
  const input = h("input", { type: "text", ariaLabel: name, value, placeholder, spellcheck: false });
  input.oninput = () => editIn(input, () => set(input.value));
  return input;
}

/**
 * @param {string} name
 * @param {Typed | null | undefined} value
 * @param {(value: Typed) => void} set
 */
export function numberBox(name, value, set, least = 0) {
  const input = h("input", { type: "number", ariaLabel: name, value: String(value ?? ""), min: String(least) });
  input.oninput = () => editIn(input, () => set(input.value === "" ? "" : input.valueAsNumber));
  return input;
}

/** @type {(value: Typed) => number | null} */
export const orNone = (value) => (value === "" ? null : value);

/** @typedef {[value: string, text: string]} Choice */

/** @type {(names: string[]) => Choice[]} */
export const asChoices = (names) => names.map((name) => [name, name]);

/**
 * A value that is not among the choices is shown all the same, and marked.
 * @param {string} name
 * @param {string} value
 * @param {Choice[]} choices
 * @param {(value: string) => void} set
 */
export function picker(name, value, choices, set) {
  const known = choices.some(([each]) => each === value);
  const options = [...choices, ...(known ? [] : [[value, value]])].map(([value, text]) => h("option", { value }, text));
  const select = h("select", { ariaLabel: name, ariaInvalid: known ? null : "true" }, options);
  select.value = value;
  select.onchange = () => set(select.value);
  return select;
}

/** Picks something to add. @type {(name: string, choices: Choice[], add: (value: string) => void, text?: string) => HTMLSelectElement} */
export const adder = (name, choices, add, text = `+ ${name}`) =>
  Object.assign(
    picker(name, "", [["", text], ...choices], (value) => value && add(value)),
    { className: "adder" },
  );

/** @type {(name: string, checked: boolean, set: (checked: boolean) => void) => HTMLElement} */
export const tick = (name, checked, set) =>
  h(
    "label",
    { className: "tick" },
    h("input", { type: "checkbox", ariaLabel: name, checked, onchange: () => set(!checked) }),
    name,
  );

/**
 * Cards by name, one for each copy.
 * @param {string} name
 * @param {string[]} held
 * @param {string[]} names
 * @param {(held: string[]) => void} set
 */
export function cardList(name, held, names, set) {
  const chips = held.map((card, place) =>
    h(
      "span",
      { className: "chip" },
      card,
      iconButton("×", `Remove ${card}`, () => set(held.toSpliced(place, 1))),
    ),
  );
  const more = adder(`Add to ${name.toLowerCase()}`, asChoices(names), (card) => set([...held, card]), "+ Add a card");
  return group(name, div("row", chips, more));
}

/** @type {(name: string, ...children: Child[]) => HTMLElement} */
export const group = (name, ...children) => h("fieldset", {}, h("legend", {}, name), children);

/** @type {Choice[]} */
export const SEATS = [
  ["first", "Going first"],
  ["second", "Going second"],
];
