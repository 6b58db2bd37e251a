// Odds by turn, and by mulligan.

// The copies have a section of their own, so elsewhere a deck stands for one variant: the selected one, or its first.
function oneVariant(picked, focus) {
  return groupByNames(picked, ["deck", "ruleset", "question", "policy", "seat"]).map(
    (variants) => variants.find((scenario) => scenario.variant === focus.variant) ?? variants[0],
  );
}

function showTurns(host, picked, focus) {
  const names = ["ruleset", "question", "policy", "variant"];
  const some = oneVariant(picked, focus);
  // One scale for all the groups, so that they compare at a glance.
  const domain = rangeOf(some.map((scenario) => mark(scenario, scenario)), 0);
  showGroups(host, groupByNames(some, names).flatMap(byColour), focus, (group) => {
    const about = subject(group[0], names);
    const marks = (prefix, when) => group.flatMap((scenario) => rowsOf(scenario, "turns").map((row) => {
      const odds = Object.fromEntries(["exact", "estimate", "low", "high"].map((key) => [key, row[prefix + key]]));
      return { ...mark(scenario, odds, { [when]: String(row.turn) }), x: row.turn };
    }));
    return [
      comparison("curves", marks("", "By turn"), {
        title: "Met by each turn", note: about, params: { xTitle: "Turn", yTitle: "Odds by this turn", domain },
      }),
      comparison("bars", marks("first_", "First met on turn"), {
        title: "First met on each turn", note: about, params: { xTitle: "Turn", yTitle: "Odds on this turn" },
      }),
    ];
  }, focus.copies.length ? 1 : 3);
}

// A figure short enough to stand on a chart. A simulated one has its margin beside it.
function shortFigure({ odds, low, high }, places) {
  if (low === undefined) return [percent(odds, places)];
  const margin = Math.ceil(100 * Math.max(odds - low, high - odds) * 10 ** places) / 10 ** places;
  return [percent(odds, places), `±${margin.toFixed(places)}`];
}

function showPolicies(host, picked, focus) {
  const names = ["ruleset", "question", "variant"];
  const groups = groupByNames(oneVariant(picked, focus), names).flatMap(byColour);
  showGroups(host, groups, focus, (group) => {
    const marks = group
      .map((scenario) => mark(scenario, scenario))
      .filter((row) => row.odds !== null)
      .map((row) => ({ ...row, end: row.high ?? row.odds, text: shortFigure(row, 2).join(" ") }));
    const policies = unique(marks.map((row) => row.policy));
    return comparison("policies", marks, {
      title: "Odds by mulligan",
      note: subject(group[0], names),
      whole: groups.length === 1,
      height: policies.length * (20 * groupByNames(group, ["deck", "seat"]).length + 14),
      params: { yTitle: "Odds by the last turn" },
    });
  }, 4);
}
