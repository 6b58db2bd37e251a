// The present list as text, to edit and to copy out in the game's form.
/** @import { Edit, Fault, ListText } from "../types.js" */
import { ask, faultOf } from "../api.js";
import { button } from "../controls.js";
import { div, h, hint, refresh, toast } from "../dom.js";
import { Live } from "../live.js";
import { openList, pasteBox } from "../paste.js";
import { hasQuestion } from "../question/question.js";
import { isWritten } from "../question/written.js";
import { faultNotice } from "../result.js";
import { change, questionOf, set, view } from "../view.js";

/** @type {Live<ListText>} */
const listed = new Live();
let [isOpen, isReading, last] = [false, false, ""];
/** A text that could not be read stays in the box, and the deck stays as it was. @type {{deck: object, text: string, fault: Fault} | null} */
let refused = null;

/** @param {boolean} isUnreadable */
export function listAsText(isUnreadable) {
  if (isUnreadable)
    return pasteBox("The list's text", view.deck.text, "Read it again", (text) => set("deck", { text }));
  /** @type {(event: Event, details: HTMLDetailsElement) => void} */
  const ontoggle = (_, details) => {
    isOpen = details.open;
  };
  return h("details", { open: isOpen, ontoggle }, h("summary", {}, "The list as text"), isOpen && textForm());
}

function textForm() {
  const { result, busy } = listed.follow({ kind: "list_text", deck: view.deck });
  if (!busy) last = result?.text ?? view.deck.text;
  if (refused?.deck !== view.deck) refused = null;
  return h(
    "div",
    { className: "stack listing", ariaBusy: String(busy || isReading) },
    div("row", button("Copy for the game", copy)),
    result?.shortfall && hint(`The game may not import it: ${result.shortfall.split(". ")[0]}.`),
    result?.left_out && hint(`The game's form has no place for ${result.left_out}.`),
    pasteBox("The list's text", refused?.text ?? last, "Read it again", readAgain),
    refused && faultNotice(refused.fault),
    hint("A card that stays keeps its roles, tags and effects."),
  );
}

/** @param {string} text */
async function readAgain(text) {
  const { deck } = view;
  if (text === last && listed.busy) return;
  [isReading, refused] = [true, null];
  try {
    /** @type {{edits: Edit[], ruleset: string | null, is_of_another_game: boolean}} */
    const { edits, ruleset, is_of_another_game } = await ask({ kind: "relist", deck, shown: last, text });
    // A line that was only opened from Check is a question about the old list.
    const question = hasQuestion() && !isWritten() ? questionOf() : view.question;
    if (view.deck === deck && is_of_another_game) openList(text);
    else if (view.deck === deck) change({ deck: { ...deck, text, edits, ruleset }, question });
    last = text;
  } catch (error) {
    refused = { deck, text, fault: faultOf(error) };
  }
  isReading = false;
  refresh();
}

async function copy() {
  try {
    /** @type {ListText} */
    const list = listed.result ?? (await ask({ kind: "list_text", deck: view.deck }));
    await navigator.clipboard.writeText(list.export);
    toast("The list is copied, in the form that its game imports.");
  } catch {
    toast("The list could not be copied. Copy it from the box.");
  }
}
