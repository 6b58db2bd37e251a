// Charts that set scenarios side by side. Colour is always the deck; dashes and paleness are the seat or the mulligan.
const STYLES = {
  seat: ["going first", "going second"],
  policy: unique(scenarios.map((scenario) => category(scenario.policy))),
};
const DASHES = [
  [1, 0],
  [6, 3],
  [1.5, 2.5],
  [9, 3, 2, 3],
];

// Splits scenarios so that no two decks in a chart share a colour.
function byColour(some) {
  const rounds = new Map();
  for (const decks of groupBy(unique(some.map((scenario) => scenario.deck)), (deck) => colourOf.get(deck))) {
    decks.forEach((deck, round) => rounds.set(deck, round));
  }
  return groupBy(some, (scenario) => rounds.get(scenario.deck));
}

function columnsFor(labels, room) {
  const longest = Math.min(ends(labels.map((label) => label.length))[1], 34);
  return Math.max(1, Math.floor((room - 50) / (40 + 6.2 * longest)));
}

function deckKey(marks, room) {
  const firsts = groupBy(marks, (row) => row.deck).map(([row]) => row);
  const decks = firsts.map((row) => row.deck);
  return { decks, colours: firsts.map((row) => row.colour), legendColumns: columnsFor(decks, room) };
}

function comparison(chart, marks, { params, styledBy = "seat", ...figure }) {
  const known = marks.filter((row) => row.odds !== null);
  if (!known.length) return `${figure.title}: there are no odds to draw.`;
  const decks = unique(known.map((row) => row.deck));
  const every = STYLES[styledBy];
  const styles = every.filter((style) => known.some((row) => row[styledBy] === style));
  const rows = known.map((row) => {
    const number = every.indexOf(row[styledBy]);
    return {
      ...row,
      style: row[styledBy],
      hollow: number % 2 === 1,
      series: every.length * decks.indexOf(row.deck) + number,
    };
  });
  return {
    chart,
    ...figure,
    tables: { rows, whiskers: rows.filter((row) => row.low !== undefined) },
    params: (room) => ({
      ...deckKey(rows, room),
      styles,
      styleColumns: columnsFor(styles, room),
      dashes: styles.map((style) => DASHES[every.indexOf(style)]),
      opacities: styles.map((style) => 1 - every.indexOf(style) / every.length),
      steps: ascending(rows.map((row) => row.x)),
      series: ascending(rows.map((row) => row.series)),
      domain: rangeOf(rows, 0),
      format: unitsOf(rows[0]).format,
      ...params,
    }),
  };
}

// The range of an axis that holds the marks, their whiskers and any other values, and is never a single point.
function rangeOf(marks, ...others) {
  const values = marks.flatMap((row) => [row.odds, row.low, row.high]).filter((value) => typeof value === "number");
  const [low, high] = ends([...values, ...others]);
  return high - low > 1e-12 ? [low, high] : [Math.max(low - 0.05, Math.min(low, 0)), Math.min(high + 0.05, high > 1 ? Infinity : 1)];
}

// Shows the first few groups, the selected scenario's among them, and a button for more.
function showGroups(host, groups, focus, figuresOf, most) {
  const mine = groups.findIndex((group) => group.includes(focus));
  const shown = mine < most ? groups.slice(0, most) : [groups[mine], ...groups.slice(0, most - 1)];
  const items = shown.flatMap((group) => inContext(group, [figuresOf(group)].flat()));
  if (groups.length > most) {
    const more = element(
      "button",
      { onclick: () => showGroups(host, groups, focus, figuresOf, most + 6) },
      "Show more",
    );
    items.push(
      element(
        "p",
        { className: "more" },
        `Showing ${most} of ${commas(groups.length)} groups of charts; the pickers narrow them. `,
        more,
      ),
    );
  }
  show(host, items);
}
