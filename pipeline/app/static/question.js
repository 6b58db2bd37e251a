// The question's form, and its summary for the tabs that only use it.
/** @import { Child, Place, Question, Start } from "./types.js" */
/** @import { Choice } from "./controls.js" */
import {
  adder,
  asChoices,
  button,
  cardList,
  group,
  iconButton,
  labelled,
  numberBox,
  orNone,
  picker,
  SEATS,
  tick,
} from "./controls.js";
import { div, fold, h, hint } from "./dom.js";
import { titled } from "./paste.js";
import { readingOf, ruleEditor } from "./rule.js";
import { templatesFor } from "./templates.js";
import { cardNames, change, known, questionOf, set, view } from "./view.js";

/** @type {(keys: Partial<Question>) => void} */
const ask = (keys) => set("question", keys);

export const drawable = () => [...cardNames(), ...(known.deck?.blanks ? ["blank"] : [])];

export const hasQuestion = () => Boolean((view.question.goal ?? view.question.measure)?.trim());

/** The question as a request has it. One with no keys stands for the deck's aim. @returns {Partial<Question>} */
export const questionAsked = () => (hasQuestion() ? view.question : {});

export const questionForm = () =>
  div(
    "card form stack",
    asked(),
    mulliganForm(view.question.mulligan, (mulligan) => ask({ mulligan }), true),
    when(),
    more(),
  );

function asked() {
  const { goal, measure } = view.question;
  const templates = () => (known.deck ? templatesFor(known.deck) : {});
  /** @type {Choice[]} */
  const kinds = [
    ["goal", "The odds that"],
    ["measure", "How many"],
  ];
  const kind = picker("Kind of question", measure === null ? "goal" : "measure", kinds, (to) => {
    const usual = templates()[to === "goal" ? "Draw a card" : "How many will I see?"];
    ask({ goal: null, measure: null, [to]: usual?.goal ?? usual?.measure ?? "", from_turn: 0 });
  });
  /** @type {(name: string) => void} */
  const use = (name) => change({ question: questionOf(templates()[name]) });
  return div(
    "part",
    div("row spread", kind, adder("Template", asChoices(Object.keys(templates())), use, "Start from a template…")),
    measure === null
      ? ruleEditor({ name: "Goal", lead: "Count a game once" }, goal ?? "", (goal) => ask({ goal }))
      : ruleEditor({ name: "Measure", lead: "Measure", word: "count", measure: true }, measure, (measure) =>
          ask({ measure }),
        ),
  );
}

/**
 * @param {string | null} mulligan
 * @param {(mulligan: string | null) => void} setTo
 * @param {boolean} solvable whether there is a goal to find the best one for
 */
export function mulliganForm(mulligan, setTo, solvable) {
  const single = ["replace", "swap"].includes(known.deck?.mulligan ?? "");
  /** @type {Choice[]} */
  const ways = [
    ["", "Never mulligan"],
    ["rule", "Mulligan by my rule"],
  ];
  if (solvable) ways.push(["best", "The best mulligan"], ["auto", "An automatic mulligan"]);
  for (const name of single ? [] : Object.keys(known.catalog.mulligans)) ways.push([name, titled(name)]);
  const named = ["best", "auto", ...Object.keys(known.catalog.mulligans)].includes(mulligan ?? "");
  const way = mulligan === null ? "" : named ? mulligan : "rule";
  const usual = () => (known.deck && templatesFor(known.deck)["Mulligan hard for a card"]?.mulligan) || "False";
  const about = {
    name: "Mulligan rule",
    lead: single ? "Throw a card back if" : "Redraw the hand if",
    word: single ? "card" : "count",
  };
  const choice = picker("Mulligan", way, ways, (to) => setTo(to === "rule" ? usual() : to || null));
  return div(
    "part",
    div("row", choice, named && hint(known.catalog.mulligans[way])),
    way === "rule" && ruleEditor(about, mulligan ?? "", setTo),
  );
}

function when() {
  const { turns, coin } = view.question;
  /** @type {Choice[]} */
  const seats = [["both", "Both"], ...SEATS, ["random", "At random"]];
  return div(
    "part row fields",
    labelled(numberBox("Last turn", turns, (turns) => ask({ turns }))),
    labelled(picker("Seat", view.how.seat, seats, (seat) => set("how", { seat }))),
    tick("Going second stops a turn earlier (the Coin)", coin, (coin) => ask({ coin })),
  );
}

function more() {
  const { given, bottom, play, start } = view.question;
  /** @type {(given: string) => void} */
  const setGiven = (given) => ask({ given: given.trim() ? given : null });
  const unusual = view.how.engine !== "auto" || view.question.from_turn !== 0;
  return div(
    "folds",
    fold(
      "Only some games",
      given !== null,
      ruleEditor({ name: "Given", lead: "Count only the games where, on the last turn," }, given ?? "", setGiven),
    ),
    known.deck?.mulligan === "redraw" &&
      fold("Cards to put under", bottom.length > 0, [
        hint("With no rule here, what the goal needs least goes under."),
        ruleList("bottom", "Put a card under if"),
      ]),
    fold("Play the cards", play !== null, playForm()),
    fold("Start mid-game", start !== null, startForm()),
    fold("Trials and engine", unusual, engineForm()),
  );
}

