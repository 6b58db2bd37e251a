// Small charts in the reports' colours. They are drawn by hand, as they must follow each keystroke.
/** @import { Drawn } from "./types.js" */
import { div, h, svg } from "./dom.js";

/** @typedef {{x: number, y: number, low?: number, high?: number, tip: string}} Point */
/** @typedef {{name: string, colour: string, points: Point[]}} Series */
/** @typedef {{title: string, note?: string, axis: string, series: Series[], percent: boolean, bars?: boolean, whole?: boolean, mark?: number}} Chart */
/** @typedef {{x: (value: number) => number, y: (value: number) => number, step: number}} Scales */

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [200, 42, 8, 8, 40];

/** @param {Chart} chart */
export function chartOf(chart) {
  const plot = h("div", {
    ...{ className: "drawing", role: "img", ariaLabel: `${chart.title}. The table has the figures.` },
    byWidth: (width) => width > 0 && draw(chart, width), // so that its text keeps its size
  });
  const keys = chart.series.map(({ name, colour }) => h("span", {}, h("i", { className: colour }), name));
  const caption = h("figcaption", {}, h("h3", {}, chart.title), chart.note && h("p", {}, chart.note));
  return h("figure", {}, caption, plot, div("legend", keys));
}

/** @type {(chart: Chart, width: number) => Drawn} */
function draw(chart, width) {
  const points = chart.series.flatMap((series) => series.points);
  const xs = [...new Set(points.map(({ x }) => x))].sort((a, b) => a - b);
  const ticks = niceTicks(chart.whole ? [1] : points.map((point) => point.high ?? point.y));
  const [least, most] = [ticks[0], ticks[ticks.length - 1]];
  const step = (width - LEFT - RIGHT) / (xs[xs.length - 1] - xs[0] + 1);
  /** @type {Scales} */
  const scales = {
    x: (value) => LEFT + (value - xs[0] + 0.5) * step,
    y: (value) => TOP + ((most - value) / (most - least)) * (HEIGHT - TOP - BOTTOM),
    step,
  };
  const marks = chart.series.map((series, place) =>
    svg("g", { class: series.colour }, ...(chart.bars ? bars(series, place, chart, scales) : line(series, scales))),
  );
  return svg("svg", { width, height: HEIGHT }, ...axes(chart, xs, ticks, scales, width), ...marks.reverse());
}

/** @param {number[]} values */
function niceTicks(values) {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (most - least || 1) / 4;
  const size = 10 ** Math.floor(Math.log10(rough));
  const gap = size * ([1, 2, 2.5, 5].find((each) => each * size >= rough * 0.999) ?? 10);
  const first = Math.floor(least / gap);
  return Array.from({ length: Math.max(2, Math.ceil(most / gap - 1e-9) - first + 1) }, (_, n) => (first + n) * gap);
}

/** @type {(chart: Chart, xs: number[], ticks: number[], scales: Scales, width: number) => Drawn[]} */
function axes({ percent, axis, mark }, xs, ticks, { x, y, step }, width) {
  const every = Math.ceil(28 / step);
  /** @type {(tick: number) => string} */
  const label = (tick) => `${Number((tick * (percent ? 100 : 1)).toPrecision(3))}${percent ? "%" : ""}`;
  return [
    ...ticks.map((tick) => svg("path", { class: "grid", d: `M${LEFT} ${y(tick)}H${width - RIGHT}` })),
    ...ticks.map((tick) => svg("text", { x: LEFT - 6, y: y(tick) + 4, "text-anchor": "end" }, label(tick))),
    ...xs.filter((_, n) => n % every === 0).map((at) => svg("text", { x: x(at), y: HEIGHT - 23 }, String(at))),
    ...xs.filter((at) => at === mark).map((at) => svg("path", { class: "mark", d: `M${x(at)} ${TOP}V${y(0)}` })),
    svg("text", { x: (LEFT + width) / 2, y: HEIGHT - 5 }, axis),
  ];
}

/** @type {(series: Series, scales: Scales) => Drawn[]} */
function line({ points }, { x, y, step }) {
  /** @type {(end: "y" | "low" | "high") => string[]} */
  const along = (end) => points.map((point) => `${x(point.x)},${y(point[end] ?? point.y)}`);
  const r = step > 24 ? 3.5 : 2;
  return [
    svg("polygon", { points: [...along("low"), ...along("high").reverse()].join(" ") }),
    svg("polyline", { points: along("y").join(" ") }),
    ...points.map((point) => svg("circle", { cx: x(point.x), cy: y(point.y), r }, svg("title", {}, point.tip))),
  ];
}

/** @type {(series: Series, place: number, chart: Chart, scales: Scales) => Drawn[]} */
function bars({ points }, place, { series }, { x, y, step }) {
  const width = Math.min(28, (0.76 * step) / series.length);
  return points.map((point) => {
    const box = { x: x(point.x) + (place - series.length / 2) * width, y: y(point.y), height: y(0) - y(point.y) };
    return svg("rect", { ...box, width: width * 0.92, rx: 1.5 }, svg("title", {}, point.tip));
  });
}

/** Rounds a chance to a percentage, so that only the impossible reads as 0 and only the certain as 100. @param {number} chance */
export function wholePercent(chance) {
  const near = Math.round(100 * chance);
  return near === 0 && chance > 0 ? "<1" : near === 100 && chance < 1 - 1e-13 ? ">99" : String(near);
}
