// Odds by turn, and by mulligan or ruleset.

// The copies have a section of their own, so elsewhere a deck stands for one variant: the selected one, or its first.
function oneVariant(picked, focus) {
  return groupByNames(picked, ["deck", "ruleset", "question", "policy", "play", "seat"]).map(
    (variants) => variants.find((scenario) => scenario.variant === focus.variant) ?? variants[0],
  );
}

function showTurns(host, picked, focus) {
  const names = ["ruleset", "question", "policy", "play", "variant"];
  const some = oneVariant(picked, focus);
  showGroups(
    host,
    groupByNames(some, names).flatMap(byColour),
    focus,
    (group) => {
      const about = subject(group[0], names);
      if (group[0].measure) return measureByTurn(group, focus, about);
      // One scale for all the charts of a question, so that they compare at a glance.
      const domain = rangeOf(
        some.filter(({ question }) => question === group[0].question).map((s) => mark(s, s)),
        0,
      );
      const marks = (prefix, when) =>
        group.flatMap((scenario) =>
          rowsOf(scenario, "turns").map((row) => {
            const odds = Object.fromEntries(
              ["exact", "estimate", "low", "high"].map((key) => [key, row[prefix + key]]),
            );
            return { ...mark(scenario, odds, { [when]: String(row.turn) }), x: row.turn };
          }),
        );
      if (group.some((scenario) => scenario.must_last)) {
        const params = { xTitle: "Turn", yTitle: "Odds on this turn", domain: [0, 1] };
        return [comparison("curves", marks("", "On turn"), { title: "Holding on each turn", note: about, params })];
      }
      return [
        comparison("curves", marks("", "By turn"), {
          title: "Met by each turn",
          note: about,
          params: { xTitle: "Turn", yTitle: "Odds by this turn", domain },
        }),
        comparison("bars", marks("first_", "First met on turn"), {
          title: "First met on each turn",
          note: about,
          params: { xTitle: "Turn", yTitle: "Odds on this turn" },
        }),
      ];
    },
    focus.copies.length ? 1 : 3,
  );
}

// A figure short enough to stand on a chart. A simulated one has its margin beside it.
function shortFigure({ odds, low, high, measure }, places) {
  const { written, scale } = unitsOf({ measure });
  if (measure) places = 2;
  if (low === undefined) return [written(odds, places)];
  return [written(odds, places), `±${roundedUp(scale * Math.max(odds - low, high - odds), places)}`];
}

// The bars run along the mulligans if the grid has several, and else along the rulesets.
const choice = page.data.names.includes("policy") ? "policy" : "ruleset";
const MOST_BARS = 24;

function showChoices(host, picked, focus, choice) {
  // Questions share a chart of rulesets, as they are often one question asked in two ways.
  const along = choice === "ruleset" ? ["question", "ruleset"] : [choice];
  const names = ["ruleset", "question", "variant", "policy", "play", "measure", "must_last"].filter((name) => !along.includes(name));
  const groups = groupByNames(oneVariant(picked, focus), names)
    .flatMap((group) => (group.length > MOST_BARS ? groupByNames(group, ["deck"]) : byColour(group)))
    .map((group) => groupByNames(group, along.slice(0, 1)).flat())
    .flatMap((group) => groupBy(group, (scenario) => Math.floor(group.indexOf(scenario) / MOST_BARS)));
  const domainOf = ({ measure }) =>
    rangeOf(
      groups.flat().flatMap((scenario) => (scenario.measure === measure ? [mark(scenario, scenario)] : [])),
      0,
    );
  const telling = along.filter((name) => page.data.names.includes(name));
  const nameOf = (scenario) => telling.map((name) => scenario[name]).join("\n");
  showGroups(
    host,
    groups,
    focus,
    (group) => {
      const marks = group
        .map((scenario) => ({ ...mark(scenario, scenario), choice: category(nameOf(scenario)) }))
        .filter((row) => row.odds !== null)
        .map((row) => ({ ...row, end: row.high ?? row.odds, text: shortFigure(row, 2).join(" ") }));
      const series = groupByNames(group, ["deck", "seat"]).length;
      return comparison("choices", marks, {
        title: `${unitsOf(group[0]).noun} by ${page.data.headings[choice].toLowerCase()}`,
        note: subject(group[0], groupByNames(group, ["deck"]).length > 1 ? names : ["deck", ...names]),
        whole: groups.length === 1,
        height: unique(marks.map((row) => row.choice)).length * Math.max(19 * series + 14, 40, 15 * linesOf(marks) + 10),
        params: { yTitle: unitsOf(group[0]).axis, domain: domainOf(group[0]), barEnd: barEnd(marks) },
      });
    },
    4,
  );
}
