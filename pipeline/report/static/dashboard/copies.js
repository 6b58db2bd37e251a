// Odds against the copies of the cards that the grid varies.
const cardsOf = (scenario) => scenario.copies.map(({ card }) => card);

// Mulligans differ more than seats do, so they share a chart where there are dashes enough.
const copiesStyle = STYLES.policy.length > 1 && STYLES.policy.length <= DASHES.length ? "policy" : "seat";

function showCopies(host, picked, focus) {
  const names = ["ruleset", "question", "play", copiesStyle === "seat" ? "policy" : "seat"];
  const varied = picked.filter((scenario) => scenario.copies.length);
  const groups = groupBy(varied, (scenario) => [names.map((name) => scenario[name]), cardsOf(scenario)]).flatMap(
    byColour,
  );
  if (!groups.length) return show(host, ["None of these scenarios varies a card."]);
  showGroups(
    host,
    groups,
    focus,
    (group) => {
      // A chart has room for one card, or two. The others stay as in the selected scenario.
      const anchor = group.find((scenario) => scenario.variant === focus.variant) ?? group[0];
      const every = anchor.copies.length > 1 ? groupByNames(group, ["deck", copiesStyle]) : [];
      const { deck } = group.includes(focus) ? focus : anchor;
      const maps = every.length > 4 ? every.filter(([scenario]) => scenario.deck === deck) : every;
      const domain = rangeOf(group.map((scenario) => mark(scenario, scenario)));
      return [
        ...maps.map((variants, i) =>
          heatMap(variants, anchor, { domain, whole: i === maps.length - 1 && i % 2 === 0 }),
        ),
        ...(maps.length < every.length ? ["For another deck’s heat maps, pick it or select its row."] : []),
        ...anchor.copies.flatMap((_, card) => alongCard(group, anchor, card, subject(anchor, names))),
      ];
    },
    2,
  );
}

function alongCard(group, anchor, index, about) {
  const { card, others } = anchor.copies[index];
  const line = group.filter((scenario) => scenario.copies[index].others === others);
  const note = [about, others && `with ${others}`].filter(Boolean).join(" · ");
  const odds = line.map((scenario) => ({ ...mark(scenario, scenario), x: scenario.copies[index].copies }));
  const gains = line
    .filter((scenario) => scenario.copies[index].gain !== null)
    .map((scenario) => gain(scenario, index));
  const skips = line.some(({ copies: { [index]: step } }) => step.copies - (step.from_copies ?? step.copies) > 1);
  const { noun, axis, gained } = unitsOf(anchor);
  const gainTitle = skips ? `${gained} a copy, averaged over the step` : `${gained} added by the last copy`;
  const xTitle = `Copies of ${card}`;
  return [
    comparison("curves", odds, {
      title: `${noun} by copies of ${card}`,
      note,
      styledBy: copiesStyle,
      params: { xTitle, yTitle: axis, domain: rangeOf(odds) },
    }),
    // Past a hundred, bars are too thin to read.
    comparison(gains.length > 100 ? "curves" : "bars", gains, {
      title: `What each further ${card} buys`,
      note,
      styledBy: copiesStyle,
      params: { xTitle, yTitle: gainTitle, format: "f" },
    }),
  ];
}

function gain(scenario, index) {
  const step = scenario.copies[index];
  const { scale, unit } = unitsOf(scenario);
  const [odds, low, high] = [step.gain, step.gain_low, step.gain_high].map((change) => scale * change);
  const points = (change) => `${change < 0 ? "−" : "+"}${decimals(Math.abs(change), digits)}`;
  const simulated = high > low;
  const each = `${points(odds)}${unit}${simulated ? ` (${points(low)} to ${points(high)})` : ""}`;
  const { deck, colour, seat, policy } = mark(scenario, scenario);
  const tip = { title: scenario.label, Copies: `from ${step.from_copies} to ${step.copies}`, "Each copy": each };
  return { deck, colour, seat, policy, x: step.copies, odds, ...(simulated && { low, high }), tip };
}

function heatMap(variants, anchor, { domain, whole }) {
  const rest = (scenario) =>
    scenario.copies
      .slice(2)
      .map(({ card, copies }) => `${card} ${copies}`)
      .join(", ");
  const rows = variants
    .filter((scenario) => rest(scenario) === rest(anchor))
    .map((scenario) => ({ ...mark(scenario, scenario), x: scenario.copies[0].copies, y: scenario.copies[1].copies }))
    .filter((row) => row.odds !== null)
    .map((row) => ({ ...row, text: shortFigure(row, 1).map((line) => line.replace("%", "")) }));
  const [xCard, yCard] = cardsOf(anchor);
  const title = `${unitsOf(anchor).noun} by copies of ${xCard} and ${yCard}`;
  if (!rows.length) return `${title}: there are no odds to draw.`;
  const [across, down] = ["x", "y"].map((axis) => unique(rows.map((row) => row[axis])).length);
  const about = subject(variants[0], ["deck", "ruleset", "question", "policy", "play", "seat"]);
  const height = Math.max(Math.min(38 * down, 600), 120, 30 * down);
  const longest = ends(rows.flatMap((row) => row.text.map((line) => line.length)))[1];
  return {
    chart: "heat_map",
    title,
    note: [about, rest(anchor) && `with ${rest(anchor)}`, !anchor.measure && "in percent"].filter(Boolean).join(" · "),
    whole,
    height,
    leastWidth: 56 + across * (6.5 * longest + 6),
    tables: { rows },
    params: () => ({
      xTitle: `Copies of ${xCard}`,
      yTitle: `Copies of ${yCard}`,
      domain,
      format: unitsOf(anchor).format,
      shades: [tint(rows[0].colour, 0.06), tint(rows[0].colour, 0.62)],
    }),
  };
}

// Pale enough that dark text reads on it.
function tint(colour, strength) {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return `rgba(${channels},${strength})`;
}
