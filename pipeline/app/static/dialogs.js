// Dialogs, and the question that is asked before something is lost.
/** @import { Child, Drawn } from "./types.js" */
import { button } from "./controls.js";
import { div, h, having, refresh } from "./dom.js";

/**
 * Draws a dialog. Call it whether the dialog is open or not, so that the browser gives the focus back when it closes.
 * @type {(name: string, open: boolean, close: () => void, ...children: Child[]) => Drawn}
 */
export function dialog(name, open, close, ...children) {
  /** @param {HTMLDialogElement} element */
  const ondraw = (element) => open === element.open || (open ? element.showModal() : element.close());
  /** @type {(event: Event, element: HTMLDialogElement) => unknown} */
  const onclose = (_, element) => open && !element.open && close();
  return h("dialog", { ariaLabel: name, ondraw, oncancel: close, onclose }, open && div("stack", children));
}

/** @type {{text: string, verb: string, answer: (agreed: boolean) => void} | null} */
let asked = null;

/** Tells whether the user chose the button `verb`, rather than Cancel. @type {(text: string, verb: string) => Promise<boolean>} */
export function confirm(text, verb) {
  asked?.answer(false);
  refresh();
  return new Promise((resolve) => {
    /** @param {boolean} agreed */
    const answer = (agreed) => {
      asked = null;
      resolve(agreed);
      queueMicrotask(refresh);
    };
    asked = { text, verb, answer };
  });
}

export function confirmation() {
  const cancel = () => asked?.answer(false);
  const agree = button(asked?.verb, () => asked?.answer(true), "primary");
  const buttons = div("row", agree, having(button("Cancel", cancel), { autofocus: true }));
  return dialog("Are you sure?", asked !== null, cancel, h("p", {}, asked?.text), buttons);
}
