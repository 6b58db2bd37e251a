// A place for an answer. When its request changes, the old answer goes at once and its work is cancelled.
/** @import { Child, Fault, Step } from "./types.js" */
import { ask, faultOf } from "./api.js";
import { button } from "./controls.js";
import { beingEdited, div, fill, h, hint } from "./dom.js";
import { faultNotice } from "./result.js";
import { known } from "./view.js";

const PAUSE = 30; // milliseconds after a keystroke

/** @template T */
export class Live {
  element = div("answer stack");
  /** @type {T | null} */
  result = null;
  /** @type {Fault | null} */
  fault = null;
  /** Called when the answer or the fault has come, or has gone. */
  onChange = () => {};
  #key = "";
  #running = new AbortController();
  #draw;

  /** @param {(result: T) => Child} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  get busy() {
    return this.element.ariaBusy === "true";
  }

  /** Answers at once. @param {object} request */
  follow(request) {
    if (this.#isNew(request)) this.#run(request);
  }

  /** Answers when the user says so. @type {(request: object, verb: string) => void} */
  offer(request, verb) {
    if (this.#isNew(request)) this.#wait(request, verb);
  }

  /** @param {string} [text] says what there is to do first */
  clear(text = "") {
    if (this.#isNew({ text })) this.#show("empty", text && h("p", { className: "empty" }, text));
  }

  /** Gives up work that nobody is looking at. */
  rest() {
    if (this.busy) this.clear();
  }

  redraw() {
    if (this.result) this.#show("done", this.#draw(this.result));
  }

  /** @param {object} request */
  #isNew(request) {
    const before = this.#key;
    this.#key = JSON.stringify([request, known.edition]);
    if (this.#key === before) return false;
    this.#running.abort();
    [this.result, this.fault] = [null, null];
    this.onChange();
    return true;
  }

  /** @type {(state: string, ...children: Child[]) => void} */
  #show(state, ...children) {
    // The room is kept while busy, so that the page does not jump.
    this.element.style.minHeight = state === "busy" ? `${this.element.offsetHeight}px` : "";
    this.element.ariaBusy = String(state === "busy");
    this.element.dataset.state = state;
    fill(this.element, children);
  }

  /** @type {(request: object, verb: string, said?: string) => void} */
  #wait(request, verb, said) {
    const start = button(verb, () => this.#run(request, verb), "primary");
    this.#show("empty", div("row", start, said && hint(said)));
  }

  /** @type {(request: object, verb?: string) => Promise<void>} */
  async #run(request, verb) {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const stop = () => {
      this.#running.abort();
      this.#wait(request, verb ?? "Work it out", "Stopped.");
    };
    const { element, advance } = progress(stop);
    this.#show("busy", element);
    if (beingEdited()?.matches("input, textarea")) await new Promise((resume) => setTimeout(resume, PAUSE));
    /** @param {T} partial */
    const showSoFar = (partial) => signal.aborted || this.#show("busy", this.#draw(partial), element);
    try {
      const result = await ask(request, signal, advance, showSoFar);
      if (signal.aborted) return;
      this.result = result;
      this.redraw();
    } catch (error) {
      if (signal.aborted) return;
      [this.result, this.fault] = [null, faultOf(error)];
      const again = verb && button("Try again", () => this.#run(request, verb));
      this.#show("failed", faultNotice(this.fault), again && div("row", again));
    }
    this.onChange();
  }
}

/** @param {() => void} stop */
function progress(stop) {
  const [bar, words] = [h("progress", { ariaLabel: "Progress" }), h("span", {}, "Working…")];
  const said = h("span");
  /** @param {Step} step */
  const advance = ({ unit, done, total, note }) => {
    said.textContent = note;
    if (!unit) return;
    words.textContent = `${done.toLocaleString("en")}${total ? ` of ${total.toLocaleString("en")}` : ""} ${unit}`;
    total ? Object.assign(bar, { max: total, value: done }) : bar.removeAttribute("value");
  };
  return { element: div("busy row", bar, words, button("Stop", stop), said), advance };
}
