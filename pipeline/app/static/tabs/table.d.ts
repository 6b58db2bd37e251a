// What the server sends for Sample games, and their part of the view.
import type { Result } from "../types.js";

export interface GamesView {
  seat: string;
  /** Which batch of games; `game` counts within it from 0, and `step` from 1. */
  deal: number;
  game: number;
  step: number;
}

/** One card on the table. */
export interface Piece {
  name: string;
  marks?: string[];
  is_tapped?: boolean;
  body?: string;
  is_token?: boolean;
  attached?: Piece[];
  beneath?: string[];
}

export interface CardTable {
  zones: Record<string, Piece[] | undefined>;
  deck: number;
  mana: { left: number; spent: number } | null;
  life: number | null;
  opponents: number[];
  poison: number[];
  measure: number | null;
}

export interface GameStep {
  turn: number;
  said: string;
  cards: string[];
  reasons: string[];
  table: CardTable;
}

export interface SampleGames extends Pick<Result, "assumptions" | "notes"> {
  aim: { words: string } | null;
  is_played: boolean;
  zones: { key: string; title: string }[];
  words: { deck: string; resource: string; measure: string };
  cards: Record<string, { cost: string; provides: string; types: string; text: string; stats: string }>;
  games: { steps: GameStep[]; outcome: string; is_met: boolean }[];
}
