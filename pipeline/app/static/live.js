// An answer of the server. When its request changes, the old answer goes at once and its work is cancelled.
// Call `follow`, `offer` or `clear` each time that the page is drawn, and then `show`.
/** @import { Child, Drawn, Fault, Step } from "./types.js" */
import { ask, faultOf } from "./api.js";
import { button } from "./controls.js";
import { div, h, having, hint, refresh, typedIn } from "./dom.js";
import { reportFault } from "./faults.js";
import { written } from "./numbers.js";
import { faultNotice } from "./result.js";
import { known } from "./view.js";

const PAUSE = 30; // milliseconds after a keystroke
const PATIENCE = 1500; // milliseconds of silence, which mean that the browser holds the request behind others
/** @type {Step} */
const WAITING = { unit: "", done: 0, total: null, note: "", waiting: true };

/** The answers that were followed in the last drawing of the page, and in this one. @type {Set<{abandon(): void}>[]} */
let [watched, watching] = [new Set(), new Set()];

/** Ends a drawing of the page: work that nobody looks at any more is given up. */
export function cancelUnwatched() {
  for (const live of watched) if (!watching.has(live)) live.abandon();
  [watched, watching] = [watching, new Set()];
}

/** @template T */
export class Live {
  /** @type {T | null} */
  result = null;
  /** What is known so far. It stays after Stop. @type {T | null} */
  partial = null;
  /** @type {Fault | null} */
  fault = null;
  /** @type {Step | null} */
  step = null;
  /** @type {"empty" | "offered" | "busy" | "stopped" | "done" | "failed"} */
  state = "empty";
  /** It is called with each partial result and with the last, outside the drawing of the page. @type {(result: T, isLast: boolean) => void} */
  onResult = () => {};
  #key = "";
  #request = {};
  #words = "";
  #height = 0;
  /** @type {HTMLElement | null} */
  #element = null;
  #running = new AbortController();

  get busy() {
    return this.state === "busy";
  }

  /** Sends the request at once, and keeps at it for as long as each drawing of the page calls this. @param {object} request */
  follow(request) {
    watching.add(this);
    if (this.#isNew(request, "")) this.start();
    if (this.fault) reportFault(this.fault);
    return this;
  }

  /** Sends the request when the user presses the button `verb`. The work goes on while another tab is shown. @type {(request: object, verb: string) => this} */
  offer(request, verb) {
    if (this.#isNew(request, verb)) this.state = "offered";
    if (this.fault) reportFault(this.fault);
    return this;
  }

  /** @param {string} [text] says what there is to do first */
  clear(text = "") {
    this.#isNew({}, text);
    return this;
  }

  abandon() {
    if (this.busy) this.clear();
  }

  stop() {
    this.#running.abort();
    if (this.busy) this.state = "stopped";
  }

  /** @param {object} [request] is sent in place of the one that was offered */
  async start(request = this.#request) {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    if (!this.busy) this.#height = this.#element?.offsetHeight ?? 0;
    Object.assign(this, { state: "busy", result: null, fault: null, step: null });
    /** @param {Partial<Live<T>>} news */
    const tell = (news) => {
      if (signal.aborted) return;
      Object.assign(this, news);
      const found = news.result ?? news.partial;
      if (found) this.onResult(found, !this.busy);
      refresh();
    };
    if (typedIn()) await new Promise((resume) => setTimeout(resume, PAUSE));
    /** @param {Step} step */
    const advance = (step) => JSON.stringify(step) === JSON.stringify(this.step) || tell({ step });
    const timer = setTimeout(() => this.step || this.partial || tell({ step: WAITING }), PATIENCE);
    await ask(request, signal, advance, (/** @type {T} */ partial) => tell({ partial })).then(
      (result) => tell({ state: "done", result, partial: null }),
      (error) => tell({ state: "failed", fault: faultOf(error), partial: null }),
    );
    clearTimeout(timer);
  }

  /** Draws the result or what is known so far, with the progress, the fault or the button. @type {(draw: (result: T) => Child) => Drawn} */
  show(draw) {
    const { state, busy, fault } = this;
    const found = this.result ?? this.partial;
    return h(
      "div",
      {
        ...{ className: "answer stack", ariaBusy: String(busy), "data-state": state },
        style: { "min-height": busy ? `${this.#height}px` : "" }, // so that the page does not jump
        ondraw: (element) => {
          this.#element = element;
        },
      },
      state === "empty" && this.#words && h("p", { className: "empty" }, this.#words),
      fault && faultNotice(fault),
      this.controls(),
      found && draw(found),
    );
  }

  /** Draws the button that starts or stops the work, and the progress. It is one button, so it keeps the focus. */
  controls() {
    const { state, busy, step } = this;
    if (state === "empty" || state === "done" || (state === "failed" && !this.#words)) return null;
    const verb = state === "failed" ? "Try again" : this.#words || "Work it out";
    const press = button(busy ? "Stop" : verb, () => (busy ? this.stop() : this.start()), busy ? "" : "primary");
    if (!busy) return div("row", press, state === "stopped" && hint("Stopped."));
    const bar = h("progress", { ariaLabel: "Progress" });
    const counted =
      step?.unit &&
      step.total !== 1 &&
      `${written(step.done)}${step.total ? ` of ${written(step.total)}` : ""} ${step.unit}`;
    return div(
      this.#words ? "busy asked row" : "busy row",
      press,
      step?.total ? having(bar, { max: String(step.total), value: String(step.done) }) : bar,
      h("span", {}, counted || (step?.waiting ? "Waiting for other work to finish…" : "Working…")),
      h("span", {}, step?.note),
    );
  }

  /** @type {(request: object, words: string) => boolean} */
  #isNew(request, words) {
    const before = this.#key;
    this.#key = JSON.stringify([request, known.edition]);
    [this.#request, this.#words] = [request, words];
    if (this.#key === before) return false;
    this.#running.abort();
    Object.assign(this, { state: "empty", result: null, partial: null, fault: null });
    return true;
  }
}
