// The pickers choose which scenarios the page shows, and one of those is selected.
const picks = new Map();
// A grid often starts at 0 copies, where every chart would be empty.
const isInDoubt = ({ exact, estimate, measure }) =>
  (exact ?? estimate) > 1e-13 && (measure || (exact ?? estimate) < 1 - 1e-13);
let selected = scenarios.find(isInDoubt) ?? scenarios[0];

const matching = (except) =>
  scenarios.filter((scenario) => [...picks].every(([name, value]) => name === except || scenario[name] === value));
const byPosition = new Map(scenarios.map((scenario) => [String(scenario.position), scenario]));
const tables = document.querySelectorAll("table.sortable");
const focusPicker = document.getElementById("focus");

// A chart that runs along a name ignores that name's picker, or it would shrink to one point.
const SECTIONS = [
  { id: "turns", draw: showTurns },
  { id: "copies", draw: showCopies, along: "variant" },
  { id: "choices", draw: showChoices, along: choice },
  { id: "plays", draw: showChoices, along: "play" },
  { id: "stability", draw: showStability },
  { id: "trust", draw: showTrust },
];

const pickers = page.data.names.flatMap((name) => {
  const values = unique(scenarios.map((scenario) => scenario[name]));
  if (values.length < 2) return [];
  const select = element(
    "select",
    { id: `pick-${name}`, autocomplete: "off" },
    new Option("All"),
    ...values.map((value) => new Option(value)),
  );
  select.onchange = () => {
    select.selectedIndex ? picks.set(name, values[select.selectedIndex - 1]) : picks.delete(name);
    update();
  };
  document
    .getElementById("pickers")
    .append(element("label", { className: "picker" }, page.data.headings[name], select));
  return [{ name, values, select }];
});

function update() {
  const picked = matching();
  if (!picked.includes(selected)) selected = nearest(picked, selected);
  // Only what leaves some scenario can be picked, so the page is never empty.
  for (const { name, values, select } of pickers) {
    select.selectedIndex = values.indexOf(picks.get(name)) + 1;
    const possible = new Set(matching(name).map((scenario) => scenario[name]));
    values.forEach((value, i) => {
      select.options[i + 1].disabled = !possible.has(value);
    });
  }
  tables.forEach(showRows);
  focusPicker?.replaceChildren(...picked.map((s) => new Option(s.label, s.position, false, s === selected)));
  showAssumptions(selected);
  for (const { id, draw, along } of SECTIONS) {
    const host = document.querySelector(`#${id} .charts`);
    if (host) draw(host, along ? matching(along) : picked, selected, along);
  }
}

function showRows(table) {
  const picked = new Set(matching());
  const most = table.dataset.whole ? Infinity : page.data.firstRows;
  let count = 0;
  for (const row of table.tBodies[0].rows) {
    const scenario = byPosition.get(row.dataset.position);
    row.hidden = !picked.has(scenario) || (++count > most && scenario !== selected);
    row.ariaCurrent = scenario === selected ? "true" : null;
    if (row.hasAttribute("tabindex")) row.tabIndex = scenario === selected ? 0 : -1;
  }
  const more = table.nextElementSibling;
  more.hidden = picked.size <= most;
  more.firstChild.textContent = `Show all ${commas(picked.size)} rows`;
}

function nearest(some, scenario) {
  const shared = (other) => page.data.names.filter((name) => other[name] === scenario[name]).length;
  return some.reduce((best, other) => (shared(other) > shared(best) ? other : best));
}

function showAssumptions(scenario) {
  const { sentences, of } = page.data.assumptions;
  const card = document.getElementById("assumptions");
  card.style.setProperty("--deck", colourOf.get(scenario.deck));
  card.querySelector("h3").textContent = `Assumed for ${scenario.label}`;
  card
    .querySelector("ul")
    .replaceChildren(...of[scenario.position].map((number) => element("li", {}, sentences[number])));
}

function selectPosition(position) {
  selected = byPosition.get(position);
  update();
}

for (const table of tables) {
  table.addEventListener("sorted", () => showRows(table));
  table.nextElementSibling.firstChild.onclick = () => {
    table.dataset.whole = true;
    showRows(table);
  };
}
const answers = document.querySelector("#answers tbody");
answers.onclick = ({ target }) => target.closest("tr") && selectPosition(target.closest("tr").dataset.position);
if (focusPicker) focusPicker.onchange = () => selectPosition(focusPicker.value);
update();
