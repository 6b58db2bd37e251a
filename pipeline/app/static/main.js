// Puts the page together, and keeps it in step with the view.
/** @import { Tab } from "./types.js" */
import { faultOf, send } from "./api.js";
import { button } from "./controls.js";
import { deckPanel } from "./deck.js";
import { byId, div, fill, h, toast } from "./dom.js";
import { firstPage, openList, takeDrops } from "./paste.js";
import { showPresets } from "./presets.js";
import { faultNotice } from "./result.js";
import { checkTab } from "./tabs/check.js";
import { compareTab } from "./tabs/compare.js";
import { costsTab } from "./tabs/costs.js";
import { gamesTab } from "./tabs/games.js";
import { keepTab } from "./tabs/keep.js";
import { oddsTab } from "./tabs/odds.js";
import { sweepTab } from "./tabs/sweep.js";
import { tuneTab } from "./tabs/tune.js";
import { change, emptyView, known, onChange, restore, view } from "./view.js";

/** @type {{key: string, title: string, tab: Tab}[]} */
const TABS = [
  { key: "check", title: "Check", tab: checkTab() },
  { key: "odds", title: "Odds", tab: oddsTab() },
  { key: "costs", title: "Costs", tab: costsTab() },
  { key: "keep", title: "Keep this?", tab: keepTab() },
  { key: "games", title: "Sample games", tab: gamesTab() },
  { key: "tune", title: "Tune", tab: tuneTab() },
  { key: "compare", title: "Compare", tab: compareTab() },
  { key: "sweep", title: "Sweep", tab: sweepTab() },
];

const deck = deckPanel();
const handles = TABS.map(({ key, title }) =>
  h("button", { type: "button", role: "tab", onclick: () => change({ tab: key }) }, title),
);
const panel = h("div", { role: "tabpanel" });
const ofDeck = [button("New deck", () => change(emptyView())), button("Copy link", copyLink)];

async function copyLink() {
  if (!location.hash) return toast("This deck is too long for a link. Download its files under Sweep.");
  await navigator.clipboard.writeText(location.href).then(
    () => toast("The link is copied. It opens wherever deckodds app is running."),
    () => toast("Copy the address from the browser's bar: it holds the whole view."),
  );
}

/** @param {KeyboardEvent} event */
function moveAmongTabs(event) {
  const at = handles.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % handles.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  handles.at(to)?.focus();
  handles.at(to)?.click();
}

function update() {
  const [start, working] = [byId("start"), Boolean(view.deck.text)];
  const arriving = working ? byId("work").hidden : start.hidden;
  [start.hidden, byId("work").hidden] = [working, !working];
  for (const tool of ofDeck) tool.hidden = !working;
  const shown = working ? (TABS.find(({ key }) => key === view.tab) ?? TABS[0]) : null;
  if (working) deck.update();
  TABS.forEach((each, place) => {
    Object.assign(handles[place], { ariaSelected: String(each === shown), tabIndex: each === shown ? 0 : -1 });
    if (each !== shown) each.tab.rest();
  });
  if (shown && panel.firstChild !== shown.tab.element) {
    panel.ariaLabel = shown.title;
    panel.replaceChildren(shown.tab.element);
  }
  shown?.tab.update();
  if (arriving && !working) fill(start, firstPage());
  if (!arriving) return;
  (working ? handles.find((each) => !each.tabIndex) : start.querySelector("textarea"))?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** A link can hold anything. @param {unknown} error */
function fail(error) {
  [byId("start").hidden, byId("work").hidden] = [true, true];
  failure.replaceChildren(faultNotice(faultOf(error)));
}

const failure = div("");
byId("start").before(failure);
fill(byId("tools"), ofDeck[0], button("Presets", showPresets), ofDeck[1]);
fill(byId("deck"), deck.element);
fill(byId("answers"), h("div", { role: "tablist", ariaLabel: "Answers", onkeydown: moveAmongTabs }, handles), panel);
takeDrops(document.documentElement, openList);
onChange(() => {
  try {
    failure.replaceChildren();
    update();
  } catch (error) {
    fail(error);
  }
});
try {
  known.catalog = await (await send("GET", "catalog")).json();
  addEventListener("popstate", restore);
  restore();
} catch (error) {
  fail(error);
}
