"""`play: auto` and `mulligan: auto`: ordinary rules, written for one deck and goal."""

from pipeline.cards.deck import Deck
from pipeline.cards.text import as_played
from pipeline.rules.parser import parse
from pipeline.rules.printer import quote, rule_text
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.syntax import Written

__all__ = ["with_auto_rules"]


def with_auto_rules(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int = 0) -> Question:
    """The question with each `auto` written out as rules. Any other question comes back as it is."""
    if not (question.plays_auto or question.mulligans_auto):
        return question
    calls = parse(Written(question.asked, "goal", "goal")).walk()
    counts = [node for node in calls if node.shape == "call" and node.value in ("has", "count", "played")]
    named = list(dict.fromkeys(rule_text(node.parts[0]) for node in counts if node.parts))
    cards = [card for card in as_played(deck).cards if card.count]
    tag = ruleset.play.free_tag
    land = quote(tag) if tag and any(tag in card.tags for card in cards) else ""
    if question.plays_auto:
        helpers = [card for card in cards if card.provides or card.effects.does or card.effects.enters]
        helpers = sorted(helpers, key=lambda card: (not card.provides, card.cost.mana_value if card.cost else 0))
        play = [*filter(None, [land]), *named, *(quote(card.name) for card in helpers if tag not in card.tags)]
        question = question.changed(
            play=[f"card({each})" for each in play],
            take=[*question.take, *(f"card({each}) and not has({each})" for each in named)],
            discard=[*question.discard, *(f"card(not ({each}))" for each in named[:1])],
        )
    if question.mulligans_auto:
        if ruleset.mulligan.mechanism != "redraw":
            return question.changed(mulligan=f"not card({' or '.join(named)})" if named else "False")
        if not land:
            return question.changed(mulligan="False")
        bottom = [*question.bottom, f"card({land}) and count({land}) > 3", f"card(not {land})"]
        return question.changed(mulligan=f"mulligans < 2 and not 2 <= count({land}) <= 5", bottom=bottom)
    return question
