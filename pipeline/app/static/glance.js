// Charts that are read at a glance: each mark has its figure beside it, and each chart says its figures in words.
/** @import { Child, Drawn } from "./types.js" */
import { div, h } from "./dom.js";

/** @typedef {{title: string, note?: Child, figure?: string, of?: string, isEarly?: boolean, className?: string}} Heading */
/** @typedef {{share: number, text: string, colour: string}} Mark */

const EARLY = "It is from a few games with little practice, so it tends to be low. A sharper figure is coming.";

export const earlyTag = () => h("span", { className: "tag early", title: EARLY }, "early estimate");

/** Draws a chart's card. `figure` is its main number, and `of` says what that is. @type {(heading: Heading, ...children: Child[]) => Drawn} */
export function panel({ title, note, figure, of, isEarly, className = "" }, ...children) {
  const name = h("h3", {}, title, isEarly && earlyTag());
  const main = figure && div("main-figure", h("b", {}, figure), h("small", {}, of));
  const caption = h("figcaption", {}, div("", name, h("p", {}, note)), main);
  return h(
    "figure",
    { key: title, className: `panel ${className}`, "data-early": Boolean(isEarly) },
    caption,
    children,
  );
}

/** @type {(keys: [colour: string, name: string][]) => Drawn} */
export const legend = (keys) =>
  div(
    "legend",
    keys.map(([colour, name]) => h("span", {}, h("i", { className: colour }), name)),
  );

/**
 * Draws upright bars in groups. A mark's share is its fraction of the chart's height.
 * @type {(said: string, groups: {name: string, marks: Mark[]}[]) => Drawn}
 */
export function columns(said, groups) {
  /** @param {Mark} mark */
  const column = ({ share, text, colour }) =>
    h("span", { className: colour, style: { "--share": share } }, h("b", {}, text), h("i"));
  const drawn = groups.map(({ name, marks }) => div("", div("marks", marks.map(column)), h("small", {}, name)));
  return h("div", { className: "columns", role: "img", ariaLabel: said }, drawn);
}

/** Draws a horizontal bar, with a notch at `goal` if there is one. @type {(share: number, colour: string, goal?: number) => Drawn} */
export const track = (share, colour, goal) =>
  h(
    "span",
    { className: `track ${colour}`, style: { "--share": Math.max(0, share), "--goal": goal ?? "" } },
    h("i"),
    goal !== undefined && h("u"),
  );

/** Draws horizontal bars, each with its name and its figure. @type {(said: string, rows: {name: Child, marks: Mark[]}[]) => Drawn} */
export function bars(said, rows) {
  const drawn = rows.map(({ name, marks }) => [
    h("span", { className: "name" }, name),
    div(
      "marks",
      marks.map(({ share, text, colour }) => [track(share, colour), h("b", {}, text)]),
    ),
  ]);
  return h("div", { className: "bars", role: "img", ariaLabel: said }, drawn);
}

/**
 * Draws a bar that goes right for a gain and left for a loss, and is grey where it may be luck. Its figure stands beside it.
 * @type {(gain: {mean: number, low: number, high: number}, reach: number) => Drawn}
 */
export function gainBar({ mean, low, high }, reach) {
  const colour = low > 0 ? "green" : high < 0 ? "red" : "grey";
  const style = { "--share": reach ? Math.abs(mean) / reach : 0 };
  return h("span", { className: `gain ${colour}${mean < 0 ? " loss" : ""}`, ariaHidden: "true", style }, h("i"));
}
