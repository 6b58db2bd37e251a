// How the selected scenario's estimates settle as the trials grow.

// Round numbers on a log axis: powers of ten, and finer steps where there are few of those.
function logTicks([low, high]) {
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) - first + 1 }, (_, i) => first + i);
  const within = (steps) =>
    powers.flatMap((power) => steps.map((step) => Number(`${step}e${power}`))).filter((v) => v >= low && v <= high);
  return within([1]).length > 2 ? within([1]) : within([1, 2, 5]);
}

function trialAxis(rows) {
  const counts = rows.map((row) => row.trials);
  const trialDomain = [counts[0] / 1.5, counts.at(-1) * 1.5];
  return { trialDomain, trialTicks: counts.length === 1 ? counts : logTicks(trialDomain) };
}

// A band or a line needs two points. One is drawn by a layer of its own.
const alongTrials = (name, rows) => ({ [rows.length === 1 ? `lone_${name}` : name]: rows });

function showStability(host, _, scenario) {
  const counts = rowsOf(scenario, "spread");
  const rows = counts.filter((row) => row.iterations);
  const empty = counts.reduce((sum, row) => sum + row.empty_iterations, 0);
  if (!scenario.dealt) return show(host, ["No games of this scenario are dealt yet."]);
  if (!rows.length)
    return show(host, [
      "The question’s condition held in none of the games, so there is no estimate. More trials may find some.",
    ]);
  const gaps = empty ? [`Iterations with no eligible game give no estimate, and are left out: ${commas(empty)}.`] : [];
  const beside = spread(scenario, rows);
  const { seeds: ofAnswer, turnSeeds } = details[scenario.id];
  const label = turnSeeds ? `${scenario.label} · mean turn` : scenario.label;
  const seeds = ofAnswer ? seedFigures(turnSeeds ?? ofAnswer, label) : [];
  show(host, inContext([scenario], [{ ...funnel(scenario, rows), whole: typeof beside === "string" }, beside, ...seeds, ...gaps]));
}

function funnel(scenario, rows) {
  const dots = rows.flatMap((row) =>
    (row.hits ?? []).map((over, i) => {
      const [hits, games] = [row.least_hits + over, row.least_games + (row.games?.[i] ?? 0)];
      const tip = {
        Trials: commas(row.trials),
        Estimate: scenario.measure
          ? `${amount(hits / games)} (the mean of ${commas(games)} games)`
          : `${percent(hits / games)} (${commas(hits)} of ${commas(games)})`,
      };
      return { trials: row.trials, estimate: hits / games, tip };
    }),
  );
  const band = rows.map(({ trials, band_low: low, band_high: high }) => ({ trials, low, high }));
  const { odds, colour, tip } = mark(scenario, scenario);
  const isExact = scenario.exact !== null;
  const line = isExact ? `the exact ${tip.Exact}` : `the pooled ${tip.Simulated}, as there is no exact value`;
  const all = rows.reduce((sum, row) => sum + row.iterations, 0);
  const which = dots.length < all ? ` (the first ${commas(dots.length)} of ${commas(all)} are drawn)` : "";
  return {
    chart: "funnel",
    title: "Every iteration’s estimate",
    note: `${scenario.label}. A dot is an iteration${which}. The line is ${line}; 95% of dots should fall in the band.`,
    height: 300,
    tables: { dots, centre: [{ estimate: odds, tip }], ...alongTrials("band", band) },
    params: {
      ...trialAxis(rows),
      colour,
      format: unitsOf(scenario).format,
      yTitle: scenario.measure ? "Estimate of the total" : "Estimate",
      size: dots.length > 150 ? 24 : 48,
      dash: isExact ? [1, 0] : [5, 3],
      domain: rangeOf(band, odds, ...dots.map((dot) => dot.estimate)),
    },
  };
}

function spread(scenario, all) {
  const rows = all.filter((row) => row.sd !== null);
  const hasPilots = details[scenario.id].seeds?.pilots.length > 1;
  if (hasPilots && !rows.length) return "Each pilot played one iteration at each trial count. Run more iterations to see the spread of one pilot’s estimates.";
  const odds = scenario.exact ?? scenario.estimate;
  if (!rows.length) return "One iteration has no spread. Run more iterations to see it.";
  if (scenario.measure && !rows.some((row) => row.sd || row.sd_theory)) {
    return "Every game had the same total, so there is no spread to draw.";
  }
  const { unit, theory, spreadAxis } = unitsOf(scenario);
  if (!scenario.measure && Math.min(odds, 1 - odds) < 1e-13 && !rows.some((row) => row.sd)) {
    return `${odds < 0.5 ? "No" : "Every"} game met the goal, so there is no spread to draw.`;
  }
  const [least, most] = ends(
    rows.flatMap((row) => [row.sd, row.sd_theory, row.sd_low, row.sd_high]).filter((sd) => sd > 1e-12),
  );
  const domain = [least / 2, most * 1.5];
  const onAxis = (sd) => Math.max(sd, domain[0]);
  const dot = (row) => ({
    trials: row.trials,
    sd: onAxis(row.sd),
    tip: {
      Trials: commas(row.trials),
      Iterations: commas(row.iterations),
      Observed: `${row.sd}${unit}`,
      Theory: `${row.sd_theory}${unit}`,
      "Sampling allows": `${row.sd_low} to ${row.sd_high}`,
    },
  });
  const zeros = rows.filter((row) => !row.sd).map(dot);
  return {
    chart: "spread",
    title: hasPilots ? "The spread of one pilot’s estimates" : "The spread of those estimates",
    note:
      `${scenario.label}. Dots are observed and the line is ${theory}. ` +
      "At this many iterations, about 95% of dots should fall in the band." +
      (zeros.length ? " ▽ is a spread of 0: all iterations agreed." : ""),
    height: 300,
    tables: {
      dots: rows.filter((row) => row.sd).map(dot),
      zeros,
      ...alongTrials(
        "theory",
        rows.map((row) => ({ trials: row.trials, sd: onAxis(row.sd_theory) })),
      ),
      ...alongTrials(
        "band",
        rows.map((row) => ({ trials: row.trials, low: onAxis(row.sd_low), high: onAxis(row.sd_high) })),
      ),
    },
    params: { ...trialAxis(rows), colour: colourOf.get(scenario.deck), domain, ticks: logTicks(domain), spreadAxis },
  };
}
