// A measure beside a goal: its units, its mean by turn, and the chance of each of its values.

/**
 * Return how a scenario's answer is named and written: the odds of a goal, or the total of a measure.
 * @param {{measure: string, must_last?: boolean}} scenario
 */
function unitsOf({ measure, must_last }) {
  return measure ? OF_A_MEASURE : must_last ? { ...OF_A_GOAL, axis: "Odds on the last turn" } : OF_A_GOAL;
}

const OF_A_GOAL = {
  noun: "Odds",
  axis: "Odds by the last turn",
  format: "%",
  written: percent,
  scale: 100,
  unit: " points",
  gained: "Points",
  theory: "√(p(1\u00a0−\u00a0p)/n)",
  spreadAxis: "Standard deviation, in points (log scale)",
};

/** @type {typeof OF_A_GOAL} */
const OF_A_MEASURE = {
  noun: "Total",
  axis: "Total of the means of all turns",
  format: ",f",
  written: amount,
  scale: 1,
  unit: "",
  gained: "Total",
  theory: "σ/√n, for the standard deviation σ of one game’s total",
  spreadAxis: "Standard deviation (log scale)",
};

/** @param {number} mean */
function amount(mean, places = page.data.measureDigits) {
  return `${mean < -1e-11 ? "−" : ""}${decimals(Math.abs(mean), places)}`;
}

/**
 * Return charts of the means of a group, and of the distribution of the selected scenario or else the first.
 * @param {Scenario[]} group
 * @param {Scenario} focus
 * @param {string} about
 * @returns {Item[]}
 */
function measureByTurn(group, focus, about) {
  const means = group.flatMap((scenario) =>
    rowsOf(scenario, "turns").map((row) => ({
      ...mark(scenario, row, { "Mean on turn": `${row.turn}` }),
      x: row.turn,
    })),
  );
  const one = group.includes(focus) ? focus : group[0];
  const params = { xTitle: "Turn", yTitle: "Mean" };
  const note = [one.measure, about].filter(Boolean).join(" · ");
  return [comparison("curves", means, { title: "Mean on each turn", note, params }), distribution(one)];
}

const MOST_VALUES_IN_A_CHART = 24;

/**
 * @param {Scenario} scenario
 * @returns {Item}
 */
function distribution(scenario) {
  const title = "Chance of each value";
  const cells = rowsOf(scenario, "values").map((row) => {
    const cell = mark({ ...scenario, measure: "" }, row, { Turn: `${row.turn}`, Value: `${row.value}` });
    return { ...cell, x: row.turn, y: row.value, text: [percentText(cell.odds ?? 0, 0).replace("%", "")] };
  });
  if (!cells.length) return `${title}: there are no odds to draw.`;
  const [turns, values] = [unique(cells.map(({ x }) => x)).length, unique(cells.map(({ y }) => y)).length];
  const crowded = values > MOST_VALUES_IN_A_CHART;
  const rows = crowded ? cells.map((cell) => ({ ...cell, text: [""] })) : cells;
  const how = scenario.exact === null ? "simulated (a tooltip has the interval)" : "exact";
  return {
    chart: "heat_map",
    title,
    note: `${scenario.label} · ${how}, in percent`,
    height: Math.max(20 * Math.min(values, MOST_VALUES_IN_A_CHART), 200),
    leastWidth: 56 + 28 * turns,
    tables: { rows },
    params: {
      xTitle: "Turn",
      yTitle: "Value",
      domain: [0, Math.max(...cells.map(({ odds }) => odds ?? 0))],
      format: "%",
      shades: [tint(cells[0].colour, 0.06), tint(cells[0].colour, 0.62)],
    },
  };
}
