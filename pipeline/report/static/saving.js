// A saved chart leaves its page behind, so its title and its file's name say what it shows.

/**
 * @param {string} text
 * @param {number} most characters in a line
 */
function wrapped(text, most) {
  return text.match(new RegExp(`\\S.{0,${most}}(?=\\s|$)|\\S{1,${most}}`, "g")) ?? [];
}

/** @param {Figure} figure */
function savedTitle({ title, note = "", context = [] }) {
  return {
    text: wrapped(title, 75),
    subtitle: [document.title, note, ...context].flatMap((line) => wrapped(line, 100)),
  };
}

/**
 * Return the name of the file. Two views can share its words, so a hash of what is drawn ends it.
 * @param {Figure} figure
 */
function savedName(figure) {
  const words = [document.querySelector("h1")?.textContent, figure.title, figure.note?.split(". ")[0]].join(" ");
  const letters = [...words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 70);
  let hash = 0;
  for (const letter of JSON.stringify(figure)) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return `${letters.join("").replace(/^-|-$/g, "")}-${hash.toString(36)}`;
}
