// Talks to the server.
/** @import { Fault, Step } from "./types.js" */

class Refused extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.cause);
    this.fault = fault;
  }
}

/** @type {(error: unknown) => Fault} */
export const faultOf = (error) =>
  error instanceof Refused
    ? error.fault
    : { cause: "The page cannot show this.", remedy: "Go back, or start with a new deck.", details: [String(error)] };

const lost = () => new Refused({ cause: "The app does not answer.", remedy: "Start it again, and reload this page." });

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a file is sent as its bytes, and anything else as JSON
 * @param {AbortSignal} [signal]
 */
export async function send(method, path, body, signal) {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const options = { method, signal, body: isFile ? body : JSON.stringify(body), headers };
  const response = await fetch(`/api/${path}`, options).catch(() => Promise.reject(lost()));
  if (response.ok) return response;
  const error = { cause: `deckodds has a fault (${response.status}).`, remedy: "Its terminal has the details." };
  throw new Refused((await response.json().catch(() => ({ error }))).error);
}

/**
 * Aborting the signal cancels the work on the server too.
 * @template T
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @param {(step: Step) => void} [onProgress]
 * @param {(partial: T) => void} [onPartial] gets what is known so far
 * @returns {Promise<T>}
 */
export async function ask(request, signal, onProgress, onPartial) {
  const { body } = await send("POST", "answer", request, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done) throw lost();
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw new Refused(event.error);
      if (event.result) return event.result;
      event.partial ? onPartial?.(event.partial) : onProgress?.(event.progress);
    }
  }
}
