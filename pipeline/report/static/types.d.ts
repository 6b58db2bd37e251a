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

type Name = "deck" | "variant" | "ruleset" | "question" | "policy" | "seat";

interface Scenario extends Record<Name, string> {
  id: string;
  position: number;
  label: string;
  /** The number of its sentence in `page.data.asked`. */
  asked: number;
}

declare const page: {
  data: { names: Name[]; headings: Record<Name, string>; asked: string[] };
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
