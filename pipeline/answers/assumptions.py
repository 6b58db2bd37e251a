"""What an answer takes for granted, in words. A hidden assumption looks like a bug."""

from collections.abc import Container, Iterator, Sequence
from itertools import takewhile

from pipeline.answers.magic_assumptions import magic_in_words
from pipeline.answers.naming import count_names, quoted
from pipeline.cards.deck import COMMANDER, Deck
from pipeline.cards.swaps import swaps_in_words
from pipeline.cards.text import as_played, taken_for_granted
from pipeline.errors import listing
from pipeline.language.steps import Step
from pipeline.rules.game_cards import GameCards
from pipeline.rules.question import FEWEST_KEPT, Question, StartingPoint
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
from pipeline.rules.words import cards_matching, roles_quoted, words_used

_MOST_WORDS = 12
_MOST_NAMED = 5
_HOW = "Its choices are the best where the answer says proved, and else learned in other games than those counted."
_PLACES = {
    "hand": "in hand",
    "played": "in play",
    "gone": "in the graveyard",
    "exile": "in exile",
    "top": "on top",
    "under": "under the deck",
}


def assumptions(
    deck: Deck,
    ruleset: Ruleset,
    question: Question,
    *seats: Seat,
    beside: Sequence[Question] = (),
    must_last: Container[str] = (),
) -> list[str]:
    """Return the sentences that say what an answer takes for granted.

    `beside` are further questions, which differ only in their goal or measure. `must_last` has the goals, as they are
    written, that count only if they hold on the last turn.
    """
    every = (question, *beside)
    aim = f"It aims at the goal's holding on turn {question.turns}." * all(each.asked in must_last for each in every)
    asks_can_cast = any("can_cast" in words_used(rule) for each in every for rule in (each.asked, each.given))
    return [
        deck_in_words(deck, ruleset),
        *([_start_in_words(ruleset, question, question.start, seats)] if question.start else []),
        *([] if question.start else [ruleset_in_words(deck, ruleset, seats, question.play is not None)]),
        *(_goal_in_words(each, each.asked in must_last) for each in every),
        *([] if question.start else mulligan_in_words(ruleset, question, aim=aim)),
        *_conditions(question, seats),
        *play_in_words(question, beside=beside, aim=aim),
        *([] if question.play is None else [*_spent_cards(deck, ruleset, question), *readings_in_words(deck)]),
        *(restricted_in_words(deck) if question.play is not None and asks_can_cast else []),
        *magic_in_words(deck, ruleset, every),
        *_matches(deck, ruleset, every),
        *dict.fromkeys(role.sentence for each in every for role in roles_quoted(deck, ruleset, each).values()),
    ]


def deck_in_words(deck: Deck, ruleset: Ruleset) -> str:
    blanks = f"{deck.blanks} of them added blanks" if deck.blanks else "no blanks added"
    if deck.blanks and ruleset.mulligan.mechanism == "swap":
        blanks += f" in sets of {deck.blank_copies}" if deck.blank_copies > 1 else ", all different"
    usual = "" if ruleset.allows_size(deck.size) else f" The usual size is {ruleset.deck_size}."
    beside = sum(card.count for card in deck.side if card not in deck.commanders)
    never = f" {beside} more {'is' if beside == 1 else 'are'} never drawn." if beside else ""
    commanders = f" Commander: {listing(quoted(card.name) for card in deck.commanders)}." if deck.commanders else ""
    return " ".join([f"Deck: {deck.size} cards, {blanks}.{usual}{commanders}{never}", *swaps_in_words(deck)])


def ruleset_in_words(deck: Deck, ruleset: Ruleset, seats: Sequence[Seat], playing: bool = False) -> str:
    said = [*_opening(deck, ruleset, seats), *_draws(ruleset, seats), *ruleset.assumed(playing)]
    return " ".join([f"Ruleset: {ruleset.name}.", *said])


def mulligan_in_words(ruleset: Ruleset, question: Question, label: str = "Mulligan", aim: str = "") -> list[str]:
    mechanism = ruleset.mulligan.mechanism
    if mechanism == "none":
        idle = question.mulligan is not None or question.bottom
        return [f"{label}: this ruleset has none" + (", so mulligan and bottom have no effect." if idle else ".")]
    goes_under = any(under for seat in SEATS for _, under in ruleset.redraws(seat))
    never = question.mulligan is None or question.mulligan.strip() in ("False", "false")
    if question.mulligan is None or never:
        said = "none is taken."
    elif question.mulligans_auto:
        own = f" Under the deck goes {_in_order(question.bottom, 'its own choice')}." * bool(
            question.bottom and goes_under
        )
        fewest = f", down to {FEWEST_KEPT} cards at the fewest" * (mechanism == "redraw")
        return [
            f"{label}: auto{fewest}."
            + ("" if question.plays_auto else f" {aim or _aim_in_words(question)} {_HOW}")
            + own
        ]
    elif question.mulligans_best and question.plays_auto:
        said = "the best where that and the best play are quick to find, and else one that auto learns."
    elif question.mulligans_best:
        aim = "this goal by the last turn" if question.measure is None else "the total of this measure"
        said = f"the best for {aim}, knowing only what a player would."
    else:
        action = "redraw the hand while" if mechanism == "redraw" else "throw back a card if"
        said = f"{action} {question.mulligan.strip()}."
    if goes_under and not never and not question.mulligans_best:
        under = _in_order(question.bottom, "any card at random") if question.bottom else "what the goal needs least"
        return [f"{label}: {said}", f"Under the deck goes {under}."]
    return [f"{label}: {said}" + (" The bottom rules have no effect." if question.bottom else "")]


