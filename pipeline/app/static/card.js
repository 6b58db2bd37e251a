// The edits of one card: its count, its tags and what it does.
/** @import { Card, Drawn, Edit } from "./types.js" */
import { button, labelled, textBox, tick } from "./controls.js";
import { div, hint } from "./dom.js";
import { known, set, view } from "./view.js";

/** @type {(name: string) => Edit} */
export const editOf = (name) => view.deck.edits.find((edit) => edit.name === name) ?? { name };

const editsBut = (/** @type {string[]} */ names) => view.deck.edits.filter((edit) => !names.includes(edit.name));

/** @type {(name: string, keys: Partial<Edit>) => void} */
export const editCard = (name, keys) => set("deck", { edits: [...editsBut([name]), { ...editOf(name), ...keys }] });

/** @param {Record<string, number>} counts */
export function setCounts(counts) {
  const edits = Object.entries(counts).map(([name, count]) => ({ ...editOf(name), count }));
  set("deck", { edits: [...editsBut(Object.keys(counts)), ...edits] });
}

/** @type {Record<string, string>} */
const READINGS = {
  part: "Only a part of its text is modelled.",
  none: "Its text is not modelled.",
};

/** The card's tags without those that were only added. @param {Card} card */
function ownTags(card) {
  const added = known.edits.find((edit) => edit.name === card.name)?.labels;
  return card.tags.filter((tag) => !added?.includes(tag));
}

/** What the form shows: the card as it was last read, under its edits. @param {Card} card */
export function formOf(card) {
  const edit = editOf(card.name);
  const { cost, provides, does, enters = null, when, tapped, leaves = false } = { ...card, ...edit };
  const tags = (edit.tags ?? [...ownTags(card), ...(edit.labels ?? [])]).toSorted();
  return { cost, provides, does, enters, when, tapped, leaves, tags };
}

/** @param {Card} card */
export function cardForm(card) {
  const [edit, shown, own] = [editOf(card.name), formOf(card), ownTags(card)];
  /** @type {(name: string, key: "cost" | "provides" | "does" | "enters" | "when" | "tapped", example: string) => Drawn} */
  const box = (name, key, example) =>
    labelled(
      textBox(name, shown[key] ?? "", (text) => editCard(card.name, { [key]: text.trim() ? text : null }), {
        placeholder: example,
      }),
    );
  return div(
    "cardform",
    box("Cost", "cost", "none"),
    box("Provides", "provides", "nothing"),
    labelled(
      textBox("Tags", shown.tags.join(", "), (text) => editCard(card.name, tagEdit(text, own, edit)), {
        placeholder: "ramp, key",
      }),
    ),
    box("When played", "does", "such as draw(2)"),
    box("On entering play", "enters", "nothing"),
    box("Playable only if", "when", "always"),
    box("Enters tapped if", "tapped", "never"),
    tick("Leaves play at once", shown.leaves, (leaves) => editCard(card.name, { leaves })),
    READINGS[card.reading] && hint(READINGS[card.reading]),
    button(
      edit.added ? "Remove the card" : "Undo its edits",
      () => set("deck", { edits: editsBut([card.name]) }),
      "quiet",
    ),
  );
}

/**
 * A tag that is only added leaves the card's types to the card data, known or not.
 * @type {(text: string, own: string[], edit: Edit) => Partial<Edit>}
 */
function tagEdit(text, own, edit) {
  const tags = [...new Set(text.split(",").map((tag) => tag.trim().toLowerCase()))].filter(Boolean);
  const onlyAdds = !edit.tags && own.every((tag) => tags.includes(tag));
  return onlyAdds ? { labels: tags.filter((tag) => !own.includes(tag)), tags: undefined } : { tags, labels: [] };
}
