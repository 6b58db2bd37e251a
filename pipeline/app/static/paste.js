// Where a list comes in: the box to paste or drop it in, and the first page with its examples.
/** @import { Drawn, View } from "./types.js" */
import { faultOf, send } from "./api.js";
import { button } from "./controls.js";
import { div, endTyping, h, hint, toast } from "./dom.js";
import { capital } from "./result.js";
import { change, deckOf, emptyView, known, questionOf, view } from "./view.js";

const MOST_BYTES = 4_000_000;

/** @param {string} text */
export const openList = (text) => startAfresh({ ...emptyView(), deck: deckOf(text) });

/** Puts another view in place of all that is on the page, with a way back. @param {View} fresh */
export function startAfresh(fresh) {
  const before = view;
  const undo = () => {
    change(before);
    toast();
  };
  drafts.clear();
  change(fresh);
  if (before.deck.text) toast("The deck that was open is closed. ", button("Undo", undo));
}

/** @type {(file: File | undefined, use: (text: string) => void) => Promise<void>} */
async function readFile(file, use) {
  if (!file) return;
  if (file.size > MOST_BYTES) return toast(`${file.name} is past the limit of 4 MB. Drop only the list.`);
  try {
    const response = await send("POST", "text", new Blob([await file.arrayBuffer()]));
    use((await response.json()).text);
  } catch (error) {
    const { place, cause, remedy } = faultOf(error);
    toast(`${place ? `${file.name} ` : ""}${cause} ${remedy}`);
  }
}

/** Gives the handlers for a place where a file may be dropped. @param {(text: string) => void} use */
export const dropsTo = (use) => ({
  /** @param {DragEvent} event */
  ondragover: (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  /** @param {DragEvent} event */
  ondrop: (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    readFile(event.dataTransfer.files[0], use);
  },
});

/** What was typed in each box and not used yet. It outlasts a change of tab. @type {Map<string, string>} */
const drafts = new Map();

/**
 * Draws a box for a list. Text that is pasted over all of it is used at once; typed text waits for the button.
 * @type {(name: string, value: string, verb: string, use: (text: string) => void) => Drawn}
 */
export function pasteBox(name, value, verb, use) {
  const text = drafts.get(name) ?? value;
  /** @param {string} text */
  const take = (text) => {
    drafts.delete(name);
    endTyping();
    use(text);
  };
  const box = h("textarea", {
    ...{
      ariaLabel: name,
      value: text,
      placeholder: "Paste a list or a deck code here, or drop a file.",
      spellcheck: false,
    },
    oninput: (_, box) => (box.value === value ? drafts.delete(name) : drafts.set(name, box.value)),
    onpaste: (event, box) => {
      const pasted = event.clipboardData?.getData("text/plain");
      if (!pasted?.trim() || box.selectionEnd - box.selectionStart < box.value.length) return;
      event.preventDefault();
      take(pasted);
    },
  });
  /** @type {(event: Event, chooser: HTMLInputElement) => void} */
  const onchange = (_, chooser) => {
    readFile(chooser.files?.[0], take);
    chooser.value = ""; // or the same file could not be chosen again
  };
  const tools = div(
    "row",
    button(verb, () => (text.trim() ? take(text) : toast("Paste a list in the box first.")), "primary"),
    h(
      "button",
      { type: "button", onclick: (_, self) => self.parentElement?.querySelector("input")?.click() },
      "Open a file",
    ),
    h("input", { type: "file", hidden: true, onchange }),
  );
  return h("div", { key: name, className: "paste stack", ...dropsTo(take) }, box, tools);
}

export function firstPage() {
  const examples = known.catalog.examples.map(({ name, description, text, ruleset, question }) => {
    const open = () => change({ ...emptyView(), deck: deckOf(text, ruleset), question: questionOf(question) });
    const parts = [h("small", {}, titled(ruleset)), h("b", {}, titled(name)), h("span", {}, description)];
    return h("button", { type: "button", className: "example", onclick: open }, parts);
  });
  return [
    h("h2", {}, "What are the odds?"),
    hint("Paste a deck as your game or your deck builder exports it. It stays on this computer."),
    pasteBox("Deck list", "", "Read the deck", openList),
    h("h3", {}, "Or try an example"),
    div("examples", examples),
  ];
}

/** @type {(name: string) => string} */
export const titled = (name) => name.split("_").map(capital).join(" ");
