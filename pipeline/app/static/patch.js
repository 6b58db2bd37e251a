// Brings elements up to date with a description of them. An element that is still described is never replaced.
// Text only ever becomes a text node or an attribute's value, never markup.
/** @import { Child, Drawn } from "./types.js" */

/** @typedef {{node: Element | Text, drawn: Drawn | string}} Mounted */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = ["key", "style", "ondraw", "byWidth"];
const SPELT_OUT = /^(aria|data-|spellcheck|draggable)/; // attributes whose false is the word, and not their absence

/** The children of each element, by their identities. @type {WeakMap<Element, Map<string, Mounted>>} */
const mounted = new WeakMap();
/** @type {WeakMap<Element, Drawn["props"]>} */
const propsOf = new WeakMap();

/**
 * @typedef {object} Surroundings
 * @property {() => void} afterEvent
 * @property {(element: Element) => boolean} isTypedIn
 * @property {(element: Element) => number} widthOf
 * @property {(() => void)[]} afterwards is filled with the `ondraw` calls, for when all is in the document
 */

/**
 * Returns the children by identity. A child is known by its `key`, or else by its place. A child that is left out (false or null) keeps its place, and
 * an array has places of its own, so neither shifts its neighbours.
 * @type {(children: Child[], path?: string, found?: Map<string, Drawn | string>) => Map<string, Drawn | string>}
 */
function identified(children, path = "", found = new Map()) {
  children.forEach((child, place) => {
    if (Array.isArray(child)) identified(child, `${path}${place}.`, found);
    else if (typeof child === "string") child && found.set(`${path}${place}`, child);
    else if (child) {
      const { key, type = "" } = child.props;
      let identity = `${path}${key === undefined ? place : `"${key}"`} ${child.tag} ${type}`;
      while (found.has(identity)) identity += "+";
      found.set(identity, child);
    }
  });
  return found;
}

/** @type {(parent: Element, children: Child[], around: Surroundings) => void} */
export function patch(parent, children, around) {
  const [before, wanted, now] = [mounted.get(parent), identified(children), new Map()];
  for (const [identity, { node }] of before ?? []) if (!wanted.has(identity)) node.remove();
  let next = parent.firstChild;
  for (const [identity, drawn] of wanted) {
    const old = before?.get(identity);
    const node = old?.node ?? create(parent, drawn);
    if (typeof drawn !== "string") update(/** @type {Element} */ (node), drawn, around);
    else if (old?.drawn !== drawn) node.nodeValue = drawn;
    // Moving an element would take the focus from it, so its neighbours move around it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
    now.set(identity, { node, drawn });
  }
  mounted.set(parent, now);
}

/** @type {(parent: Element, drawn: Drawn | string) => Element | Text} */
function create(parent, drawn) {
  if (typeof drawn === "string") return new Text();
  const isSvg = drawn.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, drawn.tag) : document.createElement(drawn.tag);
}

/** @type {(element: Element, drawn: Drawn, around: Surroundings) => void} */
function update(element, { tag, props, children }, around) {
  const before = propsOf.get(element);
  const isControl = tag === "input" || tag === "textarea" || tag === "select";
  propsOf.set(element, props);
  for (const name in { ...before, ...props }) {
    if (NOT_ATTRIBUTES.includes(name) || (isControl && (name === "value" || name === "checked"))) continue;
    if (name.startsWith("on")) listen(element, name, around.afterEvent);
    else if (props[name] !== before?.[name]) setAttribute(element, name, props[name]);
  }
  for (const name in { ...before?.style, ...props.style }) {
    const value = props.style?.[name];
    if (value !== before?.style?.[name]) /** @type {HTMLElement} */ (element).style.setProperty(name, `${value ?? ""}`);
  }
  patch(element, props.byWidth ? [props.byWidth(around.widthOf(element))] : children, around);
  if (isControl) showValue(/** @type {HTMLInputElement} */ (element), props, around);
  if (props.ondraw) around.afterwards.push(() => props.ondraw(element, !before));
}

/** @type {(control: HTMLInputElement, props: Drawn["props"], around: Surroundings) => void} */
function showValue(control, { value, checked }, { isTypedIn }) {
  if (checked !== undefined) control.checked = checked;
  if (value !== undefined && control.value !== value && !isTypedIn(control)) control.value = value;
}

/** @type {WeakMap<Element, Set<string>>} */
const heard = new WeakMap();

/** Adds one lasting listener, which calls whichever handler was drawn last. @type {(element: Element, name: string, after: () => void) => void} */
function listen(element, name, after) {
  const names = heard.get(element) ?? new Set();
  if (names.has(name)) return;
  heard.set(element, names.add(name));
  element.addEventListener(name.slice(2), (event) => {
    propsOf.get(element)?.[name]?.(event, element);
    if (!/over|move|scroll|wheel/.test(name)) after();
  });
}

/** @type {(element: Element, name: string, value: unknown) => void} */
function setAttribute(element, name, value) {
  const attribute = { className: "class", htmlFor: "for" }[name] ?? name.replace(/^aria(?=[A-Z])/, "aria-");
  const text = typeof value !== "boolean" || SPELT_OUT.test(name) ? value : value ? "" : null;
  if (text === null || text === undefined) element.removeAttribute(attribute);
  else element.setAttribute(attribute, String(text));
}
