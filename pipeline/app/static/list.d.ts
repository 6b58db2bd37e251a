// The deck as the server reads it, and the edits that the page sends.
import type { Fault, Note, Typed } from "./types.js";

export interface Card {
  name: string;
  count: number;
  cost: string | null;
  provides: string | null;
  tags: string[];
  lacks: string[];
  reading: string;
  zone?: string;
  does: string | null;
  when: string | null;
  tapped: string | null;
  enters?: string | null;
  dies?: string | null;
  leaves?: boolean;
  use: Ability | null;
  other_uses?: Ability[];
  triggers?: Ability[];
  provides_under_play?: string | null;
  roles?: string[];
  /** The type that it is grouped by, and its cost as one number. */
  type: string | null;
  number: number | null;
  /** What is printed on it, what was read of that in English, and the sentences that were not read. */
  type_line: string;
  text: string | null;
  in_words: string;
  unread?: string[];
  /** The English for the text of each of its steps and conditions. */
  phrases: Record<string, string>;
}
/** A trigger or a use, with the keys that a deck file gives it. */
export interface Ability {
  does?: string | null;
  when?: string | null;
  event?: string;
  of?: string;
  cost?: string | null;
  price?: string;
  taps?: boolean;
  leaves?: boolean;
  goes_to?: string;
  zone?: string;
}
/** What is wrong with one `key` of the edit of this `name`, or with all of it. */
export interface Mistake extends Fault {
  name: string;
  key: string;
}
export interface Deck {
  game: string | null;
  ruleset: string | null;
  size: number;
  blanks: number;
  cards: Card[];
  side: Card[];
  /** The words for printed subtypes that no tag of the deck stands for already. */
  subtypes: string[];
  curve: Record<string, number>;
  notes: Note[];
  unknown: string[];
  read: { copies: number; of: number } | null;
  downloads: Record<string, string>;
  hand: Record<string, number>;
  mulligan: string;
  has_sources: boolean;
  mistakes: Mistake[];
  /** The name of each edit that is not its card's, with the card's. */
  edited: [string, string][];
  types: string[];
  type_tags: string[];
  role_words: { word: string; basis: string; meaning: string }[];
  editing: { pays: boolean; life: boolean; limits: string[]; commanders: boolean };
  offers: { roles: string[]; mulligans: string[]; has: string[] };
}
export interface Edit extends Partial<Omit<Card, "count">> {
  name: string;
  count?: Typed;
  labels?: string[];
  unlabels?: string[];
  added?: boolean;
  found?: boolean;
  filled?: boolean;
  commander?: boolean;
  uses?: Ability[];
}
export interface ListText {
  text: string;
  export: string;
  shortfall: string;
  left_out: string;
}
/** The deck's figure before and after the edit of a card. */
export interface Change {
  aim: string | null;
  heading: string;
  seats: { seat: string; before?: string; after: string; verdict?: string; gap?: string }[];
  games: number;
  is_piloted: boolean;
  is_played: boolean;
}
export interface DeckText {
  text: string;
  ruleset: string | null;
  size: Typed | null;
  edits: Edit[];
}
