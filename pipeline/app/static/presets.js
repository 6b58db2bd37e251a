// Named views that the server keeps. Each change to them can be undone, and each undoing redone.
/** @import { Drawn, Fault, Preset } from "./types.js" */
import { faultOf, send } from "./api.js";
import { button, iconButton, textBox } from "./controls.js";
import { confirm, dialog } from "./dialogs.js";
import { div, h, having, hint, refresh } from "./dom.js";
import { startAfresh } from "./paste.js";
import { faultNotice } from "./result.js";
import { decode, encode, view } from "./view.js";

/** @type {Record<string, Preset>} */
let presets = {};
/** @typedef {{key: string, before: Preset | undefined, after: Preset | undefined, what: string}} Change */
/** @type {Change[][]} */
const [done, undone] = [[], []];
/** @type {Fault | null} */
let fault = null;
let [isOpen, isBusy, renaming] = [false, false, ""];
const typed = { name: "", newName: "" };

export async function showPresets() {
  renaming = "";
  await attempt(async () => {});
  isOpen = true;
  refresh();
}

function close() {
  isOpen = false;
}

/** Runs a change and reloads the presets, unless the last change is still under way. @param {() => Promise<unknown>} work */
async function attempt(work) {
  if (isBusy) return;
  [isBusy, fault] = [true, null];
  try {
    await work();
    presets = await (await send("GET", "presets")).json();
  } catch (error) {
    fault = faultOf(error);
  }
  isBusy = false;
  refresh();
}

/** @type {(key: string, preset: Preset | undefined) => Promise<Response>} */
const put = (key, preset) => send(preset ? "PUT" : "DELETE", `presets/${key}`, preset);

/** @type {(key: string, preset: Preset | undefined, what: string) => Promise<void>} */
const store = (key, preset, what) =>
  attempt(async () => {
    await put(key, preset);
    done.push({ key, before: presets[key], after: preset, what });
    undone.length = 0;
    renaming = "";
  });

/** @type {(name: string) => string | undefined} */
const keyOf = (name) => Object.keys(presets).find((key) => presets[key].name.toLowerCase() === name.toLowerCase());

/** @param {string} name */
async function save(name) {
  if (isBusy) return;
  await attempt(async () => {}); // another window may have taken the name
  const there = keyOf(name);
  if (
    fault ||
    (there && !(await confirm(`There is a preset “${presets[there].name}” already. Replace it?`, "Replace")))
  )
    return;
  const key = there ?? crypto.randomUUID().replaceAll("-", "").slice(-16);
  await store(key, { name, view: encode(view) }, `${there ? "Replaced" : "Saved"} “${name}”.`);
}

/** Takes the last change of `from`, stores one of its sides, and moves it to `to`. @type {(from: Change[], to: Change[], side: "before" | "after") => () => Promise<void>} */
const replay = (from, to, side) => () =>
  attempt(async () => {
    const last = from.at(-1);
    if (last) await put(last.key, last[side]);
    to.push(...from.splice(-1));
  });

/** @type {(said: string, action: Drawn) => Drawn} */
const offer = (said, action) => h("div", { className: "notice info row spread", role: "status" }, said, action);

/** @type {(label: string, key: keyof typeof typed, verb: string, use: (name: string) => void, wrong?: string | false) => Drawn} */
function nameForm(label, key, verb, use, wrong) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (typed[key].trim() && !wrong) use(typed[key].trim());
  };
  const box = textBox(label, typed[key], (text) => Object.assign(typed, { [key]: text }), {
    ...{ placeholder: label, maxLength: 100, required: true, autofocus: true, wrong },
    ondraw: (box, isNew) => isNew && key === "newName" && box.select(),
  });
  return h("form", { className: "row joined", onsubmit }, box, h("button", { className: "primary" }, verb));
}

/** @param {[string, Preset]} entry */
function lineOf([key, preset]) {
  const { name } = preset;
  if (key === renaming) {
    const taken = (keyOf(typed.newName.trim()) ?? key) !== key && "Another preset has that name.";
    /** @param {string} to */
    const rename = (to) => store(key, { ...preset, name: to }, `Renamed “${name}”.`);
    return h("li", { key }, nameForm("New name", "newName", "Rename", rename, taken));
  }
  const open = () => {
    const stored = decode(preset.view);
    fault = stored
      ? null
      : { cause: `“${name}” is damaged, or from a later release.`, remedy: "Update deckodds, or delete it." };
    if (!stored) return;
    close();
    startAfresh(stored);
  };
  const startRenaming = () => {
    [renaming, typed.newName] = [key, name];
  };
  return h(
    "li",
    { key },
    button(name, open, "name"),
    having(button("Rename", startRenaming, "quiet"), { ariaLabel: `Rename ${name}` }),
    iconButton("×", `Delete ${name}`, () => store(key, undefined, `Deleted “${name}”.`)),
  );
}

export function presetsDialog() {
  const [lines, last, back] = [Object.entries(presets).map(lineOf), done.at(-1), undone.at(-1)];
  const drawn = dialog(
    "Presets",
    isOpen,
    close,
    div("row spread", h("h2", {}, "Presets"), iconButton("×", "Close", close)),
    view.deck.text && nameForm("A name for this view", "name", "Save", save),
    fault && faultNotice(fault),
    lines.length
      ? h("ul", { className: "presets" }, lines)
      : hint("None yet. A preset keeps a deck with its question."),
    last && offer(last.what, button("Undo", replay(done, undone, "before"))),
    back && offer(`Undone: ${back.what}`, button("Redo", replay(undone, done, "after"))),
  );
  return having(drawn, { ariaBusy: String(isBusy) });
}
