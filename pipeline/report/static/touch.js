// Vega shows a tooltip only under a moving pointer. A tap stands in for one, on the nearest mark within reach.

const FINGER_REACH = 32;

/** @type {Element | undefined} */
let tappedMark;

/**
 * @param {Element} plot
 * @param {number} x
 * @param {number} y
 */
function nearestMark(plot, x, y) {
  /** @type {NodeListOf<Element & {__data__?: {tooltip?: unknown, datum?: {place?: number}}}>} */
  const marks = plot.querySelectorAll(".role-mark > *");
  const near = [...marks]
    .filter((mark) => mark.__data__?.tooltip)
    .map((mark) => {
      const { left, right, top, bottom } = mark.getBoundingClientRect();
      const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
      return { mark, gap, fromCentre: Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) };
    })
    .filter(({ gap }) => gap <= FINGER_REACH);
  return near.sort((a, b) => a.gap - b.gap || a.fromCentre - b.fromCentre)[0]?.mark;
}

function hideTappedTip() {
  tappedMark?.dispatchEvent(new MouseEvent("mouseout", { bubbles: true }));
  tappedMark = undefined;
}

// This waits for the click, as the finger's own events come before that and would hide the tooltip again.
addEventListener("click", ({ target, clientX, clientY }) => {
  hideTappedTip();
  const plot = target instanceof Element && target.closest(".plot");
  tappedMark = plot ? nearestMark(plot, clientX, clientY) : undefined;
  tappedMark?.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX, clientY }));
});
addEventListener("scroll", hideTappedTip, { capture: true, passive: true });
