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

/** A value with the ends of its 95% interval, which are null if it is exact. */
type Bounded = [value: number, low: number | null, high: number | null, ...more: number[]];

type Cell = [value: number, low: number | null, high: number | null, bestRank: number, worstRank: number];

/** A column of the ranking, as in answers/ranking.py. */
interface Metric {
  key: string;
  heading: string;
  group: string;
  unit: "share" | "number";
  better: "higher" | "lower" | "neither";
  explanation: string;
  decimals: number;
}

interface RankedDeck {
  name: string;
  group: string;
  remark: string;
  /** One for each metric. */
  cells: (Cell | null)[];
}

interface RankedGroup {
  name: string;
  colour: string;
  decks: RankedDeck[];
}

/** What the reader chose. `by`, `x` and `y` are keys of metrics, and `order` is "", "worst", "name" or "-name". */
type RankingState = Record<"by" | "order" | "find" | "x" | "y", string>;

interface RankingOwner {
  /** Return the address that opens the deck, or nothing if it cannot be opened. */
  linkTo(deck: RankedDeck): string;
  open(deck: RankedDeck, metric: Metric | undefined): void;
  changed?(): void;
}

/** One played figure, pilot by pilot. */
interface Seeds {
  isShare: boolean;
  pilots: { games: number; figure: Bounded }[];
  figure: Bounded;
  gameSd: number;
  seedSd: number | null;
}

interface DeckCharts {
  charts: { title: string; note: string; spec: object }[];
  assumptions: string[];
}

/** Each page has only the data that its own scripts use. */
declare const page: {
  charts: Record<string, object>;
  data: {
    names: Name[];
    headings: Record<Name, string>;
    measureDigits: number;
    ranking: {
      metrics: Metric[];
      isExact: boolean;
      groups: Omit<RankedGroup, "decks">[];
      decks: RankedDeck[];
      /** In a sweep, each deck's positions in the grid, by the keys of the metrics. */
      positions: Record<string, number>[];
    };
    /** For each row of the table of variants, each answer with the lowest level at which it is given. */
    fewest: [level: number, text: string][][];
    /** Each ranked deck's own page, compressed. */
    pages: (string | null)[];
    seeds: { heading: string; decks: (Seeds & { name: string })[] }[];
  };
};
declare function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: object,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag];
declare function show(host: Element, items: Item[]): void;
declare function category(name: string): string;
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
