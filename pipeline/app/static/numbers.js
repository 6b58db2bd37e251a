// Reads numbers as people write them.

/** Gives null for text that is no number. "10,000", "10 000" and "1e4" are all ten thousand. @type {(text: string, whole?: boolean) => number | null} */
export function numberIn(text, whole = true) {
  const typed = text.normalize("NFKC").trim().replace("−", "-");
  const grouped = whole ? /^-?[1-9]\d{0,2}([,.'’_ ])\d{3}(\1\d{3})*$/ : /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
  const plain = grouped.test(typed)
    ? typed.replace(whole ? /[^\d-]/g : /,/g, "")
    : typed.replace(",", whole ? "," : ".");
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e\d{1,2})?$/i.test(plain)) return null;
  return whole && !Number.isSafeInteger(Number(plain)) ? null : Number(plain);
}

/** Reads several whole numbers. A part that is none stays text. @type {(text: string) => (number | string)[]} */
export const numbersIn = (text) =>
  text
    .replace(/(?<=\d)\s(?=0\d\d\b)/g, ",") // 10 000 is one number, as none starts with 0
    .split(/[,;]?\s+|;|,$/)
    .flatMap((word) => (numberIn(word) === null ? word.split(",") : [word]))
    .filter(Boolean)
    .map((word) => numberIn(word) ?? word);

/** @type {(number: number) => string} */
export const written = (number) => number.toLocaleString("en");
