// Builds the steps of an effect from choices with blanks. Their text is all that is kept, so it can be edited too.
/** @import { Card, Child, Drawn } from "../types.js" */
/** @import { Choice } from "../controls.js" */

import { adder, iconButton, numberBox, picker, textBox } from "../controls.js";
import { div, h } from "../dom.js";
import { inGameWords } from "../piles.js";
import { quote } from "../question/blocks.js";
import { causeAndRemedy, marked } from "../result.js";
import { gameHas, known } from "../view.js";
import { mistakesOf, tagsOf } from "./card.js";

/**
 * A kind of step. In `words`, {n} and {take} are numbers, {S} and {only} are cards, {text} is quoted, and the others
 * are `places`, whose first is the default. `unnamed` are the arguments that are written without their names.
 * @typedef {object} Form
 * @property {string} title
 * @property {string} words
 * @property {string} fresh is the step as it is added
 * @property {string[]} unnamed
 * @property {Record<string, string[]>} [places]
 * @property {"pays" | "life" | "limits"} [needs] what the game must have
 */
/** @typedef {{verb: string, given: Record<string, string>}} Step */

const TAKEN_TO = ["hand", "play", "play tapped", "top", "graveyard", "exile", "under"];

/** @type {Record<string, Form>} */
const FORMS = {
  draw: { title: "Draw cards", words: "Draw {n} card(s)", fresh: "draw(1)", unnamed: ["n"] },
  search: {
    ...{ title: "Search for a card", words: "Search {from} for {n} {S} to put {to}", fresh: "search(1)" },
    ...{ unnamed: ["n", "S"], places: { from: ["deck", "graveyard", "exile"], to: TAKEN_TO } },
  },
  add: { title: "Add mana", words: "Add {text} for this turn", fresh: 'add("1")', unnamed: ["text"], needs: "pays" },
  look: {
    ...{ title: "Look at the top cards", words: "Look at the top {n} and put {take} {only} {to} and the rest {rest}" },
    ...{
      fresh: "look(3)",
      unnamed: ["n"],
      places: { to: TAKEN_TO, rest: ["under", "graveyard", "exile", "deck", "top"] },
    },
  },
  scry: {
    ...{ title: "Sort the top cards", words: "Look at the top {n} and put any of them {rest}", fresh: "scry(1)" },
    ...{ unnamed: ["n"], places: { rest: ["under", "graveyard"] } },
  },
  discard: {
    ...{
      title: "Discard or give up cards",
      words: "Put {n} {S} from {from} {to}",
      fresh: "discard(1)",
      unnamed: ["n", "S"],
    },
    places: { from: ["hand", "play"], to: ["graveyard", "exile", "under", "top", "deck", "hand"] },
  },
  mill: {
    ...{ title: "Mill cards", words: "Put the top {n} {to}", fresh: "mill(1)", unnamed: ["n"] },
    places: { to: ["graveyard", "exile"] },
  },
  put: {
    ...{
      title: "Put a card into play",
      words: "Put {n} {S} from your hand {to}",
      fresh: "put(1)",
      unnamed: ["n", "S"],
    },
    places: { to: ["play", "play tapped"] },
  },
  draw_until: {
    title: "Draw up to a hand size",
    words: "Draw until you hold {n}",
    fresh: "draw_until(6)",
    unnamed: ["n"],
  },
  income: {
    ...{ title: "Gain mana for good", words: "Have {n} more to spend on each later turn", fresh: "income(1)" },
    ...{ unnamed: ["n"], needs: "pays" },
  },
  allow: {
    ...{ title: "Allow another play", words: "You may play {n} more {limit} this turn", fresh: "allow(1, {limit})" },
    ...{ unnamed: ["n", "limit"], needs: "limits" },
  },
  damage: {
    title: "Deal damage",
    words: "Deal {n} damage to an opponent",
    fresh: "damage(1)",
    unnamed: ["n"],
    needs: "life",
  },
  gain_life: { title: "Gain life", words: "Gain {n} life", fresh: "gain_life(1)", unnamed: ["n"], needs: "life" },
  lose_life: { title: "Lose life", words: "Lose {n} life", fresh: "lose_life(1)", unnamed: ["n"], needs: "life" },
  shuffle: { title: "Shuffle", words: "Shuffle the deck", fresh: "shuffle()", unnamed: [] },
};
/** @type {Record<string, string>} */
const FROM = { deck: "the deck", graveyard: "the graveyard", exile: "exile", hand: "your hand", play: "play" };
/** @type {Record<string, string>} */
const TO = {
  ...{ hand: "into your hand", play: "into play", "play tapped": "into play, tapped", top: "on top of the deck" },
  ...{ graveyard: "into the graveyard", exile: "into exile", under: "under the deck", deck: "into the deck, shuffled" },
};
/** @type {Record<string, string>} */
const BLANKS = {
  ...{ n: "How many", take: "How many to take", S: "Which cards", only: "Which cards", text: "Which mana" },
  ...{ from: "From where", to: "To where", rest: "Where the rest go", limit: "Which kind" },
};

