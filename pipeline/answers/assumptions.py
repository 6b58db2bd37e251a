"""What an answer takes for granted, in words. A hidden assumption looks like a bug."""

from collections.abc import Iterator

from pipeline.cards.deck import Deck
from pipeline.rules.parser import parse
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.syntax import Node, Written


def assumptions(deck: Deck, ruleset: Ruleset, question: Question, *seats: Seat) -> list[str]:
    sentences = [
        _deck(deck, ruleset),
        " ".join([f"Ruleset: {ruleset.name}.", *_opening(ruleset, seats), *ruleset.assumptions]),
        f"Goal: {question.asked.strip()}, asked on each turn from turn {question.from_turn}. Once met, it stays met.",
        *mulligan_in_words(ruleset, question),
    ]
    if question.given is not None:
        sentences.append(f"Condition: only games count in which {question.given.strip()} holds on the last turn.")
    if question.coin and "second" in seats:
        sentences.append("Coin: the second seat stops one turn earlier.")
    goal = parse(Written(question.asked, "goal"))
    if _calls(goal, "can_pay"):
        sentences.append("can_pay counts every source in hand, whatever the order and timing of playing it.")
    if _calls(goal, "can_cast"):
        sentences.append("can_cast plays the sources perfectly, knowing the draws, so its odds are an upper bound.")
        return [*sentences, "No other card effects are played, and nothing is discarded."]
    return [*sentences, "Card effects are not played, and nothing leaves the hand."]


def _deck(deck: Deck, ruleset: Ruleset) -> str:
    blanks = f"{deck.blanks} of them added blanks" if deck.blanks else "no blanks added"
    if deck.blanks and ruleset.mulligan.mechanism == "swap":
        blanks += f" in sets of {deck.blank_copies}" if deck.blank_copies > 1 else ", all different"
    usual = "" if deck.size == ruleset.deck_size else f" The usual size is {ruleset.deck_size}."
    beside = sum(card.count for card in deck.side)
    return f"Deck: {deck.size} cards, {blanks}.{usual}" + (f" {beside} more are never drawn." if beside else "")


def _opening(ruleset: Ruleset, seats: tuple[Seat, ...]) -> list[str]:
    until = f", dealt again until {ruleset.redeal_until}" if ruleset.redeal_until else ""
    said = [f"A first hand of {_by_seat([ruleset.hand[seat] for seat in seats])}{until}."]
    if ruleset.mulligan.mechanism in ("swap", "redraw"):
        times = _by_seat([ruleset.mulligan.times[seat] for seat in seats])
        said.append(f"Up to {times} {ruleset.mulligan.mechanism}{'' if times == '1' else 's'}.")
    said += _redraws(ruleset, seats)
    if ruleset.mulligan.bars == "offered":
        said.append("The name offered is barred, not the one thrown back.")
    if ruleset.mulligan.draws_from == "full_deck":
        said.append("Draws come from a full deck, as if no card were in hand.")
    if ruleset.prizes:
        said.append(f"Then {ruleset.prizes} prizes leave the deck.")
    if "first" in seats and not ruleset.first_draws:
        said.append("The first seat draws no card on turn 1.")
    return said


def _redraws(ruleset: Ruleset, seats: tuple[Seat, ...]) -> Iterator[str]:
    rules, redraws = ruleset.mulligan, max((ruleset.redraws(seat) for seat in seats), key=len)
    if redraws and rules.hands:
        yield f"Redraws deal {', then '.join(str(cards) for cards, _ in redraws)} cards."
    if redraws and rules.guarantee:
        counts = " or ".join(", ".join(map(str, rules.guarantee.counts)).rsplit(", ", 1))
        yield f'A redrawn hand has {counts} cards tagged "{rules.guarantee.tag}", each count as likely as another.'
    if any(under for _, under in redraws):
        after = {0: "", 1: " after the first"}.get(rules.free, f" after the first {rules.free}")
        yield f"Each redraw{after} puts one more card under the deck."


def mulligan_in_words(ruleset: Ruleset, question: Question, label: str = "Mulligan") -> list[str]:
    mechanism = ruleset.mulligan.mechanism
    if mechanism == "none":
        idle = question.mulligan is not None or question.bottom
        return [f"{label}: this ruleset has none" + (", so mulligan and bottom have no effect." if idle else ".")]
    goes_under = any(under for seat in ("first", "second") for _, under in ruleset.redraws(seat))
    never = question.mulligan is None or question.mulligan.strip() in ("False", "false")
    if question.mulligan is None or never:
        said = "none is taken."
    elif question.wants_best:
        said = "the best for this goal by the last turn, knowing only what a player would."
    else:
        action = "redraw the hand while" if mechanism == "redraw" else "throw back a card if"
        said = f"{action} {question.mulligan.strip()}."
    if goes_under and not never and not question.wants_best:
        order = "".join(f"a card with {rule.strip()}, else " for rule in question.bottom)
        return [f"{label}: {said}", f"Under the deck goes {order}any card at random."]
    return [f"{label}: {said}" + (" The bottom rules have no effect." if question.bottom else "")]


def _by_seat(numbers: list[int]) -> str:
    return str(numbers[0]) if len(set(numbers)) == 1 else f"{numbers[0]} (first seat) or {numbers[1]} (second)"


def _calls(node: Node, function: str) -> bool:
    return (node.shape, node.value) == ("call", function) or any([_calls(part, function) for part in node.parts])  # noqa: C419
