"""Every kind of request that `/api/answer` takes."""

from pipeline.app.asks import cards, deck, questions, sweep, table, tuning, verdicts

Ask = (
    # The deck
    deck.AskDeck
    | deck.AskDownload
    | cards.AskNames
    | cards.AskNewCard
    | cards.AskListText
    | cards.AskRelist
    | cards.AskFixed
    | cards.AskUnread
    | cards.AskChange
    # Check and Keep this?
    | verdicts.AskCheck
    | verdicts.AskWorth
    | verdicts.AskOpening
    | verdicts.AskDeal
    | verdicts.AskAdvice
    # Odds and Costs
    | questions.AskRule
    | questions.AskAim
    | questions.AskOdds
    | questions.AskCosts
    # Sample games
    | table.AskGames
    # Tune and Compare
    | tuning.AskTune
    | tuning.AskLimits
    | tuning.AskIdeas
    | tuning.AskCompare
    # Sweep
    | sweep.AskFiles
    | sweep.AskSweep
)
