// Puts the page together.
/** @import { Child, Fault, Tab } from "./types.js" */
import { faultOf, send } from "./api.js";
import { button } from "./controls.js";
import { deckPanel } from "./deck/deck.js";
import { followDeck, isFirstReading } from "./deck/reading.js";
import { confirmation } from "./dialogs.js";
import { div, h, mount, refresh, toast, toastBar } from "./dom.js";
import { settleFaults } from "./faults.js";
import { cancelUnwatched } from "./live.js";
import { dropsTo, firstPage, openList, startAfresh } from "./paste.js";
import { presetsDialog, showPresets } from "./presets.js";
import { faultNotice } from "./result.js";
import { checkTab } from "./tabs/check.js";
import { compareTab } from "./tabs/compare.js";
import { costsTab } from "./tabs/costs.js";
import { gamesTab } from "./tabs/games.js";
import { keepTab } from "./tabs/keep.js";
import { oddsTab } from "./tabs/odds.js";
import { sweepTab } from "./tabs/sweep.js";
import { tuneTab } from "./tabs/tune.js";
import { change, emptyView, known, restore, view } from "./view.js";

/** @type {{key: string, title: string, tab: Tab}[]} */
const TABS = [
  { key: "check", title: "Check", tab: checkTab },
  { key: "odds", title: "Odds", tab: oddsTab },
  { key: "costs", title: "Costs", tab: costsTab },
  { key: "keep", title: "Keep this?", tab: keepTab },
  { key: "games", title: "Sample games", tab: gamesTab },
  { key: "tune", title: "Tune", tab: tuneTab },
  { key: "compare", title: "Compare", tab: compareTab },
  { key: "sweep", title: "Sweep", tab: sweepTab },
];

/** @type {Fault | null} */
let unreachable = null;

function page() {
  const hasDeck = Boolean(view.deck.text);
  const tools = div(
    "row",
    hasDeck && button("New deck", () => startAfresh(emptyView())),
    button("Presets", showPresets),
    hasDeck && button("Copy link", copyLink),
  );
  const body = unreachable ? div("", faultNotice(unreachable)) : guarded(hasDeck ? work : start);
  cancelUnwatched();
  if (settleFaults()) refresh();
  return [
    h("header", {}, div("column", h("h1", { className: "brand" }, "deckodds"), tools)),
    h("main", { className: "column" }, body, toastBar()),
    presetsDialog(),
    confirmation(),
  ];
}

/** Draws a part of the page, or its error. A link can hold anything, and one bad part must not break the rest. @type {(draw: () => Child) => Child} */
function guarded(draw) {
  try {
    return draw();
  } catch (error) {
    return div("", faultNotice(faultOf(error)));
  }
}

/** Returns a callback that puts the focus on `selector` when a page first appears. @type {(selector: string) => (element: HTMLElement, isNew: boolean) => void} */
const arriveAt = (selector) => (element, isNew) => {
  if (!isNew) return;
  /** @type {HTMLElement | null} */ (element.querySelector(selector))?.focus({ preventScroll: true });
  scrollTo(0, 0);
};

const start = () => h("div", { key: "start", id: "start", ondraw: arriveAt("textarea") }, firstPage());

function work() {
  followDeck();
  const offered = TABS.filter(({ key, tab }) => key === view.tab || (tab.isOffered?.() ?? true));
  const shown = offered.find(({ key }) => key === view.tab) ?? offered[0];
  for (const { tab } of TABS) if (tab !== shown.tab) guarded(() => void tab.behind?.());
  const handles = offered.map(({ key, title }) => {
    const state = { ariaSelected: String(key === shown.key), tabIndex: key === shown.key ? 0 : -1 };
    const onclick = () => key === shown.key || change({ tab: key });
    return h("button", { key, type: "button", role: "tab", onclick, ...state }, title);
  });
  const panel = { key: shown.key, role: "tabpanel", ariaLabel: shown.title, className: "stack" };
  return h(
    "div",
    { key: "work", id: "work", ondraw: arriveAt('[role=tab][tabindex="0"]') },
    h("section", { id: "deck", ariaLabel: "Deck", ariaBusy: String(isFirstReading()) }, guarded(deckPanel)),
    h(
      "section",
      { id: "answers", ariaLabel: "Answers" },
      h("div", { role: "tablist", ariaLabel: "Answers", onkeydown: moveAmongTabs }, handles),
      h("div", panel, guarded(shown.tab.draw)),
    ),
  );
}

async function copyLink() {
  if (!location.hash) return toast("This deck is too long for a link. Download its files under Sweep.");
  await navigator.clipboard.writeText(location.href).then(
    () => toast("The link is copied. It opens wherever deckodds app is running."),
    () => toast("Copy the address from the browser's bar: it holds the whole view."),
  );
}

/** @type {(event: KeyboardEvent, list: HTMLElement) => void} */
function moveAmongTabs(event, list) {
  const handles = [...list.querySelectorAll("button")];
  const at = handles.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % handles.length, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  handles.at(to)?.focus();
  handles.at(to)?.click();
}

const { ondragover, ondrop } = dropsTo(openList);
addEventListener("dragover", ondragover);
addEventListener("drop", ondrop);
try {
  known.catalog = await (await send("GET", "catalog")).json();
  addEventListener("popstate", restore);
  restore();
} catch (error) {
  unreachable = faultOf(error);
}
document.body.replaceChildren();
mount(document.body, page);
