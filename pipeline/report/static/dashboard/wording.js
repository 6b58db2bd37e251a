// Figures and captions in words.

/**
 * Write a value with this many decimals, or with two significant digits where those would show none.
 * @param {number} value not below 0
 * @param {number} places
 */
function decimals(value, places) {
  return value.toFixed(placesFor(value, places));
}

/**
 * Write a margin rounded up, so that it never looks narrower than it is.
 * @param {number} margin
 * @param {number} places
 */
function roundedUp(margin, places) {
  const kept = placesFor(margin, places);
  return (Math.ceil(margin * 10 ** kept) / 10 ** kept).toFixed(kept);
}

/**
 * @param {number} value
 * @param {number} places
 */
function placesFor(value, places) {
  return value > 1e-11 && value < 10 ** -places ? 1 - Math.floor(Math.log10(value)) : places;
}

/**
 * Return the most lines that a bar's label takes, wrapped as in charts/parts.py.
 * @param {{choice: string}[]} bars
 */
function linesOf(bars) {
  return Math.max(...bars.map(({ choice }) => choice.match(/.{1,16}(?:[ _]|$)|.{16}/gm)?.length ?? 1));
}

/**
 * Return where the axis of the bars ends, so that the figure after the longest is not cut off.
 * @param {{text: string}[]} bars
 */
function barEnd(bars) {
  return { expr: `width - ${8 * Math.max(0, ...bars.map(({ text }) => text.length))}` };
}

const MOST_QUESTIONS_IN_A_CAPTION = 4;

/**
 * Give each figure the names that these scenarios share, and their goals, turns and conditions.
 * @param {Scenario[]} some
 * @param {Item[]} items
 * @returns {Item[]}
 */
function inContext(some, items) {
  const { headings } = page.data;
  const shared = /** @type {Name[]} */ (Object.keys(headings)).flatMap((name) => {
    const values = unique(some.map((scenario) => scenario[name]));
    return values.length === 1 && values[0] ? [`${headings[name]}: ${values[0]}`] : [];
  });
  const questions = unique(some.map((scenario) => scenario.asked));
  const context = [shared.join(" · "), ...questions.slice(0, MOST_QUESTIONS_IN_A_CAPTION)];
  const more = questions.length - MOST_QUESTIONS_IN_A_CAPTION;
  if (more > 0) context.push(`And ${more} more.`);
  return items.map((item) => (typeof item === "string" ? item : { ...item, context }));
}
