// Sets any two of the ranking's figures against each other.

const MOST_NAMED_DOTS = 40;

/**
 * @param {Ranking} ranking
 * @param {Metric} across
 * @param {Metric} up
 * @param {number} width in pixels
 * @returns {Item}
 */
function scatterFigure(ranking, across, up, width) {
  const dots = ranking.groups.flatMap((group) =>
    group.decks.flatMap((deck) => {
      const [x, y] = [cellOf(deck, across), cellOf(deck, up)];
      return x && y ? [{ group, deck, x, y }] : [];
    }),
  );
  if (!dots.length) return "No deck has both of these figures.";
  /** @type {(metric: Metric, cell: Cell) => Record<string, string>} */
  const tipOf = (metric, cell) => ({
    [fullHeading(metric)]: `${figureText(cell, metric.unit === "share", metric.decimals)}, rank ${rankText(cell)}`,
  });
  const rows = dots.map(({ group, deck, x, y }) => ({
    ...{ x: x[0], xLow: x[1] ?? x[0], xHigh: x[2] ?? x[0], y: y[0], yLow: y[1] ?? y[0], yHigh: y[2] ?? y[0] },
    name: deck.name,
    colour: group.colour,
    isFound: ranking.isFound(deck),
    place: page.data.ranking.decks.indexOf(deck),
    tip: { title: deck.name, ...tipOf(up, y), ...tipOf(across, x), ...(deck.remark && { Note: deck.remark }) },
  }));
  const groups = [...new Set(dots.map(({ group }) => group))];
  const [xDomain, yDomain] = [axisRange(dots.map(({ x }) => x)), axisRange(dots.map(({ y }) => y))];
  const [decks, height] = [rows.filter((row) => row.isFound), dots.length > 12 && width > 600 ? 460 : 300];
  const lacking = page.data.ranking.decks.length - dots.length;
  const note = [
    dots.some(({ x, y }) => x[1] !== null || y[1] !== null) ? "A whisker is a 95% interval." : "",
    "Click a dot, or tap it twice, to open its deck.",
    lacking ? `Not drawn, for lack of one of the figures: ${lacking} of the decks.` : "",
  ];
  return {
    chart: "scatter",
    title: `“${fullHeading(up)}” against “${fullHeading(across)}”`,
    note: note.join(" ").trim(),
    height,
    tables: {
      decks,
      others: rows.filter((row) => !row.isFound),
      names: namesThatFit(decks, xDomain, yDomain, width - 100, height),
      key: groups.length > 1 ? groups.map(({ name }) => ({ group: category(name) })) : [],
    },
    params: {
      ...{ xDomain, xTitle: fullHeading(across), xFormat: across.unit === "share" ? "~%" : ",~f" },
      ...{ yDomain, yTitle: fullHeading(up), yFormat: up.unit === "share" ? "~%" : ",~f" },
      groups: groups.map(({ name }) => category(name)),
      colours: groups.map(({ colour }) => colour),
      size: dots.length > 200 ? 24 : 70,
    },
  };
}

/**
 * Return the dots whose names can stand beside them without covering a dot or a name, the outermost first.
 * @param {{name: string, x: number, y: number}[]} dots
 * @param {[number, number]} xDomain
 * @param {[number, number]} yDomain
 * @param {number} width
 * @param {number} height
 */
function namesThatFit(dots, [left, right], [bottom, top], width, height) {
  const placed = dots.map((dot) => ({
    dot,
    x: (width * (dot.x - left)) / (right - left),
    y: (height * (dot.y - bottom)) / (top - bottom),
  }));
  /** @param {{x: number, y: number}} at */
  const fromCentre = ({ x, y }) => Math.hypot(x / width - 0.5, y / height - 0.5);
  const taken = placed.map(({ x, y }) => ({ from: x - 5, to: x + 5, y, reach: 10 }));
  const names = [];
  for (const { dot, x, y } of placed.sort((a, b) => fromCentre(b) - fromCentre(a))) {
    for (const side of [1, -1]) {
      const [from, to] = [x + 7 * side, x + (7 + 6.2 * dot.name.length) * side].sort((a, b) => a - b);
      const covers = taken.some((box) => box.from < to && from < box.to && Math.abs(box.y - y - 7) < box.reach);
      if (covers || from < 0 || to > width) continue;
      taken.push({ from, to, y: y + 7, reach: 13 });
      names.push({ name: dot.name, x: dot.x, y: dot.y, side });
      break;
    }
    if (names.length === MOST_NAMED_DOTS) break;
  }
  return names;
}

/**
 * Return the deck whose dot a click opens. A finger's first tap only shows the tooltip.
 * @param {MouseEvent} event
 */
function clickedDeck(event) {
  const plot = event.target instanceof Element && event.target.closest(".plot");
  const dot = plot ? nearestMark(plot, event.clientX, event.clientY) : undefined;
  const isTap = event instanceof PointerEvent && event.pointerType === "touch";
  if (!dot || dot !== (isTap ? tappedMark : event.target)) return undefined;
  dot.dispatchEvent(new MouseEvent("mouseout", { bubbles: true }));
  return page.data.ranking.decks[dot.__data__?.datum?.place ?? -1];
}
