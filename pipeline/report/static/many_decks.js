// The check of many decks. It shows either their ranking or one deck's page, and the address says which.

const overview = { title: document.title, heading: byId("heading").textContent, lede: byId("lede").textContent };
const rankedDecks = page.data.ranking.decks;

/** The reader comes back to this place in the overview. */
let leftAt = { top: 0, frames: [0], deck: "" };

const decksRanking = new Ranking({
  linkTo: (deck) => (page.data.pages[rankedDecks.indexOf(deck)] ? addressOf(deck.name) : ""),
  open(deck) {
    const frames = [...byId("ranking-tables").querySelectorAll(".scroll")].map((frame) => frame.scrollTop);
    leftAt = { top: scrollY, frames, deck: deck.name };
    location.hash = addressOf(deck.name);
  },
  changed: () => history.replaceState(null, "", addressOf("")),
});

/**
 * @param {string} deck is empty for the overview
 * @returns {string}
 */
function addressOf(deck) {
  return `#${new URLSearchParams([...(deck ? [["deck", deck]] : []), ...decksRanking.view()])}`;
}

/**
 * @param {string} packed
 * @returns {Promise<DeckCharts & {title: string, lede: string, html: string}>}
 */
function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(text).json();
}

async function followAddress() {
  const [address, view] = [location.hash, new URLSearchParams(location.hash.slice(1))];
  const place = rankedDecks.findIndex(({ name }) => name === view.get("deck"));
  const packed = page.data.pages[place];
  const own = packed ? await unpacked(packed) : undefined;
  if (address !== location.hash) return;
  byId("overview").hidden = false;
  decksRanking.restore(view);
  byId("overview").hidden = Boolean(own);
  byId("deck").hidden = byId("way-back").hidden = !own;
  // The template escaped all of the users' text in this HTML.
  byId("deck-check").innerHTML = own?.html ?? "";
  byId("heading").textContent = own ? rankedDecks[place].name : overview.heading;
  byId("lede").textContent = own?.lede ?? overview.lede;
  document.title = own ? `${own.title} · deckodds` : overview.title;
  own ? showDeck(rankedDecks[place], own) : showOverview();
}

/**
 * @param {RankedDeck} deck
 * @param {DeckCharts} own
 */
function showDeck(deck, own) {
  // A hidden chart would be drawn again, at a width of 0.
  for (const host of byId("overview").querySelectorAll("#scatter-chart, .charts")) host.replaceChildren();
  const rivals = rankedDecks.filter(({ group }) => group === deck.group);
  const tiles = metricsOf([deck]).flatMap((metric) =>
    cellsOf([deck], metric).map((cell) => {
      const [isShare, rank] = [metric.unit === "share", `rank ${rankText(cell)} of ${cellsOf(rivals, metric).length}`];
      const interval = element("small", {}, intervalText(cell, isShare, metric.decimals));
      const figure = element("b", {}, valueText(cell[0], isShare, metric.decimals), " ", interval);
      return element("li", { title: metric.explanation }, fullHeading(metric), figure, rank);
    }),
  );
  byId("standing").replaceChildren(...tiles);
  byId("standing-heading").textContent = `Among the decks of ${deck.group}`;
  byId("back").setAttribute("href", addressOf(""));
  drawDeckCharts(byId("deck-check"), own);
  scrollTo(0, 0);
  byId("heading").focus({ preventScroll: true });
}

function showOverview() {
  showSeeds();
  if (!leftAt.deck) return;
  const tables = byId("ranking-tables");
  for (const [place, frame] of tables.querySelectorAll(".scroll").entries()) frame.scrollTop = leftAt.frames[place];
  [...tables.querySelectorAll("a")].find((link) => link.textContent === leftAt.deck)?.focus({ preventScroll: true });
  scrollTo(0, leftAt.top);
}

function showSeeds() {
  const menu = byId("seeds-deck");
  if (!menu) return;
  const { heading, decks } = page.data.seeds[Number(byId("seeds-figure").value)];
  const deck = decks.find(({ name }) => name === menu.value) ?? decks[0];
  const names = decks.map(({ name }) => name).sort(deckOrder.compare);
  menu.replaceChildren(...names.map((name) => new Option(name, name, false, name === deck.name)));
  show(byId("seeds-charts"), seedFigures(deck, `${deck.name} · ${heading}`));
}

byId("seeds-figure")?.append(...page.data.seeds.map(({ heading }, place) => new Option(heading, `${place}`)));
byId("seeds")?.addEventListener("change", showSeeds);
history.scrollRestoration = "manual";
addEventListener("hashchange", followAddress);
followAddress();
