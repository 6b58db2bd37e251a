// What the server sends for Check and Keep this?, and their part of the view.
import type { Face } from "../tiles.js";
import type { Aim, Found, Question, Result, Table, Typed } from "../types.js";

export interface Figure {
  seat: string;
  engine: string;
  probability?: number;
  mean?: number;
  low?: number;
  high?: number;
}
export interface Point extends Figure {
  turn: number;
}
export interface Series {
  key: string;
  name: string;
  cards: string[];
  unit: "mean" | "probability";
  points: Point[];
}
export interface Interval {
  mean: number;
  low: number;
  high: number;
}
export interface CheckLine {
  section: string;
  key: string;
  label: string;
  cards: string[];
  turn: number;
  played: boolean;
  brief: boolean;
  question: Partial<Question>;
  results: (Figure & { text: string })[];
}
export interface LandTable {
  verdict: string[];
  present: number;
  advised: number;
  rows: { lands: number; gain: Interval }[];
}
export interface Lands {
  tag: string;
  count: number;
  first_hand: { count: number; probability: number; kept: boolean | null }[];
  drops: Point[];
  table: LandTable | null;
}
export interface Colour {
  letter: string;
  name: string;
  status: "enough" | "close" | "thin" | "short";
  sentence: string;
  sources: number;
  wanted: number | null;
  demand: string;
  turn: number;
}
export interface LandChange {
  text: string;
  add: Record<string, number>;
  cut: Record<string, number>;
  described: string[];
}
export interface Check extends Result {
  stage: "exact" | "early" | "played" | "done";
  expected: { speed: boolean; digging: boolean; unread: boolean; commanders: string[]; land_table: boolean };
  parts: Record<"dealt" | "played", { verdict: string[] }>;
  aim: (Aim & { name: string; passed_over: string[] }) | null;
  missing: string[];
  assumed_in_play: string[];
  trials: number;
  lines: CheckLine[];
  unread: { name: string; text: string }[];
  speed: Series[];
  key_cards: Series[];
  lands: Lands | null;
  land_tables: Table[];
  colours: { colours: Colour[]; change: LandChange | null } | null;
  roles: { role: string; names: string[]; copies: number; is_proposed: boolean; points: Point[] }[];
  curve: { whole: Point[]; later: Point[] } | null;
}
export interface Worth extends Result {
  cards: { name: string; group: string; worth: Interval | null }[];
}
export interface CheckView {
  /** The rule of the line that was last opened as a question. The user did not write it. */
  opened: string | null;
}

export interface Opening {
  cards: (Face & { copies: number })[];
  mechanism: "redraw" | "replace" | "swap" | "none";
  /** The first hand, and that after each redraw. */
  hands: { cards: number; under: number }[];
  swaps: number;
  judges_later_swaps: boolean;
  most_replaced: number | null;
  goes_under: boolean;
}
export interface Option {
  advice: string;
  action: string;
  cards: string[];
  probability: number;
  worth: { shown: string };
}
export interface HandAdvice extends Found {
  verdict: "keep" | "mulligan" | "close";
  headline: string;
  heading: string;
  reason: string;
  by_rule: boolean;
  put_under: string[];
  throw_back: string[];
  start_with: string | null;
  options: Option[];
}
export interface Advice extends Result {
  results: HandAdvice[];
  unread_in_hand: string[];
}
export interface KeepView {
  seat: string;
  hand: string[];
  thrown: string[];
  mulligans: Typed;
  deals: number;
  /** "deal" or "user". It is empty before the first hand, and in links that do not say. */
  from: string;
  /** The places of the cards that came for those thrown back. */
  fresh: number[];
}