/** Splits a text at each `mark` that stands outside quotes and brackets. @type {(text: string, mark: string) => string[]} */
function cut(text, mark) {
  const parts = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"(?:\\.|[^"\\])*"|./gsu)) {
    depth += Number(piece === "(") - Number(piece === ")");
    if (piece === mark && depth === 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts;
}

/** Returns null for a step that says more than its blanks can. @type {(text: string) => Step | null} */
function stepOf(text) {
  const [, verb, inner] = text.trim().match(/^(\w+)\((.*)\)$/s) ?? [];
  if (!Object.hasOwn(FORMS, verb)) return null;
  const { words, unnamed, places = {} } = FORMS[verb];
  /** @type {Record<string, string>} */
  const given = {};
  for (const [place, argument] of (inner.trim() ? cut(inner, ",") : []).entries()) {
    const [, key = unnamed[place], value] = argument.trim().match(/^(?:(\w+)\s*=(?!=))?\s*(.*)$/s) ?? [];
    const fits = { n: /^\w*$/, take: /^\w*$/, text: /^"[^"\\]*"$/ }[key]?.test(value) ?? true;
    const isBlank = words.includes(`{${key}}`) || (key === "may" && value === "true");
    if (!isBlank || !fits || (places[key] && !places[key].map(quote).includes(value))) return null;
    given[key] = value;
  }
  return { verb, given };
}

/** @param {Step} step */
function written({ verb, given }) {
  const { unnamed, places = {} } = FORMS[verb];
  const first = unnamed.filter((key) => key !== "S" || given.S).map((key) => given[key] ?? "");
  const named = Object.entries(given).filter(
    ([key, value]) => !unnamed.includes(key) && (value || key === "take") && value !== quote(places[key]?.[0] ?? ""),
  );
  return `${verb}(${[...first, ...named.map((pair) => pair.join("="))].join(", ")})`;
}

/** Returns the choices of cards: any card, and then each tag and each name of the deck, as a rule writes them. @type {(now: string, any: string, noun: string) => Choice[]} */
export function cardChoices(now, any, noun) {
  const cards = known.deck?.cards ?? [];
  const tags = [...new Set(cards.flatMap((card) => tagsOf({ ...card, roles: [] })))].sort();
  /** @type {Choice[]} */
  const choices = [[any, `${noun} of any kind`]];
  for (const tag of tags) choices.push([quote(tag), `${tag} ${noun}`]);
  for (const name of cards.map((card) => card.name).sort()) choices.push([quote(name), name]);
  return choices.some(([value]) => value === now) ? choices : [...choices, [now, now.replaceAll('"', "")]];
}

