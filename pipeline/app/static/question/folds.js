// The folds under the question. A closed one says what is in force in it.
/** @import { Place, Question, Start, Typed } from "../types.js" */
/** @import { Choice } from "../controls.js" */

import { button, cardList, iconButton, labelled, numberBox, orNone, picker, tick } from "../controls.js";
import { div, fold, h, hint } from "../dom.js";
import { written } from "../numbers.js";
import { inGameWords } from "../piles.js";
import { change, gameHas, set, view } from "../view.js";
import { isUnfinished } from "./blocks.js";
import { drawable, ruleOrNone } from "./question.js";
import { readingOf, ruleEditor } from "./rule.js";

/** @type {(keys: Partial<Question>) => void} */
const ask = (keys) => set("question", keys);

/** @type {(rules: string[] | null, noun: string) => string | false} */
function counted(rules, noun) {
  const count = rules?.filter(ruleOrNone).length ?? 0;
  return count > 0 && `${count} ${noun}${count > 1 ? "s" : ""}${rules?.some(isUnfinished) ? " (unfinished)" : ""}`;
}

/** @type {(...parts: unknown[]) => string} */
const listed = (...parts) => parts.filter(Boolean).join(", ");

export function questionFolds() {
  const { given, bottom } = view.question;
  const only = ruleOrNone(given);
  return [
    fold(
      ["Only some games", only && (readingOf(only)?.sentence || only)],
      given !== null,
      ruleEditor({ name: "Given", lead: "Count only the games where, on the last turn," }, given ?? "", (given) =>
        ask({ given: given || null }),
      ),
    ),
    (gameHas("bottom") || bottom.length > 0) &&
      fold(["Cards to put under", counted(bottom, "rule")], false, [
        hint("With no rule here, what the goal needs least goes under."),
        ruleList("bottom", "Put a card under if"),
      ]),
    playFold(),
    startFold(),
  ];
}

/** Draws rules in order of priority. @type {(key: "bottom" | "play" | "take" | "discard", lead: string) => import("../types.js").Child} */
function ruleList(key, lead) {
  const rules = view.question[key] ?? [];
  /** @type {(rules: string[]) => void} */
  const setTo = (rules) => ask({ [key]: rules });
  const rows = rules.map((rule, place) => {
    const name = `${key} rule ${place + 1}`;
    return div(
      "ranked",
      h("b", {}, String(place + 1)),
      ruleEditor({ name, lead, word: "card" }, rule, (text) => setTo(rules.with(place, text))),
      place > 0 && iconButton("↑", `Raise ${name}`, () => setTo(rules.toSpliced(place - 1, 2, rule, rules[place - 1]))),
      iconButton("×", `Remove ${name}`, () => setTo(rules.toSpliced(place, 1))),
    );
  });
  return [
    rows,
    div(
      "row",
      button(`+ A ${key} rule`, () => setTo([...rules, "card(?)"]), "quiet"),
    ),
  ];
}

/** @type {Choice[]} */
const WAYS_TO_PLAY = [
  ["", "Nothing is played"],
  ["auto", "Play automatically"],
  ["best", "The best play"],
  ["rules", "Play by my priorities"],
];

function playFold() {
  const { play, take, discard, soonest, goal, mulligan } = view.question;
  const way = play === null ? "" : ["auto", "best"].includes(play[0]) ? play[0] : "rules";
  /** @type {(way: string) => boolean} */
  const takes = (way) => way === "auto" || way === "rules";
  /** @param {string} to */
  const choose = (to) => {
    const spare = { ...view.spare, ...(way === "rules" && { play: play ?? [] }), ...(takes(way) && { take, discard }) };
    const rules = to === "rules" ? (spare.play.length ? spare.play : ["card(?)"]) : to ? [to] : null;
    const others = takes(to) ? { take: spare.take, discard: spare.discard } : { take: [], discard: [] };
    change({ question: { ...view.question, play: rules, ...others }, spare });
  };
  const inForce = listed(
    { auto: "automatically", best: "the best play", rules: counted(play, "rule") || "by no rule" }[way],
    counted(take, "take rule"),
    counted(discard, "discard rule"),
    soonest && "as soon as possible",
  );
  const canHurry = soonest || (goal !== null && (way === "auto" || mulligan === "auto"));
  return fold(
    ["Play the cards", inForce],
    play !== null,
    div(
      "row fields",
      picker("How cards are played", way, WAYS_TO_PLAY, choose, { field: "play" }),
      canHurry && tick("As soon as possible", soonest, (soonest) => ask({ soonest })),
    ),
    way === "rules" && ruleList("play", "Play a card if"),
    (takes(way) || take.length > 0) && ruleList("take", "Take a card if"),
    (takes(way) || discard.length > 0) && ruleList("discard", "Discard a card if"),
  );
}

