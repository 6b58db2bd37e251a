// A table.sortable sorts by a click on a heading: by each cell's data-sort if it has one, and else by its text.
const alphabet = new Intl.Collator("en", { numeric: true });

function sortBy(table, heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const body = table.tBodies[0];
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: "sort" in cell.dataset ? parseFloat(cell.dataset.sort) : cell.textContent };
  });
  keyed.sort(({ key: a }, { key: b }) => {
    if (typeof a === "string") return sign * alphabet.compare(a, b);
    // A missing figure goes last, whichever way the rest run.
    return Number.isNaN(a) - Number.isNaN(b) || sign * (a - b) || 0;
  });
  body.append(...keyed.map(({ row }) => row));
  table.dispatchEvent(new Event("sorted"));
}

for (const table of document.querySelectorAll("table.sortable")) {
  for (const heading of table.tHead.lastElementChild.cells) {
    heading.replaceChildren(element("button", { onclick: () => sortBy(table, heading) }, heading.textContent));
  }
}
