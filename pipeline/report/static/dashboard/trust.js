// The simulator against the exact engine.
function showTrust(host, picked) {
  const coverages = page.data.coverage.length ? [coverage(page.data.coverage)] : [];
  show(host, [...inContext(picked, [zScores(picked)]), ...inContext(scenarios, coverages)]);
}

function zScores(picked) {
  const rows = groupByNames(picked, ["id"]).flatMap(([scenario]) => zScore(scenario));
  if (!rows.length) return "None of these scenarios has both an exact value and games.";
  const { limit } = page.data;
  const reach = 1.15 * ends([limit, ...rows.map((row) => Math.abs(row.worst))])[1];
  const keyed = byColour(picked).length === 1;
  const [first, last] = ends(rows.map((row) => row.x));
  const stride = [1, 5, 10, 25, 50].find((step) => (last - first) / step < 12) ?? 100;
  return {
    chart: "z_scores",
    title: "Simulation against the exact odds",
    note:
      "A dot is a scenario’s last turn, and its line spans its other checks. Past a dashed limit the engines disagree." +
      (picked.some(({ measure }) => measure) ? " A measure’s turn shows the value that is furthest out." : ""),
    tables: {
      rows,
      key: keyed ? groupBy(rows, (row) => row.deck).map(([{ deck }]) => ({ deck })) : [],
      limits: [{ z: limit }, { z: -limit }],
      flagged: rows.filter((row) => row.flagged).map((row) => ({ ...row, z: row.worst })),
    },
    params: (room) => ({
      ...deckKey(keyed ? rows : [], room),
      domain: [-reach, reach],
      size: rows.length > 100 ? 12 : 56,
      steps: Array.from({ length: last / stride }, (_, i) => (i + 1) * stride).filter((x) => x >= first),
    }),
  };
}

function zScore(scenario) {
  const checks = rowsOf(scenario, "checks");
  if (!checks.length) return [];
  const { z } = checks.findLast(({ check }) => check !== "given") ?? checks[0];
  const [least, most] = ends(checks.map((check) => check.z));
  const worst = most > -least ? most : least;
  const { deck, colour, tip } = mark(scenario, scenario, { "z-score": z.toFixed(2), "Its largest": worst.toFixed(2) });
  return [
    {
      x: scenarios.indexOf(scenario) + 1,
      z,
      least,
      most,
      worst,
      deck,
      colour,
      tip,
      flagged: checks.some((check) => check.flagged),
    },
  ];
}

function coverage(rows) {
  const band = rows.map(({ trials, band_low: low, band_high: high }) => ({ trials, low, high }));
  const dots = rows.map(({ trials, intervals, covered, expected }) => ({
    trials,
    share: covered / intervals,
    tip: {
      Trials: commas(trials),
      Held: `${commas(covered)} of ${commas(intervals)} (${percent(covered / intervals, 1)})`,
      Due: percent(expected / intervals, 1),
    },
  }));
  const expected = rows.map((row) => ({ trials: row.trials, share: row.expected / row.intervals }));
  return {
    chart: "coverage",
    title: "Coverage of the 95% intervals",
    note: "All scenarios, whatever the pickers say. Dots are observed and the line is what is due; 95% of dots should fall in the band.",
    tables: { dots, nominal: [{ share: 0.95 }], ...alongTrials("expected", expected), ...alongTrials("band", band) },
    params: { ...trialAxis(rows), colour: "#1c2430", domain: rangeOf(band, 0.9, 1, ...dots.map((dot) => dot.share)) },
  };
}
