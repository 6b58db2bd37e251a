// Named views that the server keeps. Each change to them can be undone.
/** @import { Child, Preset } from "./types.js" */
import { faultOf, send } from "./api.js";
import { button, iconButton } from "./controls.js";
import { div, fill, h, hint } from "./dom.js";
import { faultNotice } from "./result.js";
import { change, decode, encode, view } from "./view.js";

/** @type {Record<string, Preset>} */
let presets = {};
/** What was there before each change. @type {{key: string, before: Preset | undefined, what: string}[]} */
const done = [];
let renaming = "";

const body = div("stack");
const dialog = h("dialog", { ariaLabel: "Presets" }, body);

export async function showPresets() {
  renaming = "";
  await attempt(async () => {});
  document.body.append(dialog);
  dialog.showModal();
  body.querySelector("input")?.focus();
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
    presets = await (await send("GET", "presets")).json();
    draw();
  } catch (error) {
    draw(faultNotice(faultOf(error)));
  }
}

/** @type {(key: string, preset: Preset | undefined) => Promise<Response>} */
const put = (key, preset) => send(preset ? "PUT" : "DELETE", `presets/${key}`, preset);

/** @type {(key: string, preset: Preset | undefined, what: string) => Promise<void>} */
const store = (key, preset, what) =>
  attempt(async () => {
    await put(key, preset);
    done.push({ key, before: presets[key], what });
    renaming = "";
  });

/** @param {string} name */
function save(name) {
  const there = Object.keys(presets).find((key) => presets[key].name === name);
  const key = there ?? crypto.randomUUID().replaceAll("-", "").slice(-16);
  store(key, { name, view: encode(view) }, `${there ? "Replaced" : "Saved"} “${name}”.`);
}

const undo = () =>
  attempt(async () => {
    const last = done.at(-1);
    if (last) await put(last.key, last.before);
    done.pop();
  });

/** @type {(label: string, value: string, verb: string, use: (name: string) => void) => HTMLElement} */
function nameForm(label, value, verb, use) {
  const box = h("input", { type: "text", ariaLabel: label, placeholder: label, value, maxLength: 100, required: true });
  const form = h("form", { className: "row joined" }, box, h("button", { className: "primary" }, verb));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim()) use(box.value.trim());
  };
  return form;
}

/** @param {[string, Preset]} entry */
function lineOf([key, preset]) {
  const { name } = preset;
  if (key === renaming) {
    return h(
      "li",
      {},
      nameForm("New name", name, "Rename", (to) => store(key, { ...preset, name: to }, `Renamed “${name}”.`)),
    );
  }
  const open = () => {
    const stored = decode(preset.view);
    if (!stored) return draw(faultNotice({ cause: `“${name}” is from a later release.`, remedy: "Update deckodds." }));
    dialog.close();
    change(stored);
  };
  const rename = () => {
    renaming = key;
    draw();
    body.querySelector("li")?.parentElement?.querySelector("input")?.select();
  };
  return h(
    "li",
    {},
    button(name, open, "name"),
    Object.assign(button("Rename", rename, "quiet"), { ariaLabel: `Rename ${name}` }),
    iconButton("×", `Delete ${name}`, () => store(key, undefined, `Deleted “${name}”.`)),
  );
}

/** @param {Child} [fault] */
function draw(fault) {
  const [lines, last] = [Object.entries(presets).map(lineOf), done.at(-1)];
  fill(
    body,
    div(
      "row spread",
      h("h2", {}, "Presets"),
      iconButton("×", "Close", () => dialog.close()),
    ),
    view.deck.text && nameForm("A name for this view", "", "Save", save),
    fault,
    lines.length
      ? h("ul", { className: "presets" }, lines)
      : hint("None yet. A preset keeps a deck with its question."),
    last && h("div", { className: "notice info row spread", role: "status" }, last.what, button("Undo", undo)),
  );
}
