// Draws charts into the page. Text from the data only ever becomes textContent or a chart's values.
const page = JSON.parse(document.getElementById("content").textContent);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Vega keeps categories in plain objects, where a name such as "constructor" is already taken.
const category = (name) => (name in Object.prototype ? `${name}\u200b` : name);

// Replaces what is in `host`. An item is an element, a sentence, or a figure:
// {chart, title, note, tables, params, height, whole}, where `params` may be a function of the room, in pixels.
function show(host, items) {
  const before = new Map([...host.children].map((child) => [child.fingerprint, child]));
  host.replaceChildren(
    ...items.map((item) => {
      if (typeof item === "string") return element("p", {}, item);
      if (item instanceof Element) return item;
      // A figure that has not changed keeps its drawing.
      const fingerprint = JSON.stringify([item, paramsOf(item, 600)]);
      const kept = before.get(fingerprint);
      before.delete(fingerprint);
      return kept ?? Object.assign(frame(item), { fingerprint });
    }),
  );
  drawWaiting();
}

const plots = new Map();
const paramsOf = ({ params = {} }, room) => (typeof params === "function" ? params(room) : params);

function frame(figure) {
  const plot = element("div", { className: "plot", role: "img", ariaLabel: figure.title });
  const buttons = ["svg", "png"].map((kind) =>
    element(
      "button",
      { title: `Save as ${kind.toUpperCase()}`, onclick: () => save(figure, kind) },
      kind.toUpperCase(),
    ),
  );
  const caption = element(
    "figcaption",
    {},
    element("span", { className: "save" }, ...buttons),
    element("h3", {}, figure.title),
  );
  if (figure.note) caption.append(element("p", {}, figure.note));
  plots.set(plot, { figure });
  const framed = element("figure", { className: figure.whole ? "whole" : "" }, caption, plot);
  framed.dataset.kind = figure.chart;
  // Keep the room, so that the page does not jump while the chart is on its way.
  plot.style.minHeight = `${(figure.height ?? 240) + 50}px`;
  return framed;
}

function specOf(figure, room) {
  const params = paramsOf(figure, room);
  // Each {expr: name} takes its value here, as Vega-Lite's own parameters cannot stand everywhere.
  const fill = (_, value) =>
    value?.expr && Object.hasOwn(params, value.expr) ? structuredClone(params[value.expr]) : value;
  const spec = JSON.parse(JSON.stringify(page.charts[figure.chart]), fill);
  const datasets = { ...spec.datasets, ...structuredClone(figure.tables) };
  // A layer with no rows is left out: an empty legend would wreck the layout.
  if (spec.layer) spec.layer = spec.layer.filter(({ data }) => !data?.name || datasets[data.name]?.length);
  return Object.assign(spec, {
    config: page.theme,
    width: Math.max(room, figure.leastWidth ?? 0),
    height: figure.height ?? spec.height,
    autosize: { type: "fit-x", contains: "padding" },
    datasets,
  });
}

// `ast` makes Vega interpret its expressions, as the page's policy forbids eval.
const embed = (target, spec) => vegaEmbed(target, spec, { renderer: "svg", actions: false, ast: true });

// One at a time and the nearest first, so that the page answers clicks meanwhile. data-state says when all are drawn.
async function drawWaiting() {
  if (document.body.dataset.state === "drawing") return;
  document.body.dataset.state = "drawing";
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    const next = nextToDraw();
    if (!next) break;
    await draw(...next);
  }
  document.body.dataset.state = "ready";
}

function nextToDraw() {
  for (const [plot, state] of plots) {
    if (plot.isConnected) continue;
    state.drawn?.finalize();
    plots.delete(plot);
  }
  const offScreen = ([plot]) => Math.abs(plot.getBoundingClientRect().top - innerHeight / 2);
  const waiting = [...plots].filter(([plot, state]) => state.room !== plot.parentElement.clientWidth);
  return waiting.sort((a, b) => offScreen(a) - offScreen(b))[0];
}

async function draw(plot, state) {
  state.room = plot.parentElement.clientWidth;
  state.drawn?.finalize();
  const target = element("div");
  plot.replaceChildren(target);
  try {
    state.drawn = await embed(target, specOf(state.figure, plot.clientWidth));
    state.figure.leastWidth > plot.clientWidth ? (plot.tabIndex = 0) : plot.removeAttribute("tabindex");
  } catch (error) {
    plot.textContent = `This chart could not be drawn: ${error.message}`;
    console.error(error);
  }
}

// A saved chart leaves the page behind, so it takes its caption along.
async function save(figure, kind) {
  const title = savedTitle(figure);
  const drawn = await embed(element("div"), { ...specOf(figure, 720), title, padding: 16 });
  const name = savedName(figure);
  element("a", {
    href: await drawn.view.toImageURL(kind, kind === "png" ? 2 : 1),
    download: `${name}.${kind}`,
  }).click();
  drawn.finalize();
}

addEventListener("resize", drawWaiting);
for (const host of document.querySelectorAll("[data-chart]")) {
  const { chart, title = "", note } = host.dataset;
  show(host, [{ chart, title, note }]);
}
drawWaiting();
