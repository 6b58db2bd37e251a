// Lets the reader choose the level that the fewest copies must reach. report/variants.py worked out every answer.

const levelMenu = /** @type {HTMLSelectElement | null} */ (document.getElementById("level"));
const fewestCells = [...document.querySelectorAll("#variants tbody td:last-child")];
const fewestAtFirst = fewestCells.map((cell) => cell.textContent);

/** @param {string} level is a percentage, or empty for the level that the page was written with */
function showLevel(level) {
  if (!levelMenu) return;
  levelMenu.value = level;
  if (!levelMenu.value) levelMenu.value = "";
  for (const [place, cell] of fewestCells.entries()) {
    const step = page.data.fewest[place].findLast(([from]) => from <= Number(levelMenu.value));
    cell.textContent = step ? `${level}%: ${step[1]}` : fewestAtFirst[place];
  }
}

levelMenu?.addEventListener("change", () => showLevel(levelMenu.value));
