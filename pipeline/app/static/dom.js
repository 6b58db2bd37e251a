// Makes elements. Text only ever becomes a text node or an attribute's value, never markup.
/** @import { Child, Part } from "./types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...nodes(children));
  return made;
}

/** @type {(children: Child[]) => (Node | string)[]} */
const nodes = (children) => children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child ? [child] : []));

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const div = (className, ...children) => h("div", { className }, ...children);

/** @type {(...children: Child[]) => HTMLParagraphElement} */
export const hint = (...children) => h("p", { className: "hint" }, ...children);

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const CONTROLS = "input, select, textarea, button, summary";

/**
 * Replaces what is in `host`. The keyboard stays on the control of the same name, or else at the same place.
 * @param {HTMLElement} host
 * @param {Child[]} children
 */
export function fill(host, ...children) {
  const controls = () => /** @type {HTMLElement[]} */ ([...host.querySelectorAll(CONTROLS)]);
  const focused = document.activeElement;
  const before = host.contains(focused) ? controls() : [];
  const place = before.indexOf(/** @type {HTMLElement} */ (focused));
  host.replaceChildren(...nodes(children));
  if (place < 0 || !focused || document.activeElement === focused) return;
  /** @type {(control: Element) => boolean} */
  const alike = (control) => nameOf(control) === nameOf(focused);
  const [after, rank] = [controls(), before.slice(0, place).filter(alike).length];
  (after.filter(alike)[rank] ?? after[Math.min(place, after.length - 1)])?.focus({ preventScroll: true });
}

/** @type {(control: Element) => string | null} */
const nameOf = (control) => control.ariaLabel ?? control.textContent;

/** @type {Element | null} */
let editing = null;

/**
 * Makes a change that `control` shows already, so the regions around it need not be drawn again.
 * @param {Element} control
 * @param {() => void} change
 */
export function editIn(control, change) {
  const outer = editing;
  editing ??= control;
  try {
    change();
  } finally {
    editing = outer;
  }
}

export const beingEdited = () => editing;

/**
 * Drawn again whenever what `shows` gives has changed.
 * @param {string} className
 * @param {() => unknown} shows
 * @param {() => Child} draw
 * @returns {Part}
 */
export function region(className, shows, draw) {
  const element = div(className);
  let shown = "";
  const update = () => {
    const before = shown;
    shown = JSON.stringify([shows()]);
    if (shown !== before && !element.contains(editing)) fill(element, draw());
  };
  return { element, update };
}

/** @type {Map<string, boolean>} */
const unfolded = new Map();

/**
 * A fold that stays as the user left it when it is drawn again.
 * @param {string} title
 * @param {boolean} open
 * @param {Child[]} children
 */
export function fold(title, open, ...children) {
  const summary = h("summary", { onclick: () => unfolded.set(title, !details.open) }, title);
  /** @type {HTMLDetailsElement} */
  const details = h("details", { open: unfolded.get(title) ?? open }, summary, div("stack", children));
  return details;
}

let toastTimer = 0;

/** Says what has just happened. @param {Child[]} children */
export function toast(...children) {
  fill(byId("toast"), h("p", {}, children));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId("toast")), 6000);
}
