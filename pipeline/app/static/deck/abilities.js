// What a card does and when, as a form: one part for each of its abilities.
/** @import { Ability, Card, Child, Drawn } from "../types.js" */
/** @import { Choice } from "../controls.js" */

import { adder, iconButton, labelled, picker, textBox, tick } from "../controls.js";
import { div, fold, h } from "../dom.js";
import { causeAndRemedy } from "../result.js";
import { known } from "../view.js";
import { asEdited, describeCard, mistakesOf } from "./card.js";
import { cardChoices, inWords, stepsForm } from "./steps.js";

/** @typedef {"does" | "enters" | "dies"} Own */
/** @typedef {"triggers" | "uses"} Kind */

/** @type {Record<Own, string>} */
const OWN = { does: "When played", enters: "On entering play", dies: "When it dies" };
/** @type {Record<string, string>} */
const EVENTS = {
  ...{ upkeep: "At the start of your turn", end: "At the end of your turn", played: "Whenever you play" },
  ...{ enters: "Whenever a card enters play", drawn: "Whenever you draw", attacks: "When it attacks" },
};
const OF_OTHER_CARDS = ["played", "enters", "drawn"];

/** The abilities that were chosen but have no step yet, and so are in no edit. @type {{own: string[], triggers: Ability[], uses: Ability[]}} */
let begun = { own: [], triggers: [], uses: [] };

export function forgetBegun() {
  begun = { own: [], triggers: [], uses: [] };
}

/** @type {(card: Card) => Child} */
export function abilitiesForm(card) {
  const shown = asEdited(card);
  const own = /** @type {Own[]} */ (Object.keys(OWN)).filter(
    (key) => key === "does" || shown[key] || begun.own.includes(key),
  );
  const events = Object.entries(EVENTS).filter(([event]) => event !== "attacks" || known.deck?.editing.life);
  /** @type {Choice[]} */
  const times = [
    ...Object.entries(OWN).filter(([key]) => !own.some((each) => each === key)),
    ...events.map(([event, words]) => /** @type {Choice} */ ([`on ${event}`, words])),
    ["use", "When you use it in play"],
  ];
  /** @param {string} time */
  const begin = (time) => {
    const event = time.slice("on ".length);
    if (time === "use") begun.uses.push({});
    else if (time in OWN) begun.own.push(time);
    else begun.triggers.push(OF_OTHER_CARDS.includes(event) ? { event, of: "all" } : { event });
  };
  return [
    div(
      "stack close",
      own.map((key) => ownPart(card, key)),
      parts(card, "triggers"),
      parts(card, "uses"),
    ),
    div("row", adder("When something else happens", times, begin, "+ At another time")),
    conditions(card),
  ];
}

/** @type {(key: string, head: Child, ...body: Child[]) => Drawn} */
const part = (key, head, ...body) => h("div", { key, className: "ability" }, div("row ability-head", head), body);

/** @type {(card: Card, key: Own) => Drawn} */
function ownPart(card, key) {
  /** @param {string} text */
  const set = (text) => {
    begun.own.push(key);
    describeCard(card, { [key]: text.trim() ? text : null });
  };
  return part(key, h("h4", {}, OWN[key]), stepsForm(OWN[key], asEdited(card)[key] ?? "", set, card));
}

/** @type {(card: Card, kind: Kind) => Drawn[]} */
function parts(card, kind) {
  const [kept, mistakes] = [asEdited(card)[kind], mistakesOf(card.name)];
  return [...kept, ...begun[kind]].map((ability, place) => {
    /** @param {Ability | null} changed */
    const put = (changed) => {
      const instead = changed ? [changed] : [];
      if (place < kept.length) return describeCard(card, { [kind]: kept.toSpliced(place, 1, ...instead) });
      begun[kind].splice(place - kept.length, 1, ...(changed?.does ? [] : instead));
      if (changed?.does) describeCard(card, { [kind]: [...kept, changed] });
    };
    const name = `${kind === "uses" ? "Use" : "Trigger"} ${place + 1}`;
    const texts = Object.entries(ability).flatMap(([key, text]) => (key === "does" ? [] : [text]));
    const mistake = mistakes.find(({ key, text }) => key === kind && (text ? texts.includes(text) : !place));
    const head = (kind === "uses" ? useHead : triggerHead)(card, ability, (keys) => put({ ...ability, ...keys }));
    return part(
      name,
      [
        head,
        ability.when && h("span", {}, "if ", inWords(card, ability.when)),
        iconButton("×", `Remove ${name.toLowerCase()}`, () => put(null)),
      ],
      mistake && h("small", { className: "mistake", role: "status" }, causeAndRemedy(mistake)),
      stepsForm(name, ability.does ?? "", (does) => put({ ...ability, does: does.trim() ? does : null }), card),
    );
  });
}

/** @type {(card: Card, trigger: Ability, set: (keys: Ability) => void) => Child} */
function triggerHead(card, { event = "", of }, set) {
  const isUsual = event in EVENTS && OF_OTHER_CARDS.includes(event) === Boolean(of);
  return [
    h("h4", {}, isUsual ? EVENTS[event] : `When ${card.phrases[`${event} ${of ? "a card" : "it"}`] ?? event}`),
    of && picker("Which cards set it off", of, cardChoices(of, "all", "cards"), (of) => set({ of })),
  ];
}

/** @type {(card: Card, use: Ability, set: (keys: Ability) => void) => Child} */
function useHead(card, { cost, price, taps = false, leaves = false, zone }, set) {
  const { editing, has_sources } = known.deck ?? {};
  /** @param {string} cost */
  const setCost = (cost) => set({ cost: cost.trim() ? cost : null });
  return [
    h("h4", {}, zone ? `When you use it from the ${zone}` : "When you use it"),
    editing?.pays && textBox("Cost of the use", cost ?? "", setCost, { className: "short", placeholder: "no cost" }),
    !zone && (has_sources || taps) && tick("Taps it", taps, (taps) => set({ taps })),
    !zone && tick("Gives it up", leaves, (leaves) => set({ leaves, goes_to: undefined })),
    price && h("span", {}, "after ", inWords(card, price)),
  ];
}

/** @param {Card} card */
function conditions(card) {
  const { when, tapped, leaves = false } = asEdited(card);
  /** @type {(name: string, key: "when" | "tapped", text: string | null, example: string) => Drawn} */
  const box = (name, key, text, placeholder) => {
    const mistake = mistakesOf(card.name).find((each) => each.key === key);
    const more = { placeholder, className: "code", wrong: mistake && causeAndRemedy(mistake) };
    return labelled(
      textBox(name, text ?? "", (text) => describeCard(card, { [key]: text.trim() ? text : null }), more),
    );
  };
  const isAlways = tapped?.toLowerCase() === "true";
  const inForce = [when && "playable only if", tapped && "enters tapped", leaves && "leaves at once"].filter(Boolean);
  return fold(
    ["Conditions", inForce.join(", ")],
    mistakesOf(card.name).some(({ key }) => key === "when" || key === "tapped"),
    box("Playable only if", "when", when, 'always; or a rule, such as in_play("elf") > 0'),
    (known.deck?.has_sources || tapped) && [
      box("Enters tapped if", "tapped", tapped, "a rule, such as turn > 2"),
      tick("Always enters tapped", isAlways, (is) => describeCard(card, { tapped: `${is}` })),
    ],
    tick("Leaves play at once", leaves, (leaves) => describeCard(card, { leaves })),
  );
}
