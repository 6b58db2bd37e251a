// The ranking of decks in templates/ranking.html: its controls, its tables and its scatter chart.

const DECKS_IN_SIGHT = 14;

/** @param {string} text */
function searchable(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("_", " ").toLowerCase();
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement & {value: string}} */ (document.getElementById(id));
}

class Ranking {
  /** @type {RankingState} */
  state = { by: "", order: "", find: "", x: "", y: "" };

  /** These groups show all their rows, and not only the first. */
  unfolded = new Set();

  /** @param {RankingOwner} owner is the page around the ranking, which opens decks and keeps the address */
  constructor(owner) {
    const { groups, decks, metrics } = page.data.ranking;
    this.owner = owner;
    if (page.data.ranking.isExact) byId("ranking-doubt").textContent = "Every figure here is exact.";
    this.groups = groups.map((group) => ({ ...group, decks: decks.filter((deck) => deck.group === group.name) }));
    for (const name of /** @type {const} */ (["by", "x", "y"])) {
      const menu = byId(`ranking-${name}`);
      menu.append(...metrics.map((metric) => new Option(fullHeading(metric), metric.key)));
      menu.onchange = () => this.change({ [name]: menu.value, ...(name === "by" && { order: "" }) });
    }
    byId("ranking-find").oninput = () => this.change({ find: byId("ranking-find").value });
    byId("ranking-csv").onclick = () => saveRanking(this.groups.flatMap((group) => this.inOrder(group.decks)));
    byId("ranking-columns").append(
      ...metrics.flatMap((metric) => [element("dt", {}, fullHeading(metric)), element("dd", {}, metric.explanation)]),
    );
    if (metrics.length < 2) byId("scatter").hidden = true;
    byId("scatter-chart").onclick = (event) => {
      const deck = clickedDeck(event);
      if (!deck || !owner.linkTo(deck)) return;
      event.stopPropagation();
      owner.open(deck, this.axes()[1]);
    };
  }

  /** Return what the reader has changed, as entries for the address. */
  view() {
    return Object.entries(this.state).filter(([, value]) => value);
  }

  /** @param {URLSearchParams} view */
  restore(view) {
    Object.assign(this.state, Object.fromEntries(Object.keys(this.state).map((name) => [name, view.get(name) ?? ""])));
    byId("ranking-find").value = this.state.find;
    this.draw();
  }

  /** @param {Partial<RankingState>} change */
  change(change) {
    Object.assign(this.state, change);
    const focused = document.activeElement?.id;
    const frames = () => [...byId("ranking-tables").querySelectorAll(".scroll")];
    const scrolled = frames().map((frame) => frame.scrollLeft);
    this.draw();
    for (const [place, frame] of frames().entries()) frame.scrollLeft = scrolled[place] ?? 0;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    this.owner.changed?.();
  }

  /**
   * Return the metric that ranks these decks: the chosen one if any of them has it, and else their first.
   * @param {RankedDeck[]} decks
   * @returns {Metric | undefined}
   */
  metricFor(decks) {
    const metrics = metricsOf(decks);
    return metrics.find(({ key }) => key === this.state.by) ?? metrics[0];
  }

  /** @param {RankedDeck[]} decks */
  inOrder(decks) {
    return sortedDecks(decks, this.metricFor(decks), this.state.order);
  }

  /** @param {RankedDeck} deck */
  isFound(deck) {
    const text = searchable(`${deck.name} ${deck.group}`);
    return searchable(this.state.find)
      .split(/\s+/)
      .every((word) => text.includes(word));
  }

  /** Return the metrics across and up the chart. At first they are of two different topics, where there are two. */
  axes() {
    const [{ metrics }, usual] = [page.data.ranking, metricsOf(this.groups[0].decks)];
    const first = usual[0] ?? metrics[0];
    const other = usual.find(({ group }) => group !== first.group) ?? usual[1] ?? first;
    return [
      metrics.find(({ key }) => key === this.state.x) ?? other,
      metrics.find(({ key }) => key === this.state.y) ?? first,
    ];
  }

  draw() {
    const { decks, metrics } = page.data.ranking;
    const found = decks.filter((deck) => this.isFound(deck)).length;
    const chosen = metrics.find(({ key }) => key === this.state.by) ?? this.metricFor(this.groups[0].decks);
    byId("ranking-by").value = chosen?.key ?? "";
    byId("ranking-found").textContent = this.state.find ? `${found} of ${decks.length} decks match.` : "";
    byId("ranking-tables").replaceChildren(...this.groups.flatMap((group) => this.partsOf(group)));
    if (byId("scatter").hidden) return;
    const [across, up] = this.axes();
    [byId("ranking-x").value, byId("ranking-y").value] = [across.key, up.key];
    show(byId("scatter-chart"), [scatterFigure(this, across, up, byId("scatter-chart").clientWidth)]);
  }

  /** @param {RankedGroup} group */
  partsOf(group) {
    const found = this.inOrder(group.decks).filter((deck) => this.isFound(deck));
    if (!found.length) return [];
    const shown = this.unfolded.has(group) ? found : found.slice(0, FIRST_DECKS);
    const frame = element(
      "div",
      { className: "scroll", tabIndex: 0, role: "region" },
      rankingTable(group, shown, this),
    );
    frame.ariaLabel = `Ranking of ${group.name}`;
    if (shown.length < found.length) {
      const button = element("button", {}, `Show all ${found.length.toLocaleString("en")} decks`);
      button.onclick = () => {
        this.unfolded.add(group);
        frame.replaceChildren(rankingTable(group, found, this));
        frame.querySelectorAll("a")[FIRST_DECKS]?.focus();
      };
      frame.append(element("p", { className: "more" }, button));
    }
    const size = element("small", {}, `${group.decks.length.toLocaleString("en")} deck${group.decks[1] ? "s" : ""}`);
    const metric = this.metricFor(group.decks);
    if (shown.length > DECKS_IN_SIGHT) size.append(", in a table that scrolls");
    return [
      element("h3", {}, group.name, " ", size),
      element("p", { className: "basis" }, metric ? basisOf(metric) : "These decks have no figures."),
      frame,
    ];
  }
}

/** @param {Metric} metric */
function basisOf(metric) {
  const way = { higher: "highest first", lower: "lowest first", neither: "highest first, which need not be best" };
  return `Ranked by “${fullHeading(metric)}”, ${way[metric.better]}. ${metric.explanation}`;
}
