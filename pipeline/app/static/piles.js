// What each game calls its graveyard and its exile.
import { known } from "./view.js";

/** @type {Record<string, Record<string, string>>} */
const PILES = {
  eternal: { graveyard: "void" },
  lorcana: { graveyard: "discard" },
  one_piece: { graveyard: "trash" },
  pokemon: { graveyard: "discard pile", exile: "the Lost Zone" },
  yugioh: { exile: "banishment" },
};

/** Puts one of the page's own labels in the game's words. @param {string} label */
export const inGameWords = (label) =>
  label.replace(/graveyard|exile/gi, (word) => {
    const own = PILES[known.deck?.game ?? ""]?.[word.toLowerCase()] ?? word;
    return word === label ? own.replace(/^(?:the )?(.)/, (_, first) => first.toUpperCase()) : own;
  });
