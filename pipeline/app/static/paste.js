// Where a list comes in: the box to paste or drop it in, and the first page with its examples.
import { faultOf, send } from "./api.js";
import { button } from "./controls.js";
import { div, h, hint, toast } from "./dom.js";
import { capital } from "./result.js";
import { change, deckOf, emptyView, known, questionOf } from "./view.js";

const MOST_BYTES = 4_000_000;

/** @type {(text: string) => void} */
export const openList = (text) => change({ ...emptyView(), deck: deckOf(text) });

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

/** @type {(target: HTMLElement, use: (text: string) => void) => void} */
export function takeDrops(target, use) {
  target.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  target.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    readFile(event.dataTransfer.files[0], use);
  });
}

/**
 * What is pasted over all of the box is used at once; what is typed waits for the button.
 * @type {(name: string, value: string, verb: string, use: (text: string) => void) => HTMLElement}
 */
export function pasteBox(name, value, verb, use) {
  const placeholder = "Paste a list or a deck code here, or drop a file.";
  const box = h("textarea", { ariaLabel: name, value, placeholder, spellcheck: false });
  const useBox = () => (box.value.trim() ? use(box.value) : box.focus());
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text?.trim() || box.selectionEnd - box.selectionStart < box.value.length) return;
    event.preventDefault();
    use(text);
  };
  const chooser = h("input", { type: "file", hidden: true, onchange: () => readFile(chooser.files?.[0], use) });
  const tools = div(
    "row",
    button(verb, useBox, "primary"),
    button("Open a file", () => chooser.click()),
    chooser,
  );
  const element = div("paste stack", box, tools);
  takeDrops(element, use);
  return element;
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