/**
 * Rules in order of priority.
 * @param {"bottom" | "play" | "take" | "discard"} key
 * @param {string} lead
 */
function ruleList(key, lead) {
  const rules = () => view.question[key] ?? [];
  /** @type {(rules: string[]) => void} */
  const setTo = (rules) => ask({ [key]: rules });
  const rows = rules().map((rule, place) => {
    const name = `${key} rule ${place + 1}`;
    const raised = () => rules().toSpliced(place - 1, 2, rules()[place], rules()[place - 1]);
    return div(
      "ranked",
      h("b", {}, String(place + 1)),
      ruleEditor({ name, lead, word: "card" }, rule, (text) => setTo(rules().with(place, text))),
      place > 0 && iconButton("↑", `Raise ${name}`, () => setTo(raised())),
      iconButton("×", `Remove ${name}`, () => setTo(rules().toSpliced(place, 1))),
    );
  });
  return [
    rows,
    div(
      "row",
      button(`+ A ${key} rule`, () => setTo([...rules(), key === "bottom" ? `not ${anyCard()}` : anyCard()]), "quiet"),
    ),
  ];
}

const anyCard = () => (known.deck && templatesFor(known.deck)["Draw a card"]?.goal?.replace("has", "card")) || "True";

function playForm() {
  const { play } = view.question;
  const way = play === null ? "" : ["auto", "best"].includes(play[0]) ? play[0] : "rules";
  /** @type {Choice[]} */
  const ways = [
    ["", "Nothing is played"],
    ["auto", "Play automatically"],
    ["best", "The best play"],
    ["rules", "Play by my priorities"],
  ];
  /** @type {(to: string) => void} */
  const choose = (to) => ask({ play: to ? [to === "rules" ? anyCard() : to] : null, take: [], discard: [] });
  return [
    div("row", picker("How cards are played", way, ways, choose)),
    way === "rules" && ruleList("play", "Play a card if"),
    way && way !== "best" && [ruleList("take", "Take a card if"), ruleList("discard", "Discard a card if")],
  ];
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

/** @returns {Child} */
function startForm() {
  const { start } = view.question;
  const toggle = tick("The game is under way", start !== null, (on) => ask({ start: on ? { turn: 1 } : null }));
  if (!start) return toggle;
  /** @type {(keys: Partial<Start>) => void} */
  const edit = (keys) => ask({ start: { ...start, ...view.question.start, ...keys } });
  return [
    toggle,
    hint("Name every card that you have seen. The others are shuffled into the deck."),
    div(
      "row fields",
      labelled(numberBox("Turn now", start.turn, (turn) => edit({ turn }))),
      labelled(numberBox("Prizes left", start.prizes, (prizes) => edit({ prizes: orNone(prizes) }))),
      labelled(numberBox("Ink", start.ink, (ink) => edit({ ink: orNone(ink) }))),
      labelled(numberBox("Life", start.life, (life) => edit({ life: orNone(life) }), { least: 1 })),
    ),
    PLACES.map(([place, name]) => cardList(name, start[place] ?? [], drawable(), (held) => edit({ [place]: held }))),
  ];
}

function engineForm() {
  const { engine, trials, seed } = view.how;
  /** @type {Choice[]} */
  const engines = [
    ["auto", "Exact where that is quick"],
    ["exact", "Exact"],
    ["simulate", "Simulated"],
  ];
  return div(
    "row fields",
    labelled(picker("Engine", engine, engines, (engine) => set("how", { engine }))),
    labelled(
      numberBox("Trials", trials, (trials) => set("how", { trials: orNone(trials) }), {
        least: 1,
        most: 1e8,
        className: "long",
        placeholder: "automatic",
      }),
    ),
    labelled(numberBox("Seed", seed, (seed) => set("how", { seed }), { most: 2 ** 32 })),
    labelled(numberBox("First turn asked", view.question.from_turn, (from_turn) => ask({ from_turn }), { least: -1 })),
  );
}

/** Says what the tab's answer is about: the question that is set under Odds, or else the deck's aim. */
export function questionSummary() {
  const { goal, measure, turns } = view.question;
  const sentence = readingOf(goal ?? measure ?? "", measure !== null)?.sentence;
  const said = sentence ? `${measure === null ? "At" : "Up to"} turn ${turns}, ${sentence}.` : (goal ?? measure);
  const row = div(
    "row spread",
    h("p", {}, hasQuestion() ? said : "The deck's aim."),
    button("Change", () => change({ tab: "odds" })),
  );
  return div("summary", group("The question", row, hasQuestion() && otherKeys()));
}

/** What else shapes the answer, and is set out of sight under Odds. */
function otherKeys() {
  const { mulligan, play, given, start, from_turn, coin } = view.question;
  const said = [
    mulligan !== null && "a mulligan",
    play && "the cards played",
    given !== null && "only some games",
    start && `a start on turn ${start.turn}`,
    from_turn !== 0 && `turn ${from_turn} as the first that is asked`,
    coin && "a turn less going second",
  ].filter(Boolean);
  return said.length > 0 && hint(`With ${said.join("; ")}.`);
}
