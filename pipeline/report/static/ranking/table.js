// Builds the ranking's table for one group of decks.

const FIRST_DECKS = 100;
const deckOrder = new Intl.Collator("en", { numeric: true });

/** @param {Cell} cell */
function rankText([, , , best, worst]) {
  return best === worst ? `${best}` : `${best} to ${worst}`;
}

/**
 * @param {RankedDeck} deck
 * @param {Metric} metric
 */
function cellOf(deck, metric) {
  return deck.cells[page.data.ranking.metrics.indexOf(metric)];
}

/**
 * @param {RankedDeck[]} decks
 * @param {Metric} metric
 */
function cellsOf(decks, metric) {
  return decks.map((deck) => cellOf(deck, metric)).filter((cell) => cell !== null);
}

/** @param {RankedDeck[]} decks */
function metricsOf(decks) {
  return page.data.ranking.metrics.filter((metric) => decks.some((deck) => cellOf(deck, metric)));
}

/**
 * Return the decks in the order that the reader chose. Those that lack the figure come last either way.
 * @param {RankedDeck[]} decks
 * @param {Metric | undefined} metric
 * @param {string} order
 */
function sortedDecks(decks, metric, order) {
  const named = decks.toSorted((a, b) => deckOrder.compare(a.name, b.name));
  if (!metric || order.endsWith("name")) return order === "-name" ? named.reverse() : named;
  const sign = isAscending(metric, order) ? 1 : -1;
  /** @param {RankedDeck} deck */
  const key = (deck) => sign * (cellOf(deck, metric)?.[0] ?? sign * Number.MAX_VALUE);
  return named.sort((a, b) => key(a) - key(b));
}

/**
 * @param {Metric} metric
 * @param {string} order
 */
function isAscending(metric, order) {
  return (metric.better === "lower") !== (order === "worst");
}

/**
 * @param {RankedGroup} group
 * @param {RankedDeck[]} shown
 * @param {Ranking} ranking
 */
function rankingTable(group, shown, ranking) {
  const metric = ranking.metricFor(group.decks);
  const columns = metricsOf(group.decks).map((each) => ({
    metric: each,
    range: axisRange(cellsOf(group.decks, each)),
  }));
  const range = columns.find((column) => column.metric === metric)?.range ?? [0, 1];
  const rows = shown.map((deck) => {
    const cell = metric && cellOf(deck, metric);
    const href = ranking.owner.linkTo(deck);
    const words = deck.name.split(/(?<=[_/])/).flatMap((word) => [word, element("wbr")]);
    const link = element(href ? "a" : "span", href ? { href } : {}, ...words);
    const name = element("th", { scope: "row", className: "deck" }, link);
    if (deck.remark) name.append(element("small", {}, deck.remark));
    const row = element(
      "tr",
      { className: href ? "opens" : "" },
      element("td", { className: "rank" }, cell ? rankText(cell) : "–"),
      name,
      element("td", { className: "span" }, cell ? intervalBar(cell, range) : ""),
      ...columns.map((column) => figureCell(cellOf(deck, column.metric), column, column.metric === metric)),
    );
    row.onclick = (event) => {
      if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      ranking.owner.open(deck, metric);
    };
    return row;
  });
  return element("table", {}, rankingHead(group, ranking), element("tbody", {}, ...rows));
}

/**
 * @param {RankedGroup} group
 * @param {Ranking} ranking
 */
function rankingHead(group, ranking) {
  const [metrics, rankedBy, { order }] = [metricsOf(group.decks), ranking.metricFor(group.decks), ranking.state];
  const topics = element("tr", { className: "topics" }, element("td", { colSpan: 2 }), element("td"));
  for (const [place, { group: topic }] of metrics.entries()) {
    if (metrics[place - 1]?.group === topic) topics.cells[topics.cells.length - 1].colSpan += 1;
    else topics.append(element("th", { scope: "colgroup" }, topic));
  }
  /** @type {(text: string, id: string, change: Partial<RankingState>, more: object) => HTMLElement} */
  const heading = (text, id, change, more) => {
    const button = element("button", { id: `sort-${encodeURIComponent(group.name)}-${id}` }, text);
    button.onclick = () => ranking.change(change);
    return element("th", { scope: "col", ...more }, button);
  };
  const byName = { name: "ascending", "-name": "descending" }[order];
  const headings = metrics.map((metric, place) => {
    const isSorted = metric === rankedBy && !byName;
    const ariaSort = isSorted ? (isAscending(metric, order) ? "ascending" : "descending") : null;
    const className = metric === rankedBy ? "figure ranked" : "figure";
    const change = { by: metric.key, order: isSorted && !order ? "worst" : "" };
    return heading(metric.heading, `${place}`, change, { className, ariaSort, title: metric.explanation });
  });
  const deck = { className: "deck", ariaSort: byName ?? null };
  const columns = element(
    "tr",
    {},
    element("th", { scope: "col", className: "rank" }, "Rank"),
    heading("Deck", "deck", { order: order === "name" ? "-name" : "name" }, deck),
    element("th", { scope: "col", className: "span" }, ...(rankedBy ? barEnds(group, rankedBy) : [])),
    ...headings,
  );
  return element("thead", {}, topics, columns);
}

/**
 * Return the labels of the bars' axis: the lowest and the highest figure of the group.
 * @param {RankedGroup} group
 * @param {Metric} metric
 */
function barEnds(group, metric) {
  const values = cellsOf(group.decks, metric).flatMap(([value, low, high]) => [low ?? value, high ?? value]);
  const bounds = new Set([Math.min(...values), Math.max(...values)]);
  return [...bounds].map((bound) => element("small", {}, valueText(bound, metric.unit === "share", metric.decimals)));
}

/**
 * Return a heading that makes sense away from the table, with its topic if another column has the same heading.
 * @param {Metric} metric
 */
function fullHeading(metric) {
  const isShared = page.data.ranking.metrics.some((other) => other !== metric && other.heading === metric.heading);
  return isShared ? `${metric.group}, ${metric.heading}` : metric.heading;
}

/**
 * @param {Cell | null} cell
 * @param {{metric: Metric, range: [number, number]}} column
 * @param {boolean} isRanked
 */
function figureCell(cell, { metric, range: [least, most] }, isRanked) {
  const made = element("td", { className: isRanked ? "figure ranked" : "figure" }, cell ? "" : "–");
  if (!cell) return made;
  const [isShare, along] = [metric.unit === "share", (cell[0] - least) / (most - least)];
  made.append(element("b", {}, valueText(cell[0], isShare, metric.decimals)));
  if (cell[1] !== null) made.append(" ", element("small", {}, intervalText(cell, isShare, metric.decimals)));
  made.title = `Rank ${rankText(cell)}`;
  made.style.setProperty("--good", { higher: along, lower: 1 - along, neither: 0 }[metric.better].toFixed(2));
  return made;
}

/**
 * @param {Cell} cell
 * @param {[number, number]} range
 */
function intervalBar([value, low, high], [least, most]) {
  const bar = element("span");
  for (const [name, at] of Object.entries({ value, low: low ?? value, high: high ?? value })) {
    bar.style.setProperty(`--${name}`, `${((100 * (at - least)) / (most - least)).toFixed(1)}%`);
  }
  return bar;
}
