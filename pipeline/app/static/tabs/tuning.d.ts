// What the server sends for Tune and Compare, and their part of the view.
import type { DeckText, Note, Range, Result, Typed } from "../types.js";

/** A card, tag or role, with the most copies that the game allows and a range to try. */
export interface Limit {
  name: string;
  copies: number;
  most: number | null;
  low: number;
  high: number;
  cards: string[];
}
export interface Idea {
  key: string;
  title: string;
  about: string;
  vary: Range[];
  costs: boolean;
}
export interface Leader {
  cards: Record<string, number>;
}
export interface Tuning extends Result {
  best: Leader;
}
export interface Search {
  vary: Range[];
  fill: string[];
}
/** `by`, `vary`, `fill` and `reach` are the user's own search. */
export interface TuneView extends Search {
  by: string;
  reach: Typed | null;
  /** The key of the search that was chosen. */
  idea: string | null;
  /** The offered searches as the user has changed them. */
  changed: (Idea & Search)[];
  /** The best list so far, with a hash of the request that found it. */
  leader: (Leader & { search: number; isLast: boolean }) | null;
}

export interface Copies {
  name: string;
  copies: Typed;
}
export interface Difference {
  name: string | null;
  zone?: string;
  first: number;
  second: number;
  blind?: string | null;
}
export interface Comparison extends Result {
  better: "first" | "second" | null;
  lists: { name: string; size: number; shown: string }[];
  scale: { unit: string; heading: string };
  changes: Difference[];
}
export interface Sides {
  sides: (Result & { name: string })[];
  changes: Difference[];
  notes: Note[];
}
export interface CompareView {
  by: string;
  other: DeckText | null;
  /** The swaps are compared although there is another list. */
  swapping: boolean;
  out: Copies[];
  coming: Copies[];
}
