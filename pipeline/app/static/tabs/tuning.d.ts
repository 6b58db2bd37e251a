// What the server sends for Tune and Compare, and their part of the view.
import type { DeckText, Range, Result, Typed } from "../types.js";

export interface Tuning extends Result {
  best: { cards: Record<string, number> };
}
export interface TuneView {
  by: string;
  vary: Range[];
  fill: string[];
  reach: Typed | null;
}
export interface CompareView {
  by: string;
  other: DeckText | null;
}
