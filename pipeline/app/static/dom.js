// The page is one function of the state. These describe its elements, and draw it again when the state has changed.
/** @import { Child, Drawn, Props } from "./types.js" */
import { patch } from "./patch.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props<NoInfer<HTMLElementTagNameMap[Tag]>>} props
 * @param {Child[]} children
 * @returns {Drawn}
 */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/** @type {(tag: string, attributes: Record<string, unknown>, ...children: Child[]) => Drawn} */
export const svg = (tag, props, ...children) => ({ tag, props, children });

/** Returns the same element with more properties. @type {(drawn: Drawn, props: Props<HTMLInputElement>) => Drawn} */
export const having = (drawn, props) => ({ ...drawn, props: { ...drawn.props, ...props } });

/** @type {(className: string, ...children: Child[]) => Drawn} */
export const div = (className, ...children) => h("div", { className }, ...children);

/** @type {(...children: Child[]) => Drawn} */
export const hint = (...children) => h("p", { className: "hint" }, ...children);

/** @type {{host: Element, page: () => Child} | null} */
let root = null;
let [isDue, isDrawing] = [false, false];

/** @type {(host: Element, page: () => Child) => void} */
export function mount(host, page) {
  root = { host, page };
  draw();
}

/** Asks for the page to be drawn again. A handler need not call it, unless it has waited for something. */
export function refresh() {
  if (!isDue) queueMicrotask(() => isDue && draw());
  isDue = true;
}

function draw() {
  if (isDrawing) return refresh();
  isDue = false;
  if (!root) return;
  /** @type {(() => void)[]} */
  const afterwards = [];
  isDrawing = true;
  try {
    patch(root.host, [root.page()], { afterEvent: draw, isTypedIn: (box) => box === typing, widthOf, afterwards });
    for (const call of afterwards) call();
  } finally {
    isDrawing = false;
  }
}

/** @type {WeakMap<Element, number>} */
const widths = new WeakMap();
const watcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) watcher.unobserve(target);
    if (!target.clientWidth || target.clientWidth === widths.get(target)) continue;
    widths.set(target, target.clientWidth);
    setTimeout(refresh); // to draw within the observer's own call would be a loop
  }
});

/** @param {Element} element */
function widthOf(element) {
  if (!widths.has(element)) {
    widths.set(element, 0);
    watcher.observe(element);
  }
  return widths.get(element) ?? 0;
}

/** The box that the user is typing in shows what was typed, whatever the state has made of it. @type {Element | null} */
let typing = null;

export const typedIn = () => typing;

/** Lets the state's value into the box that is being typed in. */
export function endTyping() {
  if (typing) refresh();
  typing = null;
}

/** @param {Event} event */
function startTyping({ target }) {
  typing = target instanceof Element && target.matches("textarea, [type=text], [type=search]") ? target : null;
}

/** @param {KeyboardEvent} event */
function endTypingOnEnter({ key, isComposing, target }) {
  if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) endTyping();
}

/** Makes a double-click, or a key that is held down, act once. A control with `data-repeats` counts every press. @param {UIEvent} event */
function actOnce(event) {
  const again = event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1;
  const control = event.target instanceof Element && event.target.closest(ACTING);
  if (!again || !control || control.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

const ACTING = "button, a, summary, select, label.tick, [type=checkbox], [role=option]";

addEventListener("input", startTyping, true);
addEventListener("compositionstart", startTyping, true);
addEventListener("keydown", endTypingOnEnter, true);
addEventListener("focusout", () => document.hasFocus() && endTyping(), true);
addEventListener("click", ({ target }) => target === typing || endTyping(), true);
for (const type of /** @type {const} */ (["mousedown", "click", "keydown"])) addEventListener(type, actOnce, true);

/** @type {Map<string, boolean>} */
const unfolded = new Map();

/**
 * Draws a section that folds, and stays as the user left it. Until the user has chosen, it opens as soon as `open` holds.
 * @param {string | [title: string, inForce: string | false | null]} heading
 * @param {boolean} open
 * @param {Child[]} children
 */
export function fold(heading, open, ...children) {
  const [title, inForce] = typeof heading === "string" ? [heading] : heading;
  if (open && !unfolded.has(title)) unfolded.set(title, true);
  return h(
    "details",
    { key: title, open: unfolded.get(title), ontoggle: (_, details) => unfolded.set(title, details.open) },
    h("summary", {}, title, inForce && h("span", { className: "in-force" }, inForce)),
    div("stack", children),
  );
}

/** @type {Child[]} */
let toasted = [];
let toastTimer = 0;

/** Says what has just happened. @param {Child[]} children */
export function toast(...children) {
  toasted = children;
  clearTimeout(toastTimer);
  if (children.length) toastTimer = setTimeout(toast, 8000);
  refresh();
}

export const toastBar = () => h("div", { id: "toast", role: "status" }, toasted.length > 0 && h("p", {}, toasted));