def play_in_words(question: Question, label: str = "Play", beside: Sequence[Question] = (), aim: str = "") -> list[str]:
    idle = " The take and discard rules have no effect." if question.take or question.discard else ""
    if question.play is None:
        rules = [question.given, *(each.asked for each in (question, *beside))]
        return [*_without_play(set().union(*map(words_used, rules)), idle)]
    if question.plays_best:
        return [f"{label}: the best for this question, knowing the counts everywhere but never the deck's order.{idle}"]
    if question.plays_auto:
        own = {"Take": question.take, "Discard": question.discard}
        first = [f"{name}: {_in_order(rules, 'its own choice')}." for name, rules in own.items() if rules]
        return [
            f"{label}: auto, which sees no card before a player would. {aim or _aim_in_words(question)} {_HOW}",
            *first,
        ]
    return [
        f"{label}: the first that is possible of {'; '.join(map(str.strip, question.play)) or 'no rules'}.",
        *([f"Take: {_in_order(question.take, 'any card at random')}."] if question.take else []),
        *([f"Discard: {_in_order(question.discard, 'any card at random')}."] if question.discard else []),
    ]


def _aim_in_words(question: Question) -> str:
    if question.measure is not None:
        aim = "the highest total"
    elif question.soonest:
        aim = "meeting the goal as soon as it can"
    elif words_used(question.goal) == {"won"} and not question.start:
        aim = f"winning by turn {question.turns}, and as early as it can"
    else:
        aim = f"meeting the goal by turn {question.turns}, and sooner where that costs next to nothing"
    also = ", and with less weight at making the condition hold" if question.given and question.plays_auto else ""
    return f"It aims at {aim}{also}."


def _goal_in_words(question: Question, must_last: bool) -> str:
    asked, first = question.asked.strip(), question.first_turn
    if question.measure is not None:
        return f"Measure: {asked}, read at the end of each turn from turn {first}. The total is the sum of the means."
    if must_last:
        return f"Goal: {asked}. It can stop holding, so a game counts only if it holds on the last turn."
    return f"Goal: {asked}, asked on each turn from turn {first}. Once met, it stays met."


def _conditions(question: Question, seats: Sequence[Seat]) -> Iterator[str]:
    if question.given is not None:
        yield f"Condition: only games count in which {question.given.strip()} holds on the last turn."
    if question.coin and "second" in seats:
        yield "Coin: the second seat stops one turn earlier."


def _without_play(words: set[str], idle: str) -> Iterator[str]:
    if "drawn" in words:
        yield "drawn counts only the cards that the turns draw, and none of the hand that they begin with."
    if "can_pay" in words:
        yield "can_pay counts every source in hand, whatever the order and timing of playing it."
    if "can_cast" in words:
        yield "can_cast plays the sources perfectly, knowing the draws, so its odds are an upper bound."
        yield f"No other card effects are played, and nothing is discarded.{idle}"
    else:
        yield f"Card effects are not played, and nothing leaves the hand.{idle}"


def _spent_cards(deck: Deck, ruleset: Ruleset, question: Question) -> Iterator[str]:
    """Name the cards that do not stay in play, since `has` and `count` lose sight of one when it is played."""
    game = GameCards(deck, ruleset, question)
    homes = {position: game.cards[game.home(position)] for position in sorted(game.spent)}
    held = {position: card for position, card in homes.items() if card.count or card.zone == COMMANDER}
    ordinary = {card.name for position, card in held.items() if not game.mode(position)}
    modes = [f"{quoted(card.name)} as {game.mode(at)}" for at, card in held.items() if card.name not in ordinary]
    if names := [*map(quoted, sorted(ordinary)), *modes]:
        yield f"Spent when played, so counted by played but no longer by has or count: {listing(names, _MOST_NAMED)}."
    if game.start and (cast := [quoted(game.cards[position].name) for position in game.start.casts]):
        yield f"So these, which the start names as played, are in the graveyard: {count_names(cast)}."


def restricted_in_words(deck: Deck) -> Iterator[str]:
    """Name the cards whose mana pays only for some spells, since a cost alone does not tell which spell it is."""
    played = as_played(deck)
    cards = played.in_game
    if names := [quoted(card.name) for card in cards if any(_is_restricted(step) for step in card.effects.steps())]:
        lead = "Mana that pays only for some spells counts for can_cast of a card's name, but not of a cost"
        yield f"{lead}: {listing(names, _MOST_NAMED)}."


