// What Tune varies: one of the searches that suit the deck, or the user's own. Each keeps its ranges.
/** @import { Child } from "../types.js" */
/** @import { Idea, Search } from "./tuning.js" */
/** @import { Choice } from "../controls.js" */

import { cardList, group, labelled, numberBox, orNone, picker } from "../controls.js";
import { anyCardBox } from "../deck/any_card.js";
import { editOf, editsWith } from "../deck/card.js";
import { div, h, hint } from "../dom.js";
import { Live } from "../live.js";
import { hasGaps, questionAsked } from "../question/question.js";
import { askLimits, followLimits, limitOf, rangesForm } from "../ranges.js";
import { cardNames, change, known, set, view } from "../view.js";

const OWN = "own";

/** @type {Live<{ideas: Idea[]}>} */
const live = new Live();
/** The last ideas stay in sight while an edit of the same list is read. @type {{text: string, ideas: Idea[]} | null} */
let last = null;

/** Returns the searches to offer. One that the user has changed stays, even once the list no longer suggests it. */
function ideasKnown() {
  const offered = (last?.text === view.deck.text ? last.ideas : []).map((idea) => ({
    ...idea,
    vary: idea.vary.map((range) => ({ ...range, limited: true })),
    fill: /** @type {string[]} */ ([]),
  }));
  return [...new Map([...offered, ...view.tune.changed].map((idea) => [idea.key, idea])).values()];
}

/** Returns the chosen search's key. A link of an earlier release has ranges or a score of its own, and names no search. */
const keyChosen = () => view.tune.idea ?? (view.tune.vary.length || view.tune.by === "costs" ? OWN : null);

/** Gives the search that is in force, and whether that is sure yet. Call it only while the page is drawn. */
export function followSearch() {
  const { result, busy, fault } = hasGaps()
    ? live.clear()
    : live.follow({ kind: "ideas", deck: view.deck, question: questionAsked() });
  if (result || fault) last = { text: view.deck.text, ideas: result?.ideas ?? [] };
  const isOwn = [OWN, ...view.tune.changed.map(({ key }) => key)].includes(keyChosen() ?? "");
  return { ...searchInForce(), isSure: !busy || isOwn };
}

function searchInForce() {
  const { by, vary, fill, reach } = view.tune;
  const [key, ideas] = [keyChosen(), ideasKnown()];
  const idea = key === OWN ? null : (ideas.find((each) => each.key === key) ?? ideas[0]);
  return idea ? { ...idea, reach: null } : { key: OWN, title: "", about: "", costs: by === "costs", vary, fill, reach };
}

/** Returns the view of Tune with the search in force so changed. @param {Partial<Search>} keys */
function tuneWith(keys) {
  const { reach: _, ...search } = searchInForce();
  if (search.key === OWN) return { ...view.tune, idea: OWN, ...keys };
  const others = view.tune.changed.filter((each) => each.key !== search.key);
  return { ...view.tune, idea: search.key, changed: [...others, { ...search, ...keys }] };
}

/** Adds a card to the ranges. One that the list lacks joins it with no copies. @param {string} name */
async function tryCard(name) {
  const before = view.deck;
  const edits = cardNames().includes(name) ? before.edits : editsWith([{ ...editOf(name), found: true, count: 0 }]);
  const [listed, deck] = [cardNames(), { ...before, edits }];
  const { limits } = await askLimits(deck);
  const limit = limitOf(name, limits) ?? limits.find((each) => !listed.includes(each.name));
  if (!limit || view.deck !== before) return;
  const { vary, fill } = searchInForce();
  const range = { name: limit.name, low: limit.low, high: limit.high, limited: true };
  const ranges = vary.some((each) => each.name === limit.name) ? vary : [...vary, range];
  change({ deck, tune: tuneWith({ vary: ranges, fill: fill.filter((each) => each !== limit.name) }) });
}

/** @type {(search: ReturnType<typeof followSearch>) => Child} */
export function searchForm({ key, costs, vary, fill, isSure }) {
  if (!isSure && !ideasKnown().length)
    return h("p", { className: "hint", ariaBusy: "true" }, "Finding what is worth varying…");
  const used = [...fill, ...vary.map((range) => range.name)];
  const free = (followLimits().limits ?? []).map((limit) => limit.name).filter((name) => !used.includes(name));
  const isChanged = view.tune.changed.some((each) => each.key === key);
  const reset = () => set("tune", { changed: view.tune.changed.filter((each) => each.key !== key) });
  return [
    ideasForm(key),
    key === OWN && ownForm(),
    rangesForm(vary, (vary) => change({ tune: tuneWith({ vary }) }), {
      limited: true,
      taken: fill,
      more: [
        anyCardBox("Try a new card", tryCard),
        isChanged && h("button", { type: "button", className: "quiet", onclick: reset }, "Use the offered ranges"),
      ],
    }),
    cardList("Cards that give way", fill, free, (fill) => change({ tune: tuneWith({ fill }) })),
    hint(
      "The deck keeps its size. ",
      !fill.length && whatGivesWay(costs, vary.length),
      costs && " No mulligan is taken.",
      known.deck?.game === "yugioh" && " The Forbidden and Limited list is not known: lower those cards' ranges.",
    ),
  ];
}

/** @type {(costs: boolean, varied: number) => string} */
function whatGivesWay(costs, varied) {
  if (costs && !varied) return "The basic sources trade among themselves, to pay the costs on curve.";
  if (known.deck?.blanks) return "Unless you choose what gives way, the blanks do.";
  if (varied > 1 || costs) return "Unless you choose what gives way, the varied cards trade among themselves.";
  return "Unless you choose what gives way, the other cards do, but for those that the score cannot value.";
}

/** @param {string} chosen */
function ideasForm(chosen) {
  const own = { key: OWN, title: "My own choice", about: "Any cards, tags or roles." };
  const choices = [...ideasKnown(), own].map(({ key, title, about }) => {
    const onchange = () => set("tune", { idea: key });
    const radio = h("input", { type: "radio", name: "search", ariaLabel: title, checked: key === chosen, onchange });
    return h("label", { key, className: "idea" }, radio, h("b", {}, title), h("small", {}, about));
  });
  return group("What to tune", h("div", { className: "ideas", ariaBusy: String(live.busy) }, choices));
}

function ownForm() {
  const { by, reach } = view.tune;
  /** @type {Choice[]} */
  const scores = [
    ["question", Object.keys(questionAsked()).length ? "The question" : "The deck's aim"],
    ["costs", "Paying the costs on curve"],
  ];
  const level = numberBox(
    "Or the fewest copies that reach (%)",
    reach,
    (reach) => set("tune", { idea: OWN, reach: orNone(reach) }),
    { most: 100, whole: false, field: "reach" },
  );
  return div(
    "row fields",
    (known.deck?.has_sources || by === "costs") &&
      labelled(picker("Score by", by, scores, (by) => set("tune", { idea: OWN, by }))),
    labelled(level),
  );
}
