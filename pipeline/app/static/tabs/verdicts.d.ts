// What the server sends for Check and Keep this?, and their part of the view.
import type { Found, Question, Result, Typed } from "../types.js";

export interface Advice extends Result {
  results: (Found & { options?: { advice: string; probability: number }[] })[];
}

export interface CheckLine {
  section: string;
  label: string;
  cards: string[];
  turn: number;
  played: boolean;
  brief: boolean;
  question: Partial<Question>;
  results: { seat: string; engine: string; probability?: number; text: string }[];
}
export interface Check extends Result {
  verdict: string[];
  missing: string[];
  assumed_in_play: string[];
  trials: number;
  lines: CheckLine[];
}
export interface KeepView {
  seat: string;
  hand: string[];
  thrown: string[];
  mulligans: Typed;
  deals: number;
}
