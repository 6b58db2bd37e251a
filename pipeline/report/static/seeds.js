// Shows how a played figure varies between training seeds, apart from how it varies between games.

/**
 * @param {Seeds} seeds
 * @param {string} label names the deck and the figure
 * @returns {Item[]}
 */
function seedFigures(seeds, label) {
  if (seeds.pilots.length < 2) {
    return [`One pilot played all the games of ${label}, so they do not show what another training seed would change.`];
  }
  return [pilotsFigure(seeds, label), ...(seeds.gameSd ? [sourcesFigure(seeds, label)] : [])];
}

/**
 * @param {Seeds} seeds
 * @param {string} label
 * @returns {Figure}
 */
function pilotsFigure({ isShare, pilots, figure }, label) {
  const games = pilots.reduce((sum, pilot) => sum + pilot.games, 0);
  const all = [...pilots, { games, figure }];
  const rows = all.map((each, place) => {
    const isPooled = place === pilots.length;
    const name = isPooled ? "All pilots" : `Pilot ${place + 1}`;
    const tip = { title: name, Score: figureText(each.figure, isShare, 2), Games: each.games.toLocaleString("en") };
    return { name, isPooled, x: each.figure[0], low: each.figure[1], high: each.figure[2], tip };
  });
  return {
    chart: "pilots",
    title: "What each pilot scored",
    note: `${label}. A pilot’s 95% interval is that of its games alone. The last one also allows for the seeds.`,
    height: Math.min(Math.max(30 * rows.length, 240), 600),
    tables: { rows },
    params: { xDomain: axisRange(all.map((each) => each.figure)), xTitle: "Score", xFormat: isShare ? "~%" : ",~f" },
  };
}

/**
 * @param {Seeds} seeds
 * @param {string} label
 * @returns {Figure}
 */
function sourcesFigure({ isShare, pilots, gameSd, seedSd }, label) {
  const played = Math.round(pilots.reduce((sum, pilot) => sum + pilot.games, 0) / pilots.length);
  const [scale, unit] = isShare ? [100, " points"] : [1, ""];
  const ofSeeds = scale * (seedSd ?? 0);
  /** @param {number} games */
  const sourcesAt = (games) => {
    const ofGames = (scale * gameSd) / Math.sqrt(games);
    const sds = { "between games": ofGames, "between training seeds": ofSeeds, together: Math.hypot(ofGames, ofSeeds) };
    return Object.entries(sds).map(([source, sd]) => ({ source, games, sd }));
  };
  const first = Math.max(Math.floor(Math.log10(played)) - 1, 0);
  const dots = sourcesAt(played).map((dot) => ({
    ...dot,
    tip: `At ${played.toLocaleString("en")} games, ${dot.source}: ${dot.sd.toPrecision(2)}${unit}`,
  }));
  const even = seedSd ? Number(((gameSd / seedSd) ** 2).toPrecision(2)).toLocaleString("en") : "";
  const verdict = even
    ? `The spread between seeds, about ${ofSeeds.toPrecision(2)}${unit}, does not shrink with more games. ` +
      `Past about ${even} games a pilot it is the larger part, and only more pilots help much.`
    : "These pilots differ no more than their games explain. A smaller spread between seeds could be hidden, " +
      "and it would not shrink with more games.";
  return {
    chart: "seeds",
    title: "Games and training seeds",
    note: `${label}. ${verdict} The dots mark the games played.`,
    tables: {
      lines: Array.from({ length: 31 }, (_, step) => sourcesAt(10 ** (first + step / 10))).flat(),
      played: dots,
    },
    params: {
      ticks: [0, 1, 2, 3].map((power) => 10 ** (first + power)),
      yTitle: `Standard deviation${isShare ? ", in points" : ""}`,
    },
  };
}
