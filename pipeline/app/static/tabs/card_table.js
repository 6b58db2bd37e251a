// The table of a sample game at one step, with what that step changed marked.
/** @import { Child, Drawn } from "../types.js" */
/** @import { CardTable, Piece, SampleGames } from "./table.js" */
import { div, h, hint } from "../dom.js";
import { capital } from "../result.js";
import { tile, tiles } from "../tiles.js";

/** @typedef {{piece: Piece, copies: number, badge: string}} Stack */

/** In these zones a card is one line, and copies that are alike are one tile. */
const PILES = ["lands", "inkwell", "graveyard", "exile", "swapped", "prizes"];
const SINGLE = ["active", "stadium", "command", "stack"];

/** @type {(games: SampleGames, table: CardTable, before: CardTable | undefined, wholeText: boolean) => Drawn} */
export function cardTable(games, table, before, wholeText) {
  const zones = games.zones.map(({ key, title }) => {
    const pieces = table.zones[key] ?? [];
    if (pieces.length === 0 && ["stack", "aside", "swapped", "exile"].includes(key)) return null;
    const isPile = PILES.includes(key);
    const text = wholeText ? "whole" : isPile ? "none" : "brief";
    const stacks = stacked(pieces, before ? (before.zones[key] ?? []) : pieces, isPile);
    const shown = stacks.map((stack) => tileOf(games, stack, text, key === "lands"));
    return h(
      "div",
      { key, role: "group", ariaLabel: title, "data-zone": key, className: `place ${sizeOf(key)}` },
      h("h3", {}, title, " ", h("span", {}, String(pieces.length))),
      pieces.length > 0 ? tiles(shown, text === "none" ? "lines-only" : "") : hint("Empty"),
    );
  });
  return div("card-table", meters(games, table, before), zones);
}

/** @param {string} zone */
const sizeOf = (zone) => (SINGLE.includes(zone) ? "single" : zone !== "lands" && PILES.includes(zone) ? "pile" : "");

/** Gives each piece its badge, and joins tokens, or in a pile any cards, that are alike. @type {(pieces: Piece[], before: Piece[], isPile: boolean) => Stack[]} */
function stacked(pieces, before, isPile) {
  const left = [...before];
  /** @type {(isIt: (earlier: Piece) => boolean) => boolean} */
  const takes = (isIt) => left.some(isIt) && left.splice(left.findIndex(isIt), 1).length > 0;
  const areSame = pieces.map((piece) => takes((earlier) => JSON.stringify(earlier) === JSON.stringify(piece)));
  /** @type {Map<string | number, Stack>} */
  const stacks = new Map();
  pieces.forEach((piece, place) => {
    const badge = areSame[place] ? "" : takes(({ name }) => name === piece.name) ? "Changed" : "New";
    const key = isPile || piece.is_token ? JSON.stringify(piece) : place;
    const stack = stacks.get(key);
    stacks.set(key, { piece, copies: (stack?.copies ?? 0) + 1, badge: badge || (stack?.badge ?? "") });
  });
  return [...stacks.values()];
}

/** @type {(games: SampleGames, stack: Stack, text: "brief" | "whole" | "none", isLand?: boolean) => Drawn} */
function tileOf(games, { piece, copies, badge }, text, isLand = false) {
  const { name, body, attached = [], beneath = [] } = piece;
  const printed = Object.hasOwn(games.cards, name) ? games.cards[name] : null;
  const marks = [...(piece.is_token && !printed?.types.includes("oken") ? ["token"] : []), ...(piece.marks ?? [])];
  const onIt = stacked(attached, attached, true).map((each) => tileOf(games, each, text === "whole" ? text : "none"));
  const more = [
    beneath.length > 0 && div("tile-types", `Evolved from ${beneath.toReversed().join(", from ")}`),
    onIt.length > 0 && h("div", { className: "attached", role: "group", ariaLabel: `Attached to ${name}` }, onIt),
  ];
  const provides = printed?.text && !isLand ? null : printed?.provides; // beside the text, it would pass for a cost
  const face = { ...printed, name, provides, stats: body ?? printed?.stats };
  return tile(face, { copies, badge, marks, tapped: piece.is_tapped, text, more });
}

/** @type {(games: SampleGames, table: CardTable, before: CardTable | undefined) => Drawn} */
function meters({ words }, table, before = table) {
  const { mana, life, opponents, poison, measure } = table;
  /** @type {(place: number) => string} */
  const opponent = (place) => (opponents.length > 1 ? `Opponent ${place + 1}` : "Opponent");
  const measured = capital(words.measure.replace(/^the | so far$/g, ""));
  return h(
    "dl",
    { className: "gauges" },
    mana && gauge(`${words.resource} left`, mana.left, before.mana?.left),
    mana && gauge("Spent this turn", mana.spent, Math.min(mana.spent, before.mana?.spent ?? 0)),
    life !== null && gauge("Your life", life, before.life),
    opponents.map((each, place) => gauge(`${opponent(place)}'s life`, each, before.opponents[place])),
    poison.map((each, place) => each > 0 && gauge(`${opponent(place)}'s poison`, each, before.poison[place] ?? 0)),
    gauge(words.deck, table.deck, before.deck),
    words.measure && gauge(`${measured}, at a turn's end`, measure ?? "–", before.measure),
  );
}

/** @type {(name: string, now: number | string, before?: number | null) => Child} */
function gauge(name, now, before) {
  const by = typeof now === "number" ? now - (before ?? now) : 0;
  const change = by !== 0 && h("small", {}, ` ${by > 0 ? "+" : "−"}${Math.abs(by)}`);
  const className = by ? "gauge marked" : "gauge";
  return h("div", { key: name, className }, h("dt", {}, name), h("dd", {}, h("b", {}, String(now)), change));
}
