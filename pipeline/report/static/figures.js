// Writes figures as text.

/**
 * Return the same text as `percent` in answers/figures.py.
 * @param {number} chance
 * @param {number} places
 */
function percentText(chance, places) {
  const share = Math.min(Math.max(chance, 0), 1);
  const distance = Math.min(share, 1 - share > 1e-13 ? 1 - share : 0);
  const step = 10 ** -places;
  if (places < 2 && distance > 0 && distance < step / 200) {
    return share < 0.5 ? `<${step.toFixed(places)}%` : `>${(100 - step).toFixed(places)}%`;
  }
  const isRare = places >= 2 && distance > 0 && distance < 0.001;
  const kept = isRare ? Math.max(places, 1 - Number((100 * distance).toExponential(1).split("e")[1])) : places;
  if (kept <= 8) return `${(100 * share).toFixed(kept)}%`;
  return share < 0.5 ? `${(100 * share).toExponential(1).replace(/-(\d)$/, "-0$1")}%` : ">99.9999999%";
}

/**
 * @param {number} value
 * @param {boolean} isShare
 * @param {number} places
 */
function valueText(value, isShare, places) {
  return isShare ? percentText(value, places) : value.toFixed(places).replace("-", "−");
}

/**
 * Return the ends of an interval, rounded outwards so that it never looks narrower. An exact figure has none.
 * @param {Bounded} figure
 * @param {boolean} isShare
 * @param {number} places
 */
function intervalText([, low, high], isShare, places) {
  if (low === null || high === null) return "";
  const steps = 10 ** places * (isShare ? 100 : 1);
  const bounds = [Math.floor(low * steps + 1e-6), Math.ceil(high * steps - 1e-6)];
  return bounds.map((bound) => valueText(bound / 10 ** places, false, places)).join(" to ");
}

/**
 * @param {Bounded} figure
 * @param {boolean} isShare
 * @param {number} places
 */
function figureText(figure, isShare, places) {
  const interval = intervalText(figure, isShare, places);
  return valueText(figure[0], isShare, places) + (interval && ` (${interval})`);
}

/**
 * Return the range of an axis that holds these figures and their intervals, with a little room at each end.
 * @param {Bounded[]} figures
 * @returns {[number, number]}
 */
function axisRange(figures) {
  const least = Math.min(...figures.map(([value, low]) => low ?? value));
  const most = Math.max(...figures.map(([value, , high]) => high ?? value));
  const room = 0.04 * (most - least || Math.abs(most) || 1);
  return [least - room, most + room];
}
