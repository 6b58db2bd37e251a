// The form controls. Each has a name that a screen reader can say, and shows what is wrong with it beside itself.
/** @import { Child, Drawn, Props, Typed } from "./types.js" */
import { div, endTyping, h, having } from "./dom.js";
import { faultWhere } from "./faults.js";
import { numberIn, written } from "./numbers.js";
import { causeAndRemedy } from "./result.js";

/** @typedef {[value: string, text: string]} Choice */
/**
 * Properties for the control's element. `field` is the key of the request whose faults it shows, and `wrong` is a
 * mistake that the caller has found.
 * @typedef {Props<HTMLInputElement> & {field?: string, wrong?: string | false | null}} More
 */

/** @type {(text: Child, onclick: () => void, className?: string) => Drawn} */
export const button = (text, onclick, className = "") =>
  h("button", { type: "button", className, onclick: () => onclick() }, text);

/** @type {(sign: string, name: string, onclick: () => void) => Drawn} */
export const iconButton = (sign, name, onclick) =>
  having(button(sign, onclick, "icon"), { ariaLabel: name, title: name });

/** @type {(control: Drawn, more: More) => Drawn} */
function checked(control, { field, wrong, key, ...props }) {
  const fault = field ? faultWhere((fault) => fault.field === field && !fault.text) : null;
  const said = wrong || (fault && causeAndRemedy(fault));
  const marks = said ? { ariaInvalid: "true", "aria-description": said } : {};
  const mistake = said && h("small", { className: "mistake", role: "status" }, said);
  return h("span", { key, className: "control" }, having(control, { ...props, ...marks }), mistake);
}

/** Puts the name of a box or a picker above it. @param {Drawn} control */
export function labelled(control) {
  const name = /** @type {Drawn} */ (control.children[0]).props.ariaLabel;
  return h("label", { key: name, className: "field" }, h("span", {}, name), control);
}

/** @type {(name: string, value: string, set: (value: string) => void, more?: More) => Drawn} */
export function textBox(name, value, set, more = {}) {
  const plain = { type: "text", ariaLabel: name, value, spellcheck: false };
  return checked(h("input", { ...plain, autocomplete: "off", oninput: (_, box) => set(box.value) }), more);
}

/**
 * Draws a box for a number. Text that is not a number is given to `set` as it was typed. A box whose value is null may be left empty.
 * @param {string} name
 * @param {Typed | null | undefined} value
 * @param {(value: Typed) => void} set
 * @param {More & {least?: number, most?: number, whole?: boolean}} more
 */
export function numberBox(name, value, set, { least = 0, most = 1000, whole = true, ...more } = {}) {
  const isWrong = typeof value === "number" ? value < least || value > most : typeof value === "string";
  const wanted = `Type a ${whole ? "whole " : ""}number from ${written(least)} to ${written(most)}.`;
  /** @param {KeyboardEvent} event */
  const step = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    endTyping();
    set(Math.min(most, Math.max(least, typeof value === "number" ? value + by : least)));
  };
  const text = typeof value === "number" && whole && value > 9999 ? written(value) : String(value ?? "");
  return textBox(name, text, (text) => set(numberIn(text, whole) ?? text.trim()), {
    ...{ role: "spinbutton", inputMode: least < 0 ? "text" : whole ? "numeric" : "decimal", onkeydown: step },
    ariaValueNow: typeof value === "number" ? String(value) : null,
    ...more,
    className: `number ${more.className ?? ""}`,
    wrong: isWrong ? wanted : more.wrong,
  });
}

/** @type {(value: Typed) => Typed | null} */
export const orNone = (value) => (value === "" ? null : value);

/** @type {(names: string[]) => Choice[]} */
export const asChoices = (names) => names.map((name) => [name, name]);

/** @type {(choices: Choice[]) => Drawn[]} */
const optionsOf = (choices) => choices.map(([value, text]) => h("option", { key: value, value }, text));

/**
 * Shows a setting. A value that is not among the choices is shown all the same, and marked.
 * @type {(name: string, value: string, choices: Choice[], set: (value: string) => void, more?: More) => Drawn}
 */
export function picker(name, value, choices, set, more = {}) {
  const known = choices.some(([each]) => each === value);
  const select = h(
    "select",
    { ariaLabel: name, value, ariaInvalid: known ? null : "true", onchange: (_, select) => set(select.value) },
    optionsOf(known ? choices : [...choices, [value, value]]),
  );
  return checked(select, more);
}

/** This tells a closed picker's change, which comes during the key press, from an open one's, which comes after. */
let isKeyDown = false;

function noteKey() {
  isKeyDown = true;
  setTimeout(() => {
    isKeyDown = false;
  });
}

/**
 * Draws a picker that calls `act` with a choice and then resets. While it is closed, arrows and typing only move through its choices, and Enter takes one.
 * @type {(name: string, choices: Choice[], act: (value: string) => void, text?: string) => Drawn}
 */
export function adder(name, choices, act, text = `+ ${name}`) {
  /** @type {(event: Event, select: HTMLSelectElement) => void} */
  const reset = (_, select) => {
    select.value = "";
  };
  /** @type {(event: Event, select: HTMLSelectElement) => void} */
  const take = (event, select) => {
    const { value } = select;
    event.preventDefault();
    reset(event, select);
    if (value) act(value);
  };
  const select = h(
    "select",
    {
      ...{ ariaLabel: name, className: "adder", onblur: reset, onpointerdown: reset, onkeypress: noteKey },
      onkeydown: (event, select) => {
        if (event.key === "Enter" && select.value) take(event, select);
        else event.key === "Escape" ? reset(event, select) : noteKey();
      },
      onkeyup: () => {
        isKeyDown = false;
      },
      onchange: (event, select) => isKeyDown || take(event, select),
    },
    optionsOf([["", text], ...choices]),
  );
  return h("span", { className: "control" }, select, h("small", { className: "pending" }, "Enter takes it"));
}

/** @type {(name: string, checked: boolean, set: (checked: boolean) => void) => Drawn} */
export const tick = (name, checked, set) =>
  h(
    "label",
    { className: "tick" },
    h("input", { type: "checkbox", ariaLabel: name, checked, onchange: (_, box) => set(box.checked) }),
    name,
  );

/**
 * Draws an editable list of cards by name, with a chip for each copy.
 * @type {(name: string, held: string[], names: string[], set: (held: string[]) => void) => Drawn}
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

/** @type {(name: string, ...children: Child[]) => Drawn} */
export const group = (name, ...children) => h("fieldset", {}, h("legend", {}, name), children);

/** @type {Choice[]} */
export const SEATS = [
  ["first", "Going first"],
  ["second", "Going second"],
];
