// The deck's panel: how the list was read, and what it lacks.
/** @import { Child, Deck, Drawn } from "../types.js" */
/** @import { Choice } from "../controls.js" */

import { labelled, numberBox, orNone, picker } from "../controls.js";
import { div, h, hint, toast } from "../dom.js";
import { Live } from "../live.js";
import { titled } from "../paste.js";
import { notices } from "../result.js";
import { known, set, view } from "../view.js";
import { cardsOfDeck } from "./cards.js";
import { editorDialog } from "./editor.js";
import { listAsText } from "./listing.js";
import { reading } from "./reading.js";
import { rolesDialog } from "./roles.js";

export const deckPanel = () =>
  div(
    "card stack",
    div("row fields", settings()),
    reading.show(summaryOf),
    cardsOfDeck(),
    listAsText(Boolean(!known.deck && reading.fault)),
    editorDialog(),
    rolesDialog(),
  );

function settings() {
  const { ruleset, size } = view.deck;
  const found = !ruleset && known.deck?.ruleset;
  /** @type {Choice[]} */
  const rulesets = [["", found ? `${titled(found)} (from the list)` : "Tell from the list"]];
  for (const name of Object.keys(known.catalog.rulesets)) rulesets.push([name, titled(name)]);
  const ariaInvalid = reading.fault?.field === "size" ? "true" : null; // the notice under the box says why
  return [
    labelled(picker("Ruleset", ruleset ?? "", rulesets, (name) => set("deck", { ruleset: name || null }))),
    labelled(numberBox("Pad to", size, (size) => set("deck", { size: orNone(size) }), { least: 1, ariaInvalid })),
  ];
}

/** @type {(deck: Deck) => Child} */
function summaryOf(deck) {
  const most = Math.max(...Object.values(deck.curve));
  const bars = Object.entries(deck.curve).map(([cost, cards]) =>
    h("span", { title: `${cards} at cost ${cost}`, style: { "--share": cards / most } }, h("i"), cost),
  );
  const ariaLabel = `The curve: ${bars.map((bar) => bar.props.title).join(", ")}`;
  return [
    div(
      "row spread",
      div("", h("h2", {}, `${deck.size} cards`), deck.blanks > 0 && hint(`${deck.blanks} of them blanks`)),
      bars.length > 1 && h("div", { className: "curve", role: "img", ariaLabel }, bars),
    ),
    deck.read && hint(`Text read in full: ${deck.read.copies} of ${deck.read.of} cards${besideTheDeck(deck)}.`),
    notices(deck.notes),
    deck.unknown.length > 0 && missingData(deck),
  ];
}

/** Says why more cards were read than the deck has. @param {Deck} deck */
function besideTheDeck({ read, size, blanks, side, game }) {
  const other = game === "hearthstone" ? "hero" : side.find(({ zone }) => zone === "leader")?.zone;
  return read && read.of > size - blanks ? `, with the ${other ?? "commander"}` : "";
}

/** @type {Map<string, Live<{cards: number}>>} */
const downloads = new Map();

/** A download goes on while the deck is edited. @type {(game: string, title: string) => Drawn} */
function downloader(game, title) {
  const live = downloads.get(game) ?? new Live();
  downloads.set(game, live);
  live.onResult = ({ cards }) => {
    toast(`Downloaded ${cards.toLocaleString("en")} cards.`);
    known.edition += 1;
  };
  return live.offer({ kind: "download", game }, `Download ${title} card data`).show(() => null);
}

/** @param {Deck} deck */
function missingData({ unknown, downloads }) {
  const which = unknown.length > 3 ? `${unknown.length} cards` : unknown.join(", ");
  const said = `There is no data for ${which}. Costs and types need it. You can also open a card and fill it in.`;
  return div(
    "notice stack",
    h("p", {}, said),
    Object.entries(downloads).map(([game, title]) => downloader(game, title)),
  );
}
