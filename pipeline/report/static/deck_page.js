// Draws the charts of one deck's check.

/**
 * @param {ParentNode} host holds the deck's HTML
 * @param {DeckCharts} deck
 */
function drawDeckCharts(host, { charts, assumptions }) {
  for (const [place, frame] of host.querySelectorAll(".drawing").entries()) {
    const { spec, ...caption } = charts[place];
    page.charts[place] = spec;
    show(frame, [{ ...caption, chart: `${place}`, height: 220, context: assumptions }]);
  }
}
