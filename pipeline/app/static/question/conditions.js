// The conditions that the rule builder offers.
/** @import { Choice } from "../controls.js" */
import { inGameWords } from "../piles.js";
import { gameHas } from "../view.js";

/** Each has its word in a rule, its label, and what the game must have for it. @type {[string, string, string?][]} */
const CONDITIONS = [
  ["has", "I have"],
  ["count", "How many I have"],
  ["has_each", "I have one each of"],
  ["drawn", "How many I drew"],
  ["card", "This card is"],
  ["kept", "How many I kept", "kept"],
  ["can_pay", "I can pay", "sources"],
  ["can_cast", "I can cast", "costs"],
  ["powered", "I have powered up", "bench"],
  ["turn", "The turn is"],
  ["player", "My seat is"],
  ["mulligans", "Mulligans taken", "mulligan"],
  ["redeals", "Forced re-deals", "redeals"],
  ["distinct", "Different names of"],
  ["in_hand", "In my hand"],
  ["in_play", "In play"],
  ["played", "Played so far"],
  ["in_deck", "Left in the deck"],
  ["in_graveyard", "In the graveyard"],
  ["in_exile", "In exile", "exile"],
  ["gone", "In the graveyard or exile", "exile"],
  ["prized", "Among the prizes", "prizes"],
  ["this_turn", "Played this turn"],
  ["since_last_turn", "In play since last turn"],
  ["used", "Used this turn"],
  ["cast_now", "Cast this turn", "costs"],
  ["drawn_now", "Drawn this turn"],
  ["discarded_now", "Discarded this turn"],
  ["entered_now", "Entered play this turn"],
  ["left_now", "Left play this turn"],
  ["died_now", "Died this turn"],
  ["sacrificed_now", "Sacrificed this turn", "sacrifice"],
  ["buried_now", "Put into the graveyard this turn"],
  ["unburied_now", "Left the graveyard this turn"],
  ["attacked_now", "Attacked this turn", "life"],
  ["hit_now", "Dealt combat damage this turn", "life"],
  ["played_cost", "Total cost played of", "costs"],
  ["life", "My life is", "life"],
  ["damage", "Damage dealt", "life"],
  ["opponents_out", "Opponents out", "life"],
  ["won", "I have won", "life"],
  ["source", "The card at work is"],
  ["text", "As text"],
];
const OF_ONE_CARD = ["card", "kept", "source"];

/**
 * @param {string} present is listed in any case
 * @param {boolean} isOfOneCard tells whether the rule is asked of each card, as a priority is
 * @returns {Choice[]}
 */
export const conditionsFor = (present, isOfOneCard) =>
  CONDITIONS.filter(
    ([word, , needed]) =>
      word === present || ((!needed || gameHas(needed)) && (isOfOneCard || !OF_ONE_CARD.includes(word))),
  ).map(([word, label]) => [word, inGameWords(label)]);
