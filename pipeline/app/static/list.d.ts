// The deck as the server reads it, and the edits that the page sends.
import type { Note, Typed } from "./types.js";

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
  enters?: string;
  leaves?: boolean;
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
  offers: { roles: string[]; mulligans: string[]; has: string[] };
}
export interface Edit extends Partial<Omit<Card, "count">> {
  name: string;
  count?: Typed;
  labels?: string[];
  added?: boolean;
}
export interface DeckText {
  text: string;
  ruleset: string | null;
  size: Typed | null;
  edits: Edit[];
}
