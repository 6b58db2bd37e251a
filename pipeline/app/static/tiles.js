// A card drawn as a tile, and costs drawn as symbols. Each symbol has its letter and a name, so colour is never its only sign.
/** @import { Child, Drawn } from "./types.js" */
import { div, h } from "./dom.js";
import { known } from "./view.js";

/**
 * What is printed on a card. `cost` and `provides` are written as 2GG, 1{W/U} or {X}{R}.
 * @typedef {object} Face
 * @property {string} name
 * @property {string | null} [cost]
 * @property {string | null} [provides] is shown on a card that has no cost
 * @property {string} [types]
 * @property {string} [text]
 * @property {string} [stats] such as 2/3
 */
/**
 * @typedef {object} Showing
 * @property {string} [key]
 * @property {number} [copies] that the tile stands for
 * @property {string} [badge] sets the tile off with a word, such as "New"
 * @property {string[]} [marks] such as "tapped"
 * @property {boolean} [tapped]
 * @property {"brief" | "whole" | "none"} [text] "brief" is the first lines, and "none" makes the tile one line
 * @property {Child} [more] goes at the tile's foot
 */

/** For each game, the name and the hue of each letter. @type {Record<string, Record<string, string[]>>} */
const LETTERS = {
  magic: {
    ...{ W: ["white", "yellow"], U: ["blue", "blue"], B: ["black", "purple"], R: ["red", "red"] },
    ...{ G: ["green", "green"], C: ["colourless"], S: ["snow"], P: ["2 life"], E: ["energy"] },
    ...{ T: ["tap"], Q: ["untap"] },
  },
  eternal: {
    ...{ F: ["Fire", "red"], T: ["Time", "yellow"], J: ["Justice", "green"] },
    ...{ P: ["Primal", "blue"], S: ["Shadow", "purple"] },
  },
  pokemon: {
    ...{ G: ["Grass", "green"], R: ["Fire", "red"], W: ["Water", "blue"], L: ["Lightning", "yellow"] },
    ...{ P: ["Psychic", "purple"], F: ["Fighting", "red"], D: ["Darkness"], M: ["Metal"], C: ["Colorless"] },
  },
};
const IN_A_COST = /\{([^{}]+)\}|(\d+|[A-Z])/g;
const IN_A_TEXT = /((?:\{(?:\d+|[A-Z])(?:\/[A-Z])*\})+)/;

/** @param {string} letter */
const meaning = (letter) => LETTERS[known.deck?.game ?? ""]?.[letter] ?? [letter];

/** @type {(cost: string) => string[][]} */
const symbolsOf = (cost) => [...cost.matchAll(IN_A_COST)].map((found) => (found[1] ?? found[2]).split("/"));

/** Says a cost aloud, as in "2, green, white or blue". @param {string} cost */
const costInWords = (cost) =>
  symbolsOf(cost)
    .map((ways) => ways.map((letter) => meaning(letter)[0]).join(" or "))
    .join(", ");

/** @type {(cost: string, label?: string) => Drawn} */
export function manaSymbols(cost, label = "") {
  const pips = symbolsOf(cost).map((ways) =>
    h(
      "span",
      { className: "pip" },
      ways.map((letter) => h("i", { "data-hue": meaning(letter)[1] }, letter)),
    ),
  );
  const said = `${label} ${costInWords(cost)}`.trim();
  return h("span", { className: "pips", role: "img", ariaLabel: said, title: said }, pips);
}

/** Moves a rule that every Pokemon of a kind has to the end, or it would fill the few lines that a tile shows. @param {string} text */
const withRuleLast = (text) => text.replace(/^([^\n:]{1,30} rule: [^\n]*)\n(.+)$/is, "$2\n$1");

/** Draws a card's text, with each symbol in braces as that symbol. @type {(text: string) => Child} */
export const withSymbols = (text) => text.split(IN_A_TEXT).map((part, place) => (place % 2 ? manaSymbols(part) : part));

/** @type {(face: Face, showing?: Showing) => Drawn} */
export function tile(face, { key, copies = 1, badge, marks = [], tapped, text = "brief", more } = {}) {
  const mana = face.cost || face.provides || "";
  const hues = new Set(symbolsOf(mana).flatMap((ways) => ways.flatMap((letter) => meaning(letter)[1] ?? [])));
  const className = ["tile", `text-${text}`, tapped && "tapped", badge && "marked"].filter(Boolean).join(" ");
  const stats = face.stats && h("b", { className: "tile-stats" }, face.stats);
  const notes = marks.map((mark) => h("span", { className: "tile-mark" }, mark));
  return h(
    "div",
    {
      key,
      className,
      "data-hue": hues.size > 1 ? "gold" : [...hues][0],
      title: text === "whole" ? "" : (face.text ?? ""),
    },
    badge && h("span", { className: "tile-badge" }, badge),
    div(
      "tile-head",
      copies > 1 && h("span", { className: "tile-copies" }, `${copies} ×`),
      h("b", { className: "tile-name" }, withSymbols(face.name)),
      mana && manaSymbols(mana, face.cost ? "Costs" : "Gives"),
    ),
    text !== "none" && face.types && div("tile-types", face.types),
    text !== "none" && face.text && h("p", { className: "tile-text" }, withSymbols(withRuleLast(face.text))),
    (notes.length > 0 || (stats && text !== "none")) && div("tile-foot", notes, text !== "none" && stats),
    more,
  );
}

/** Lays tiles out in rows. @type {(tiles: Child, className?: string) => Drawn} */
export const tiles = (children, className = "") => div(`tiles ${className}`, children);
