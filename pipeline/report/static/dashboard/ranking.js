// Puts the ranking of decks at the head of a sweep's report. A row narrows the rest of the page to its deck.

/**
 * Return the deck's scenario for this metric, or else another of its scenarios that the page holds.
 * @param {RankedDeck} deck
 * @param {Metric} [metric]
 */
function scenarioOf(deck, metric) {
  const positions = page.data.ranking.positions[page.data.ranking.decks.indexOf(deck)];
  const candidates = [positions[metric?.key ?? ""], ...Object.values(positions)];
  return candidates.map((position) => byPosition.get(`${position}`)).find(Boolean);
}

/**
 * @param {Scenario} scenario
 * @returns {[Name, string][]}
 */
function picksFor(scenario) {
  const ofTheList = pickers.filter(({ name }) => name === "deck" || name === "ruleset");
  return ofTheList.map(({ name }) => [name, scenario[name]]);
}

const sweepRanking =
  page.data.ranking &&
  new Ranking({
    linkTo(deck) {
      const scenario = scenarioOf(deck);
      return scenario ? `#${new URLSearchParams([...picksFor(scenario), ["row", `${scenario.position}`]])}` : "";
    },
    open(deck, metric) {
      selected = scenarioOf(deck, metric) ?? selected;
      picks.clear();
      for (const [name, value] of picksFor(selected)) picks.set(name, value);
      update();
      // The address changes before the page scrolls, so that Back returns to the ranking.
      rememberView();
      goToSection(byId("answers"));
    },
  });
sweepRanking?.draw();
