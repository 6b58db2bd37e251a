// The faults of the answers on the page, for the controls that they are about.
/** @import { Fault } from "./types.js" */

/** @type {Set<Fault>[]} */
let [shown, found] = [new Set(), new Set()];

/** Records an answer's fault. Call it each time that the page is drawn. @param {Fault} fault */
export const reportFault = (fault) => void found.add(fault);

/** Ends a drawing of the page, and tells whether the controls have yet to learn of a change in the faults. */
export function settleFaults() {
  const changed = found.size !== shown.size || [...found].some((fault) => !shown.has(fault));
  [shown, found] = [found, new Set()];
  return changed;
}

/** @type {(isAbout: (fault: Fault) => boolean) => Fault | undefined} */
export const faultWhere = (isAbout) => [...shown].find(isAbout);