def _is_restricted(step: Step) -> bool:
    return step.verb == "add" and step.selector is not None


def readings_in_words(deck: Deck) -> Iterator[str]:
    """Say what the readings of the cards' text take for granted."""
    if granted := taken_for_granted(deck):
        yield " ".join(["Where a card's text asks:", *granted])


def _matches(deck: Deck, ruleset: Ruleset, questions: Sequence[Question]) -> Iterator[str]:
    """Say how many cards each word matches. Fewer than the user thinks is the commonest reason for a surprise."""
    if counts := {word: n for each in questions for word, n in cards_matching(deck, ruleset, each).items()}:
        each = [f'"{word}" {copies} card{"" if copies == 1 else "s"}' for word, copies in counts.items()]
        yield f"Matches: {'; '.join(each[:_MOST_WORDS])}{'; and more' * (len(each) > _MOST_WORDS)}."


def _start_in_words(ruleset: Ruleset, question: Question, start: StartingPoint, seats: Sequence[Seat]) -> str:
    known = [
        f"{_PLACES[place].capitalize()}: "
        f"{', then '.join(names) if place == 'top' else count_names(map(quoted, names))}."
        for place, names in start.places.items()
        if names
    ]
    prizes = ruleset.prizes if start.prizes is None else start.prizes
    rest = f"All other cards are shuffled{f', and {prizes} of them are prizes' if prizes else ''}."
    numbers = {} if question.play is None else {"Ink": start.ink, "Life": start.life}
    given = [f"{name}: {number}." for name, number in numbers.items() if number is not None]
    idle = ["The mulligan has no effect."] if question.mulligan is not None else []
    lead = f"Start: turn {start.turn} of {ruleset.name}, after its draw."
    draws = _draws(ruleset, seats if start.turn == 0 else ())
    empty = [] if start.hand else ["The hand is empty."]
    assumed = ruleset.assumed(question.play is not None, start)
    return " ".join([lead, *empty, *known, rest, *given, *idle, *draws, *assumed])


def _opening(deck: Deck, ruleset: Ruleset, seats: Sequence[Seat]) -> Iterator[str]:
    rules = ruleset.mulligan
    until = f", dealt again until {ruleset.redeal_until}" if ruleset.redeal_until else ""
    yield f"A first hand of {_by_seat([ruleset.hand[seat] for seat in seats])}{until}."
    if deck.starts_in_hand:
        yield f"It always holds {listing(deck.starts_in_hand)}."
    if rules.mechanism in ("swap", "redraw"):
        times = _by_seat([rules.times[seat] for seat in seats])
        yield f"Up to {times} {rules.mechanism}{'' if times == '1' else 's'}."
    yield from _redraws(ruleset, seats)
    oddities = {
        f"At most {rules.most} cards are replaced, the leftmost that the rule throws back.": rules.most is not None,
        "Cards thrown back go under the deck.": rules.goes_under,
        "A redraw cannot bring back the cards of the old hand.": rules.sets_aside,
        "The name offered is barred, not the one thrown back.": rules.bars == "offered",
        "Draws come from a full deck, as if no card were in hand.": rules.draws_from == "full_deck",
        f"Then {ruleset.prizes} prizes leave the deck.": ruleset.prizes,
    }
    yield from (sentence for sentence, applies in oddities.items() if applies)


def _redraws(ruleset: Ruleset, seats: Sequence[Seat]) -> Iterator[str]:
    rules, redraws = ruleset.mulligan, max((ruleset.redraws(seat) for seat in seats), key=len)
    if redraws and rules.hands:
        yield f"Redraws deal {', then '.join(str(cards) for cards, _ in redraws)} cards."
    if redraws and rules.guarantee:
        counts = " or ".join(", ".join(map(str, rules.guarantee.counts)).rsplit(", ", 1))
        yield f'A redrawn hand has {counts} cards tagged "{rules.guarantee.tag}", each count as likely as another.'
    if any(under for _, under in redraws):
        after = {0: "", 1: " after the first"}.get(rules.free, f" after the first {rules.free}")
        yield f"Each redraw{after} puts one more card under the deck."


def _draws(ruleset: Ruleset, seats: Sequence[Seat]) -> Iterator[str]:
    if ruleset.draws_up_to:
        yield f"Each turn draws until the hand has {ruleset.draws_up_to} cards."
    elif ruleset.draws != 1:
        yield f"Each turn draws {ruleset.draws} cards."
    skipping = [seat for seat in seats if not any(ruleset.draws_by_turn(seat, 1))]
    if skipping:
        yield "Neither seat draws on turn 1." if skipping[1:] else f"The {skipping[0]} seat draws no card on turn 1."


def _in_order(rules: Sequence[str], otherwise: str) -> str:
    choosing = takewhile(lambda rule: rule != "True", map(str.strip, rules))
    return "".join(f"a card with {rule}, else " for rule in choosing) + otherwise


def _by_seat(numbers: list[int]) -> str:
    return str(numbers[0]) if len(set(numbers)) == 1 else f"{numbers[0]} (first seat) or {numbers[1]} (second)"
