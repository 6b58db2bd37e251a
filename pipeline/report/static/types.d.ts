// The shapes of the page's data, and the names that the checked scripts take from the others.

interface Figure {
  chart: string;
  title: string;
  note?: string;
  /** Sentences that a saved chart takes along, as the page around it is then gone. */
  context?: string[];
  tables?: Record<string, object[]>;
  params?: object | ((room: number) => object);
  height?: number;
  leastWidth?: number;
  whole?: boolean;
}

/** A figure, or a sentence in its place. */
type Item = Figure | string;

type Name = "deck" | "variant" | "ruleset" | "question" | "policy" | "play" | "seat";

interface Scenario extends Record<Name, string> {
  id: string;
  position: number;
  label: string;
  /** The rule that is measured, or nothing for a goal. */
  measure: string;
  exact: number | null;
  /** Its question, in a sentence. */
  asked: string;
}

/** A row of a scenario's turns or values. */
interface TurnRow {
  turn: number;
  value: number;
  exact: number | null;
  estimate: number | null;
}

interface Mark {
  odds: number | null;
  colour: string;
}

declare const page: {
  data: { names: Name[]; headings: Record<Name, string>; measureDigits: number };
};
declare const scenarios: Scenario[];
declare const byPosition: Map<string, Scenario>;
declare const picks: Map<Name, string>;
declare const pickers: { name: Name; values: string[] }[];
declare let selected: Scenario;
declare function matching(): Scenario[];
declare function update(): void;
declare function sortBy(table: HTMLTableElement, heading: HTMLTableCellElement): void;
declare function unique<T>(values: T[]): T[];
declare function rowsOf(scenario: Scenario, table: "turns" | "values"): TurnRow[];
declare function mark(scenario: Scenario, row: TurnRow, tip: Record<string, string>): Mark;
declare function comparison(chart: string, marks: Mark[], figure: Omit<Figure, "chart">): Item;
declare function percent(chance: number, places?: number): string;
declare function tint(colour: string, strength: number): string;
