// What the server sends and takes; see messages.py. Only the keys that the page reads are here.

import type { DeckText } from "./list.js";
import type { GamesView } from "./tabs/table.js";
import type { CompareView, TuneView } from "./tabs/tuning.js";
import type { CheckView, KeepView } from "./tabs/verdicts.js";

export type * from "./list.js";

/** The description of an element. */
export interface Drawn {
  tag: string;
  // biome-ignore lint/suspicious/noExplicitAny: `h` has checked them against the tag.
  props: Record<string, any>;
  children: Child[];
}
export type Child = Drawn | string | false | null | undefined | Child[];
type Handlers<E> = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type], element: E) => unknown;
};
type Attributes<E> = { [Name in keyof E as E[Name] extends string | number | boolean | null ? Name : never]?: E[Name] };
export type Props<E> = Attributes<E> &
  Handlers<E> & {
    /** The key tells the element from its siblings where they may come, go or move. */
    key?: string | number;
    style?: Record<string, string | number>;
    /** It is called after each drawing of the page, to focus, scroll or measure. */
    ondraw?: (element: E, isNew: boolean) => unknown;
    /** It returns the children for the element's width in pixels, which is 0 at first. */
    byWidth?: (width: number) => Child;
    [name: `${"aria" | "data"}-${string}`]: string | number | boolean | null | undefined;
  };
/** What a number's box holds. Text that is no number is sent as it is, so the server refuses it and nothing is assumed. */
export type Typed = number | string;

export interface Fault {
  cause: string;
  remedy: string;
  field?: string;
  place?: string;
  position?: { line: number | null; character: number | null } | null;
  text?: string | null;
  details?: string[];
}
export interface Step {
  unit: string;
  done: number;
  total: number | null;
  note: string;
  waiting?: boolean;
}
export interface Note {
  level: "info" | "warning";
  text: string;
}
export interface Table {
  title: string;
  header: string[];
  rows: string[][];
  ends_in_words?: boolean;
  left: number;
  footnotes?: string[];
}
export interface Result {
  lead: string[];
  tables: Table[];
  assumptions: string[];
  notes: Note[];
}

export interface Turn {
  turn: number;
  probability?: number;
  first_met?: number;
  on_turn?: number;
  on_turn_low?: number;
  on_turn_high?: number;
  mean?: number;
  low?: number;
  high?: number;
}
/** Past the exact engine's limit, a learned mulligan stands in for the best mulligan. */
export interface Found {
  lower_bound?: boolean;
}

export interface Odds extends Result {
  results: (Found & {
    trained_on?: number;
    seat: string;
    engine: string;
    measure?: string;
    must_last?: boolean;
    at_least?: boolean;
    turns: Turn[];
    caveats?: { turns: number[] }[];
  })[];
  figures: string[][];
  unread_remark: string;
}
export interface Curve {
  engine: string;
  by_cards_seen: Record<string, number>;
  low?: Record<string, number>;
  high?: Record<string, number>;
}
export interface Cost extends Curve {
  cost: string;
  cards: string[];
  on_curve: { cards_seen: { first: number } };
  parts: (Curve & { part: string })[];
}
export interface Costs extends Result {
  costs: Cost[];
  more_tables: Table[];
}
export interface Files {
  files: Record<string, string>;
  commands: Record<string, string>;
  zip: string;
}

export interface Block {
  word: string;
  value: string;
  sign: string;
  upto: string;
  negated: boolean;
  parts: Block[];
}
export type Place = "hand" | "played" | "gone" | "exile" | "top" | "under";
export interface Start extends Partial<Record<Place, string[]>> {
  turn: Typed;
  prizes?: Typed | null;
  ink?: Typed | null;
  life?: Typed | null;
}
export interface Question {
  goal: string | null;
  measure: string | null;
  turns: Typed;
  mulligan: string | null;
  bottom: string[];
  given: string | null;
  from_turn: Typed;
  coin: boolean;
  start: Start | null;
  play: string[] | null;
  take: string[];
  discard: string[];
  soonest: boolean;
  effort: Typed;
}
export interface Aim {
  words: string;
  question: Partial<Question>;
}
/** What the user wrote for an option that is not chosen now. It comes back with that option. */
export interface Spare extends Pick<Question, "goal" | "measure" | "mulligan" | "take" | "discard" | "start"> {
  wasMeasure: boolean;
  costsMulligan: string | null;
  play: string[];
  /** The last mulligan rule that the page wrote from the goal. */
  digging: string | null;
}
export interface Range {
  name: string;
  low: Typed;
  high: Typed;
  /** It stops at the game's limit on copies. The ranges of released links do not. */
  limited?: boolean;
}

/** All that a link or a preset holds. */
export interface View {
  format: number;
  tab: string;
  deck: DeckText;
  question: Question;
  spare: Spare;
  how: { seat: string; engine: string; trials: Typed | null; seed: Typed };
  costs: { mulligan: string | null };
  check: CheckView;
  keep: KeepView;
  games: GamesView;
  tune: TuneView;
  compare: CompareView;
  sweep: { trials: string; iterations: Typed; vary: Range[]; fill: string | null };
}
export interface Catalog {
  rulesets: Record<string, string>;
  mulligans: Record<string, string>;
  examples: { name: string; description: string; text: string; ruleset: string; question: Partial<Question> }[];
}
export interface Preset {
  name: string;
  view: string;
}
export interface Tab {
  draw(): Child;
  /** It is called in place of `draw` while another tab is shown. */
  behind?(): unknown;
  isOffered?(): boolean;
}
