// The scenarios, and what every section needs to group, name and colour them.
const { scenarios, details, digits } = page.data;
const colourOf = new Map(page.data.colours);

const unique = (values) => [...new Set(values)];
const ascending = (values) => unique(values).sort((a, b) => a - b);
const commas = new Intl.NumberFormat("en").format;
const ends = (values) =>
  values.reduce(([low, high], v) => [Math.min(low, v), Math.max(high, v)], [Infinity, -Infinity]);

// One of a scenario's tables, which travel as columns.
function rowsOf(scenario, table) {
  const columns = Object.entries(details[scenario.id][table] ?? {});
  return (columns[0]?.[1] ?? []).map((_, i) => Object.fromEntries(columns.map(([name, values]) => [name, values[i]])));
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    groups.has(key) ? groups.get(key).push(item) : groups.set(key, [item]);
  }
  return [...groups.values()];
}

const groupByNames = (some, names) => groupBy(some, (scenario) => names.map((name) => scenario[name]));

// Those of the names that tell scenarios apart.
function subject(scenario, names) {
  const telling = names.filter((name) => page.data.names.includes(name));
  return telling.map((name) => (page.data.phrases[name] ?? "{}").split("{}").join(scenario[name])).join(" · ");
}

// As in the tables, a chance that is small but real never reads as 0%, nor one short of certain as 100%.
function percent(chance, places = digits) {
  return percentText(chance, places);
}

// What to draw of some odds: the exact value if there is one, or else the estimate with its interval.
function mark(scenario, { exact, estimate, low, high }, tip) {
  const figures = {};
  const { written } = unitsOf(scenario);
  if (exact !== null) figures.Exact = written(exact);
  if (estimate !== null) figures.Simulated = `${written(estimate)} (${written(low)} to ${written(high)})`;
  return {
    deck: category(scenario.deck),
    colour: colourOf.get(scenario.deck),
    seat: `going ${scenario.seat}`,
    policy: category(scenario.policy),
    measure: scenario.measure,
    odds: exact ?? estimate,
    ...(exact === null && { low, high }),
    tip: { title: scenario.label, ...tip, ...figures },
  };
}
