// Exports the ranking as a CSV file in which users' text stays text.

// A spreadsheet would run these as formulas, or read them as numbers, dates or truth values. See store/export.py.
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^[\p{Nd}\s.,:/%$()-]+(e[+-]?\p{Nd}+)?$|^(true|false)$/iu;

/** @param {string | number | null} value */
function csvField(value) {
  if (typeof value !== "string") return value ?? "";
  const text = NOT_TEXT.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {RankedDeck[]} decks */
function saveRanking(decks) {
  const parts = ["", " (low)", " (high)", " (best rank)", " (worst rank)"];
  const headings = page.data.ranking.metrics.flatMap((metric) => parts.map((part) => fullHeading(metric) + part));
  const rows = decks.map(({ name, group, remark, cells }) => [
    ...[name, group, remark],
    ...cells.flatMap((cell) => cell ?? parts.map(() => null)),
  ]);
  const lines = [["Deck", "Ranked within", "Remark", ...headings], ...rows].map((row) => row.map(csvField).join(","));
  // Without the byte order mark, Excel guesses another encoding.
  const file = new Blob([`\ufeff${lines.join("\r\n")}\r\n`], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: "ranking.csv" }).click();
}
