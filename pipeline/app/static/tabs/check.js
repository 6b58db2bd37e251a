// The questions that a player of the deck's game would ask, answered before anyone asks.
/** @import { Child, Drawn, Odds, Tab } from "../types.js" */
/** @import { Check } from "./verdicts.js" */
import { button } from "../controls.js";
import { openCard } from "../deck/editor.js";
import { openRoles } from "../deck/roles.js";
import { rankAsCheck } from "../deck/unread.js";
import { div, fold, h, having, hint } from "../dom.js";
import { earlyTag } from "../glance.js";
import { Live } from "../live.js";
import { hasGaps, useAim } from "../question/question.js";
import { isWritten, writtenQuestion } from "../question/written.js";
import { capital, ownNotes } from "../result.js";
import { change, view } from "../view.js";
import { openingCharts, questionChart, rolesChart, speedCharts } from "./check_charts.js";
import { coloursChart, dropsChart, firstHandChart, landTable } from "./check_lands.js";
import { linesOf } from "./check_lines.js";
import { offerWorth, worthCard } from "./check_worth.js";

const FEW_UNREAD = 3;
/** Sentences as long as those that are to come. They are never seen, and only keep the room. */
const USUAL = {
  aim: "To play the curve, spending as much as possible, and early, up to turn 5.",
  speed: "It puts 00.0 mana to use by turn 0 going first, where one land drop a turn gives 00.",
  commander: "is cast on curve, by turn 0, in 00% of games, and by turn 0 in 00%.",
  lands: "Keep 00 lands: from 00 to 00 it hardly matters.",
};

/** @type {Live<Check>} */
const live = new Live();
/** @type {Live<Odds>} */
const asked = new Live();
let showsAllUnread = false;

live.onResult = ({ unread, stage, expected }) => {
  if (stage !== "exact" && (unread.length || expected.speed)) rankAsCheck(unread.map(({ name }) => name));
};

/** @type {Tab} */
export const checkTab = {
  draw() {
    const answer = live.follow({ kind: "check", deck: view.deck }).show(checkOf);
    return div("steady", answer);
  },
  behind: offerWorth,
};

/** @type {(check: Check) => Child} */
function checkOf(check) {
  const isStopped = live.state === "stopped";
  const charts = [
    isWritten() && ownChart(),
    speedCharts(check, isStopped),
    [firstHandChart(check), coloursChart(check), openingCharts(check), rolesChart(check), dropsChart(check)],
    landTable(check, isStopped),
  ];
  return [
    missingOf(check),
    check.lines.length > 0 && [overview(check, isStopped), div("panels", charts)],
    ownNotes(check),
    check.lines.length > 0 && worthCard(),
    linesOf(check),
    assumedBy(check),
  ];
}

/** @param {Check} check */
function missingOf({ missing }) {
  const said = missing.map((line) => h("p", {}, line));
  return missing.length > 0 && div("notice info", said);
}

/** @param {Check} check */
function assumedBy({ assumptions, assumed_in_play, lands, land_tables }) {
  const ofLands = [...(lands?.table?.verdict.slice(1) ?? []), ...(land_tables[0]?.footnotes ?? [])];
  const items = [...assumptions, ...assumed_in_play, ...ofLands].map((line) => h("li", {}, line));
  return fold("What this assumes", true, h("ul", { className: "assumed" }, items));
}

function ownChart() {
  if (hasGaps()) asked.clear();
  else asked.follow({ kind: "odds", deck: view.deck, question: writtenQuestion(), how: view.how });
  const chart = questionChart(asked.result, asked.busy ? "Working it out…" : "It has no answer yet. See Odds.");
  return having(chart, { ariaBusy: String(asked.busy) });
}

/** @type {(check: Check, isStopped: boolean) => Drawn} */
function overview(check, isStopped) {
  const { dealt, played } = check.parts;
  const { speed, digging, commanders, land_table } = check.expected;
  const usual = [
    ...(speed || digging ? [USUAL.speed] : []),
    ...commanders.map((name) => `${name} ${USUAL.commander}`),
    ...(land_table ? [USUAL.lands] : []),
  ];
  const isDue = check.stage !== "done" && !isStopped;
  const awaited =
    isDue &&
    (check.stage === "exact" ? "Playing games…" : land_table && !check.lands?.table && "Trying other counts of lands…");
  const said = played.verdict.map(sentence);
  const none =
    !said.length &&
    !awaited &&
    h("p", { className: "awaited" }, isStopped ? "Stopped." : "Playing the cards adds no figure here.");
  const room = h("div", { className: "unseen", ariaHidden: "true" }, usual.map(sentence));
  const early = check.stage === "early" && earlyTag();
  const halves = [
    dealt.verdict.length > 0 && div("", h("h3", {}, "As it is dealt"), dealt.verdict.map(sentence)),
    (usual.length > 0 || said.length > 0) &&
      div(
        "",
        h("h3", {}, "With the cards played", early),
        div("kept-room", room, div("", said, awaited && h("p", { className: "awaited" }, awaited), none)),
      ),
  ];
  return div(
    "card verdict overview",
    aimRow(check),
    h("div", { className: "halves", role: "status" }, halves),
    unreadRow(check),
  );
}

/** Draws a sentence with its percentages in bold. @param {string} text */
const sentence = (text) =>
  h(
    "p",
    {},
    text.split(/(\d[\d.]*%)/).map((part, place) => (place % 2 ? h("b", {}, part) : part)),
  );

/** @param {Check} check */
function aimRow({ aim, stage, roles }) {
  const isDue = stage === "exact" && live.busy;
  const lacking = isDue ? "Finding what this deck plays for…" : "This deck has no usual aim yet.";
  const said = aim ? `${capital(aim.words)}, up to turn ${aim.question.turns}.` : lacking;
  const room = h("p", { className: "unseen", ariaHidden: "true" }, USUAL.aim);
  const isOfRoles = roles.some(({ role }) => role === "starter" || role === "main attacker");
  const own = hint("Your own question has the first chart. The verdict and the rest are for the aim.");
  const edit = button("Change", () => change({ tab: "odds" }), "quiet");
  return div(
    "aimed",
    div("row", h("h3", {}, "The deck's aim"), isOfRoles && button("Choose its cards", openRoles, "quiet"), edit),
    div("kept-room", room, h("p", { className: aim ? "" : "awaited" }, said)),
    isWritten() && div("row", own, button("Use the deck's aim", useAim, "quiet")),
  );
}

/** Draws the row of unread cards. It is there from the start, so that nothing moves when they are ranked. @param {Check} check */
function unreadRow({ unread, expected, stage }) {
  if (!unread.length && !((expected.speed || expected.digging) && expected.unread)) return null;
  const none = stage === "exact" ? "Some text was not read." : "No unread text bears on these figures.";
  if (!unread.length) return div("unread", h("span", {}, none));
  const names = (showsAllUnread ? unread : unread.slice(0, FEW_UNREAD)).map(({ name, text }) => {
    const about = { key: name, title: `Not read: ${text}`, ariaLabel: `Edit ${name}, which was not read in full` };
    const open = () => openCard(name);
    return having(button(name, open, "name"), about);
  });
  const toggle = () => {
    showsAllUnread = !showsAllUnread;
  };
  const more = button(showsAllUnread ? "Fewer" : `${unread.length - FEW_UNREAD} more`, toggle, "name rest");
  const rest = unread.length > FEW_UNREAD && having(more, { ariaExpanded: String(showsAllUnread) });
  return div(showsAllUnread ? "unread all" : "unread", h("span", {}, "Unread text may change this:"), names, rest);
}