/** @type {(step: Step, key: string, set: (value: string) => void) => Drawn} */
function blank({ verb, given }, key, set) {
  const [name, value, places] = [BLANKS[key], given[key] ?? (key === "take" ? "1" : ""), FORMS[verb].places?.[key]];
  /** @type {(words: string[], said: Record<string, string>) => Choice[]} */
  const choices = (words, said) => words.map((word) => [quote(word), inGameWords(said[word] ?? word)]);
  const there = places?.filter((place) => place !== "exile" || gameHas("exile") || value === quote(place));
  if (there) return picker(name, value || quote(there[0]), choices(there, key === "from" ? FROM : TO), set);
  if (key === "limit") return picker(name, value, choices(known.deck?.editing.limits ?? [], {}), set);
  const noun = (key === "S" ? given.n : (given.take ?? "1")) === "1" ? "card" : "cards";
  if (key === "S" || key === "only") return picker(name, value, cardChoices(value, "", noun), set);
  if (key === "text") {
    return textBox(name, value.slice(1, -1), (mana) => set(quote(mana.replace(/["\\]/g, ""))), { className: "short" });
  }
  /** @param {number | string} typed */
  const setWord = (typed) => set(`${typed}`.replace(/\W/g, ""));
  if (/^[a-z]/i.test(value)) return textBox(name, value, setWord, { className: "number" });
  return numberBox(name, /^\d+$/.test(value) ? Number(value) : value, setWord);
}

/**
 * @param {string} name says when the steps happen
 * @param {string} text
 * @param {(text: string) => void} set
 * @param {Card} card
 * @returns {Child}
 */
export function stepsForm(name, text, set, card) {
  const parts = text.trim() ? cut(text, ";") : [];
  const mistake = mistakesOf(card.name).find((each) => each.text === text);
  const at = [...text].slice(0, (mistake?.position?.character ?? 1) - 1).join("").length;
  const faulty = mistake ? parts.findIndex((_, place) => parts.slice(0, place + 1).join(";").length >= at) : -1;
  /** @param {string[]} steps */
  const put = (steps) =>
    set(
      steps
        .map((step) => step.trim())
        .filter(Boolean)
        .join("; "),
    );
  const rows = parts.map((part, place) => {
    const step = stepOf(part);
    const words = step && FORMS[step.verb].words.replace("(s)", step.given.n === "1" ? "" : "s").split(/ ?\{(\w+)\} ?/);
    const blanks = words?.map((word, each) => {
      if (!step || each % 2 === 0) return word && h("span", {}, word);
      return blank(step, word, (value) =>
        put(parts.with(place, written({ ...step, given: { ...step.given, [word]: value } }))),
      );
    });
    return h(
      "li",
      { className: place === faulty ? "faulty" : "", hidden: !part.trim() },
      h(
        "div",
        { className: "row", role: "group", ariaLabel: `${name}, step ${place + 1}` },
        step?.given.may && h("span", {}, "If you like:"),
        blanks ?? inWords(card, part.trim()),
      ),
      place > 0 &&
        iconButton("↑", `Move step ${place + 1} up`, () => put(parts.toSpliced(place - 1, 2, part, parts[place - 1]))),
      iconButton("×", `Remove step ${place + 1}`, () => put(parts.toSpliced(place, 1))),
    );
  });
  /** @param {string} verb */
  const add = (verb) =>
    put([...parts, FORMS[verb].fresh.replace("{limit}", quote(known.deck?.editing.limits[0] ?? ""))]);
  const wrong = mistake && causeAndRemedy(mistake);
  return [
    h("ol", { className: "steps" }, rows),
    div(
      "row step-tools",
      adder(`Add a step: ${name}`, offered(), add, "+ Add a step"),
      textBox(name, text, set, { placeholder: "or as text, such as draw(2)", className: "code", wrong }),
    ),
    mistake && marked(mistake),
  ];
}

/** Says a step or a condition that has no blanks in English, once it has been read. @type {(card: Card, text: string) => Drawn} */
export const inWords = ({ phrases }, text) =>
  Object.hasOwn(phrases, text) ? h("span", { className: "phrase" }, phrases[text]) : h("code", {}, text);

/** @returns {Choice[]} */
function offered() {
  const { pays, life, limits = [] } = known.deck?.editing ?? {};
  const has = { pays, life, limits: limits.length > 0 };
  const forms = Object.entries(FORMS).filter(([verb]) => verb !== "income" || !known.deck?.has_sources);
  return forms.filter(([, { needs }]) => !needs || has[needs]).map(([verb, { title }]) => [verb, title]);
}
