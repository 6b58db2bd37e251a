// The reader's view: moved by the keyboard, and kept in the address so that it survives Back, a reload and a link.

const openingScenario = selected;
const answerRows = /** @type {HTMLTableSectionElement} */ (document.querySelector("#answers tbody"));
const sortedTables = [.../** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table.sortable"))].map(
  (table) => ({
    table,
    key: `sort-${table.closest("section")?.id}`,
    headings: [...(table.tHead?.lastElementChild?.querySelectorAll("th") ?? [])],
    rowsInGridOrder: [...table.tBodies[0].rows],
  }),
);

/** Return what differs from the opening view, such as deck=pairs&row=3&sort-answers=-4. */
function currentView() {
  const view = new URLSearchParams([...picks, ...(sweepRanking?.view() ?? [])]);
  if (levelMenu?.value) view.set("level", levelMenu.value);
  if (selected !== openingScenario) view.set("row", String(selected.position));
  for (const { key, headings } of sortedTables) {
    const column = headings.findIndex((heading) => heading.ariaSort) + 1;
    if (column) view.set(key, String(headings[column - 1].ariaSort === "ascending" ? column : -column));
  }
  return String(view);
}

let viewInAddress = currentView();

function rememberView() {
  if (currentView() === viewInAddress) return;
  viewInAddress = currentView();
  history.pushState(null, "", `#${viewInAddress}`);
}

/** Show the view in the address. A link may be older than the grid, so what names nothing here is ignored. */
function restoreView() {
  const view = new URLSearchParams(location.hash.slice(1));
  picks.clear();
  for (const { name } of pickers) {
    const value = view.get(name);
    if (value !== null && matching().some((scenario) => scenario[name] === value)) picks.set(name, value);
  }
  selected = byPosition.get(view.get("row") ?? "") ?? openingScenario;
  for (const { table, key, headings, rowsInGridOrder } of sortedTables) {
    for (const heading of headings) heading.ariaSort = null;
    table.tBodies[0].append(...rowsInGridOrder);
    const column = Number(view.get(key));
    const heading = headings[Math.abs(column) - 1];
    if (!heading) continue;
    // A sort reverses the order that the heading claims.
    if (column < 0) heading.ariaSort = "ascending";
    sortBy(table, heading);
  }
  update();
  sweepRanking?.restore(view);
  showLevel(view.get("level") ?? "");
  viewInAddress = currentView();
}

/** @param {KeyboardEvent} event */
function moveAmongRows(event) {
  const row = event.target;
  if (!(row instanceof HTMLTableRowElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  const rows = [...answerRows.rows].filter((each) => !each.hidden);
  const at = rows.indexOf(row);
  /** @type {Record<string, number | undefined>} */
  const places = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 };
  const place = places[event.key];
  if (place !== undefined) rows[place]?.focus();
  else if (event.key === "Enter" || event.key === " ") row.click();
  else return;
  event.preventDefault();
}

/**
 * Follow a link to a section, which would otherwise put its own name in the address, in place of the view.
 * @param {MouseEvent} event
 */
function followInnerLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  const section = link instanceof HTMLAnchorElement ? document.getElementById(link.hash.slice(1)) : null;
  if (!section) return;
  event.preventDefault();
  goToSection(section);
}

/** @param {HTMLElement} section */
function goToSection(section) {
  section.tabIndex = -1;
  section.focus({ preventScroll: true });
  section.scrollIntoView();
}

answerRows.addEventListener("keydown", moveAmongRows);
addEventListener("click", followInnerLink);
addEventListener("click", rememberView);
addEventListener("change", rememberView);
addEventListener("popstate", restoreView);
for (const { table } of sortedTables) table.addEventListener("sorted", () => table.parentElement?.scrollTo({ top: 0 }));
if (location.hash) restoreView();