/** @type {[Place, string][]} */
const PLACES = [
  ["hand", "Hand"],
  ["played", "In play"],
  ["gone", "Graveyard"],
  ["exile", "Exile"],
  ["top", "Top of the deck"],
  ["under", "Under the deck"],
];

function startFold() {
  const { start } = view.question;
  /** @param {boolean} isOn */
  const toggle = (isOn) =>
    change({
      question: { ...view.question, start: isOn ? (view.spare.start ?? { turn: 1 }) : null },
      spare: { ...view.spare, start },
    });
  const seen = PLACES.flatMap(([place]) => start?.[place] ?? []).length;
  const inForce = start && listed(`turn ${start.turn}`, seen && `${seen} seen`);
  return fold(
    ["Start mid-game", inForce],
    start !== null,
    tick("The game is under way", start !== null, toggle),
    start && position(start),
  );
}

/** @param {Start} start */
function position(start) {
  /** @type {(keys: Partial<Start>) => void} */
  const edit = (keys) => ask({ start: { ...start, ...keys } });
  /** @type {(name: string, key: "prizes" | "ink" | "life", least: number, most: number) => import("../types.js").Child} */
  const box = (name, key, least, most) =>
    (gameHas(key) || (start[key] ?? null) !== null) &&
    labelled(numberBox(name, start[key], (number) => edit({ [key]: orNone(number) }), { least, most, field: key }));
  const places = PLACES.filter(([place]) => place !== "exile" || gameHas("exile") || start.exile?.length);
  return [
    hint("Name every card that you have seen. The others are shuffled into the deck."),
    div(
      "row fields",
      labelled(numberBox("Turn now", start.turn, (turn) => edit({ turn }), { most: 200, field: "turn" })),
      box("Prizes left", "prizes", 0, 20),
      box("Ink", "ink", 0, 1000),
      box("Life", "life", 1, 1000),
    ),
    places.map(([place, name]) =>
      cardList(inGameWords(name), start[place] ?? [], drawable(), (held) => edit({ [place]: held })),
    ),
  ];
}

/** @param {boolean} isOwn tells whether the question is the user's, and not the deck's aim */
export function engineFold(isOwn) {
  const [{ engine, trials, seed }, { from_turn, effort, play, mulligan }] = [view.how, view.question];
  /** @type {Choice[]} */
  const engines = [
    ["auto", "Exact where that is quick"],
    ["exact", "Exact"],
    ["simulate", "Simulated"],
  ];
  const inForce = listed(
    { exact: "exact", simulate: "simulated" }[engine],
    trials !== null && `${typeof trials === "number" ? written(trials) : trials} trials`,
    seed !== 0 && `seed ${seed}`,
    isOwn && from_turn !== 0 && `from turn ${from_turn}`,
    isOwn && effort !== 1 && `effort ${effort}`,
  );
  const trains = isOwn && (effort !== 1 || play?.[0] === "auto" || mulligan === "auto");
  /** @type {(trials: Typed) => void} */
  const setTrials = (trials) => set("how", { trials: orNone(trials) });
  const many = { least: 1, most: 1e8, className: "long", placeholder: "automatic", field: "trials" };
  return fold(
    ["Trials and engine", inForce],
    false,
    div(
      "row fields",
      labelled(picker("Engine", engine, engines, (engine) => set("how", { engine }), { field: "engine" })),
      labelled(numberBox("Trials", trials, setTrials, many)),
      labelled(numberBox("Seed", seed, (seed) => set("how", { seed }), { most: 2 ** 32, className: "long" })),
      isOwn &&
        labelled(
          numberBox("First turn asked", from_turn, (from_turn) => ask({ from_turn }), {
            least: -1,
            most: 200,
            field: "from_turn",
          }),
        ),
      trains &&
        labelled(
          numberBox("Effort", effort, (effort) => ask({ effort }), {
            least: 0.01,
            whole: false,
            title: "How long the automatic player trains; 1 is usual",
          }),
        ),
    ),
  );
}
