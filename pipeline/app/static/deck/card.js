// The edits of the deck's cards.
/** @import { Card, Edit, Mistake } from "../types.js" */
import { known, set, view } from "../view.js";

/** The keys of an edit that say which cards there are, and those that only tag a card. */
export const [OF_THE_LIST, OF_TAGS] = [
  ["name", "count", "added", "found", "commander"],
  ["labels", "unlabels"],
];

/** Returns the name of an edit's card. The edit may use an id, or a name from before the card data came. @param {string} called */
const nameOf = (called) => known.deck?.edited.find(([each]) => each === called)?.[1] ?? called;

/** @type {(name: string) => Edit} */
export const editOf = (name) => view.deck.edits.find((edit) => nameOf(edit.name) === name) ?? { name };

/** @type {(name: string) => Mistake[]} */
export const mistakesOf = (name) => (known.deck?.mistakes ?? []).filter((each) => nameOf(each.name) === name);

/** Returns the commanders and leaders, and then the cards that are drawn. @returns {Card[]} */
export const cardsInGame = () => [
  ...(known.deck?.side ?? []).filter(({ zone }) => zone === "commander" || zone === "leader"),
  ...(known.deck?.cards ?? []),
];

/** @type {(edit: Edit, keys: string[]) => Edit} */
export const only = (edit, keys) => ({
  ...Object.fromEntries(Object.entries(edit).filter(([key]) => keys.includes(key))),
  name: edit.name,
});

/** Returns the deck's edits with each of these in the place of its card's. @param {Edit[]} edits */
export function editsWith(edits) {
  const all = new Map([...view.deck.edits, ...edits].map((edit) => [edit.name, edit]));
  return [...all.values()].filter((edit) => Object.values(edit).filter((value) => value !== undefined).length > 1);
}

/** @param {Edit[]} edits */
export const putEdits = (...edits) => set("deck", { edits: editsWith(edits) });

/** Sets keys of a card's edit. A key that is undefined is no longer edited. @type {(name: string, keys: Partial<Edit>) => void} */
export const editCard = (name, keys) => putEdits({ ...editOf(name), ...keys });

/** Sets the copies of cards. A name that the list lacks is looked up in the card data. @param {Record<string, number>} counts */
export function setCounts(counts) {
  const listed = new Set(cardsInGame().map((card) => card.name));
  const edits = Object.entries(counts).map(([name, count]) => ({ ...editOf(name), count }));
  putEdits(...edits.map((edit) => (listed.has(nameOf(edit.name)) ? edit : { ...edit, found: true })));
}

/** Says what a card is or does. One that has no data then counts as filled in. @type {(card: Card, keys: Partial<Edit>) => void} */
export const describeCard = (card, keys) => editCard(card.name, card.lacks.length ? { ...keys, filled: true } : keys);

/** Returns the card as it was last read, with its edits applied. @param {Card} card */
export function asEdited(card) {
  const provides = card.provides_under_play === undefined ? card.provides : card.provides_under_play;
  const uses = [card.use ?? [], card.other_uses ?? []].flat();
  return { ...card, provides, uses, triggers: card.triggers ?? [], ...editOf(card.name) };
}

/** @type {(name: string, is: boolean) => void} */
export function markCommander(name, is) {
  const { found, added } = editOf(name);
  editCard(name, { commander: is, count: found || added ? 1 : undefined });
}

/** Returns the card's tags and roles, those that were only just ticked included. @param {Card} card */
export function tagsOf(card) {
  const { labels = [], unlabels = [] } = editOf(card.name);
  return [...new Set([...(card.roles ?? []), ...card.tags, ...labels])].filter((tag) => !unlabels.includes(tag));
}

/**
 * Returns the edits that give or take a tag as `ticks` says.
 * A player's tag replaces the whole role of that name, so every card that has the role is given the tag too.
 * @type {(tag: string, ticks: Map<string, boolean>, cards?: Edit[]) => Edit[]}
 */
export function tagged(tag, ticks, earlier = []) {
  const isRole = known.deck?.role_words.some(({ word }) => word === tag);
  const holders = isRole ? (known.deck?.cards ?? []).filter((card) => tagsOf(card).includes(tag)) : [];
  const all = new Map([...holders.map(({ name }) => /** @type {const} */ ([name, true])), ...ticks]);
  const edits = [...all].map(([name, has]) => {
    const edit = earlier.findLast((each) => each.name === editOf(name).name) ?? editOf(name);
    return withTag({ ...edit, tags: has ? edit.tags : edit.tags?.filter((each) => each !== tag) }, tag, has);
  });
  return [...earlier, ...edits];
}

/** Returns the edit with the tag given or taken, or with no mention of it if `has` is null. @type {(edit: Edit, tag: string, has: boolean | null) => Edit} */
export function withTag(edit, tag, has) {
  /** @type {(tags: string[] | undefined, holds: boolean) => string[] | undefined} */
  const changed = (tags = [], holds) => {
    const kept = [...tags.filter((each) => each !== tag), ...(holds ? [tag] : [])];
    return kept.length ? kept : undefined;
  };
  return { ...edit, labels: changed(edit.labels, has === true), unlabels: changed(edit.unlabels, has === false) };
}
