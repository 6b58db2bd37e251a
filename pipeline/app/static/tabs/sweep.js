// The question as files and commands, and its sweep with the report.
/** @import { Child, Drawn, Files, Result, Tab } from "../types.js" */
import { asChoices, button, labelled, numberBox, picker, textBox } from "../controls.js";
import { div, fold, h, hint } from "../dom.js";
import { Live } from "../live.js";
import { numbersIn, written } from "../numbers.js";
import { hasGaps, questionAsked, questionSummary } from "../question/question.js";
import { followLimits, limitOf, namesAndTags, rangesForm } from "../ranges.js";
import { resultOf } from "../result.js";
import { set, view } from "../view.js";

/** @type {Live<Result & {report: string}>} */
const run = new Live();
/** @type {Live<Files>} */
const files = new Live();

const UNFINISHED = "The question is not finished. Fill it in under Odds.";

const offer = () => (hasGaps() ? run.clear(UNFINISHED) : run.offer(request("sweep"), "Run the sweep"));

/** @type {Tab} */
export const sweepTab = {
  draw: () => [
    div("card stack", questionSummary(), sweepForm()),
    offer().show(sweptOf),
    (hasGaps() ? files.clear() : files.follow(request("files"))).show(filesOf),
  ],
  behind: offer,
};

/** Returns the request. Names that the list no longer has are left out, but stay in the form. @param {string} kind */
function request(kind) {
  const { trials, iterations, vary, fill } = view.sweep;
  const limits = vary.length || fill ? followLimits().limits : null;
  /** @param {string} name */
  const isListed = (name) => !limits || name === "size" || limitOf(name, limits);
  return {
    kind,
    deck: view.deck,
    question: questionAsked(),
    how: view.how,
    trials: numbersIn(trials),
    iterations,
    vary: vary.filter(({ name }) => isListed(name)),
    fill: fill && isListed(fill) ? fill : null,
  };
}

function sweepForm() {
  const { trials, iterations, vary, fill } = view.sweep;
  const counts = numbersIn(trials);
  const odd = counts.find((count) => typeof count === "string");
  const wrong = odd !== undefined && `“${odd}” is not a whole number. Type counts such as 1,000 10,000.`;
  const givers = picker("What gives way", fill ?? "", [["", "Blanks"], ...asChoices(namesAndTags())], (name) =>
    set("sweep", { fill: name || null }),
  );
  return [
    hint("A sweep answers the question exactly and by simulation, many times over, and writes a report."),
    div(
      "row fields",
      labelled(
        textBox("Trial counts", trials, (trials) => set("sweep", { trials }), {
          placeholder: "none: exact odds only",
          field: "trials",
          wrong,
          className: "wide",
        }),
      ),
      labelled(
        numberBox("Iterations", iterations, (iterations) => set("sweep", { iterations }), { least: 1, most: 100 }),
      ),
      vary.length > 0 && labelled(givers),
    ),
    !wrong &&
      counts.length > 0 &&
      hint(
        `It simulates ${new Intl.ListFormat("en").format(counts.map((count) => written(Number(count))))} games in each iteration.`,
      ),
    rangesForm(vary, (vary) => set("sweep", { vary })),
  ];
}

/** @type {(swept: Result & {report: string}) => Child} */
const sweptOf = (swept) => [
  div(
    "row",
    h("a", { className: "primary", href: swept.report, target: "_blank" }, "Open the report"),
    hint("It has the charts, and what each figure assumes."),
  ),
  resultOf(swept),
];

/** @type {(files: Files) => Child} */
function filesOf({ files, commands, zip }) {
  const download = () => {
    const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(zip), (each) => each.charCodeAt(0))]));
    Object.assign(document.createElement("a"), { href, download: "my_odds.zip" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  /** @type {(texts: Record<string, string>) => Drawn} */
  const listed = (texts) =>
    h(
      "dl",
      {},
      Object.entries(texts).map(([name, text]) => [h("dt", {}, name), h("dd", {}, h("pre", {}, text))]),
    );
  return div(
    "card stack",
    div("row spread", h("h3", {}, "On the command line"), button("Download the files", download)),
    hint("Unpack the files, and run one of these beside the folder my_odds."),
    listed(commands),
    fold("The files", false, listed(files)),
  );
}
