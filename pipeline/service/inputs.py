"""Check a caller's arguments, and turn them into a deck, a ruleset and questions."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, TypedDict, cast

from pipeline.answers.tune.limits import most_copies
from pipeline.arguments import name_or_path, one_of, optional_path, texts, whole_number, whole_numbers, wrong_type
from pipeline.cards.deck import MOST_CARDS, Deck
from pipeline.cards.guess import likely_rulesets, unsure_ruleset
from pipeline.cards.load import load_deck
from pipeline.cards.source import DeckSource, open_source
from pipeline.cards.swaps import outside_colour_identity, swaps_in_words
from pipeline.cards.tagging import read_tags
from pipeline.errors import InputError, listing
from pipeline.files.yaml_text import parse_yaml
from pipeline.notes import Note, collecting, inform, silenced, warn
from pipeline.progress import Watch, watching
from pipeline.rules.mulligans import with_named_mulligan
from pipeline.rules.question import MOST_TURNS, Question, StartingPoint, load_question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat, load_ruleset, under_ruleset
from pipeline.service.typed_cards import TypedCards

NameOrPath = str | Path
Texts = str | Sequence[str]
Seats = Literal["first", "second", "both"]

TURNS = 10
TURNS_AFTER_START = 5
MOST_GOALS = 12


class DeckOptions(TypedDict, total=False):
    size: int | None  # pad with blanks up to this
    set_aside: Texts  # cards that are never drawn
    swap: Texts  # each is "3 Card Out=3 Card In"
    tags: Mapping[str, Texts] | Texts | None  # cards by tag, or texts such as "starter=Ash,Sage"
    cards: NameOrPath | None  # card data to use instead of the downloaded data
    config_dir: NameOrPath | None  # the user's own named files


class QuestionOptions(DeckOptions, total=False):
    """The keys of a question. Each replaces that of a saved question, unless it is None."""

    goal: Texts | None
    measure: Texts | None
    turns: int | None
    mulligan: str | None
    bottom: Texts | None
    given: str | None
    from_turn: int | None
    coin: bool | None
    start: Mapping[str, Any] | str | None  # as text, it is YAML
    play: Texts | None
    take: Texts | None
    discard: Texts | None
    soonest: bool | None
    effort: float | None


@contextmanager
def request(deck: object, watch: Watch | None, options: Mapping[str, Any], known: type) -> Iterator[list[Note]]:
    """Wrap one call of the service: check its option names, attach its watch, and yield the list of its notes.

    `known` is the TypedDict that lists the options.
    """
    for name in options:
        one_of(name, "argument", known.__annotations__)
    if not isinstance(watch, Watch | None):
        raise wrong_type(watch, "watch", "a Watch")
    with watching(watch), collecting(deck.notes if isinstance(deck, Deck) else ()) as notes:
        yield notes


def read_deck(source: NameOrPath | DeckSource, ruleset: Ruleset | None, options: DeckOptions) -> Deck:
    size = options.get("size")
    return load_deck(
        source if isinstance(source, DeckSource) else name_or_path(source, "deck"),
        game=None if ruleset is None else ruleset.game or "",
        cards=optional_path(options.get("cards"), "cards"),
        config_dir=config_dir_of(options),
        size=None if size is None else whole_number(size, "size"),
        set_aside=texts(options.get("set_aside"), "set_aside"),
        swap=texts(options.get("swap"), "swap"),
        tags=read_tags(options.get("tags")),
    )


def read_ruleset(source: NameOrPath, options: DeckOptions) -> Ruleset:
    return load_ruleset(name_or_path(source, "ruleset"), config_dir_of(options))


def deck_and_ruleset(
    source: Deck | NameOrPath, ruleset: NameOrPath | None, options: DeckOptions
) -> tuple[Deck, Ruleset]:
    deck, rules = deck_and_any_ruleset(source, ruleset, options)
    if rules is None:
        raise unsure_ruleset(deck, deck.name, "ruleset", ["ruleset"])
    return deck, rules


def deck_and_any_ruleset(
    source: Deck | NameOrPath, ruleset: NameOrPath | None, options: DeckOptions
) -> tuple[Deck, Ruleset | None]:
    """Return the deck and its ruleset: the named one, or else the one that the list surely tells, or else None."""
    rules = None if ruleset is None else read_ruleset(ruleset, options)
    if rules is None and options.get("swap") and not isinstance(source, Deck):
        opened = open_source(name_or_path(source, "deck"), config_dir_of(options))
        with silenced():  # the list as it was tells the format, since a swap may leave it a card short
            listed = read_deck(opened, None, cast(DeckOptions, {**options, "swap": (), "tags": None}))
        source = read_deck(opened, None, options)
    else:
        source = listed = _loaded(source, rules, options)
    if rules is None and (guess := likely_rulesets(listed)).sure:
        others = f", such as {' or '.join(guess.names[1:])}," if guess.names[1:] else ""
        inform(f"The ruleset is {guess.names[0]}, as {guess.why}. Name another{others} if that is wrong.", "ruleset")
        rules = read_ruleset(guess.names[0], options)
    return source if rules is None else _checked_under(rules, source), rules


def deck_under(source: Deck | NameOrPath | DeckSource, ruleset: Ruleset, options: DeckOptions) -> Deck:
    return _checked_under(ruleset, _loaded(source, ruleset, options))


def _loaded(source: Deck | NameOrPath | DeckSource, ruleset: Ruleset | None, options: DeckOptions) -> Deck:
    if not isinstance(source, Deck):
        return read_deck(source, ruleset, options)
    if late := [name for name in ("size", "set_aside", "swap", "tags", "cards") if options.get(name)]:
        cause = f"The deck is loaded already, so {late[0]} has no effect."
        raise InputError(cause, "Give it to load_deck.", field=late[0])
    return source


def _checked_under(ruleset: Ruleset, deck: Deck) -> Deck:
    """Return the deck under the ruleset, and warn if a swap has made it illegal."""
    for card in deck.cards if swaps_in_words(deck) else ():
        listed = sum(printing.copies for printing in card.printings)
        most = most_copies(replace(card, count=listed), deck, ruleset)
        if most and card.count > most:
            warn(f"With the swap there are {card.count} {card.name}, and {ruleset.name} allows {most}.")
    if swaps_in_words(deck) and (names := outside_colour_identity(deck)):
        warn(f"With the swap the deck is not legal. Outside its commander's colour identity: {listing(names, 4)}.")
    return under_ruleset(deck, ruleset)


def source_word(deck: Deck | NameOrPath) -> str:
    """Return the word that names this deck on the command line, which is "-" for one without a name or a file."""
    return "-" if isinstance(deck, Deck) or "\n" in str(deck) else str(deck)


def config_dir_of(options: DeckOptions) -> Path | None:
    return optional_path(options.get("config_dir"), "config_dir")


def seats_of(seat: Any) -> tuple[Seat, ...]:
    chosen = one_of(seat, "seat", [*SEATS, "both"])
    return tuple(each for each in SEATS if chosen in (each, "both"))


def typed_copies(text: str) -> list[int]:
    """Parse counts that are written as 8..12, as 1,2,4, or as a mix of both."""
    return [copies for part in text.split(",") for copies in whole_numbers(part, MOST_CARDS, "a count")]


def read_questions(
    deck: Deck, saved: NameOrPath | None, options: QuestionOptions, solving: bool = False
) -> list[Question]:
    """Return a question for each goal or measure, with a note for each key that has no effect.

    `solving` says that the caller looks for the best choices, as advice and tuning do.
    """
    first, *_ = questions = merged_questions(deck, saved, options)
    has_no_turn, is_best = saved is None and options.get("turns") is None, first.mulligans_best or first.plays_best
    if has_no_turn and first.has_auto and not (solving or is_best or first.measure) and options.get("soonest") is None:
        first, *_ = questions = [each.changed(soonest=True) for each in questions]
    if has_no_turn and (solving or is_best or (first.plays_auto and not first.soonest) or first.given is not None):
        warn(f"This answer depends on the last turn, which is {first.turns} by default. Set it with turns.", "turns")
    numbers = {key: first.start and getattr(first.start, key) is not None for key in ("ink", "life")}
    of_play = {"take": first.take, "discard": first.discard, **numbers}
    if first.play is None and (idle := [key for key, given in of_play.items() if given]):
        inform(f"Without play, {' and '.join(idle)} {'have' if idle[1:] else 'has'} no effect.", "play")
    idle = ["soonest"] * first.soonest + ["effort"] * (first.effort != 1)
    if idle and not (first.has_auto or first.mulligans_best or solving):
        inform(f"Without auto, {' and '.join(idle)} {'have' if idle[1:] else 'has'} no effect.", *idle)
    return questions


def merged_questions(deck: Deck, saved: NameOrPath | None, options: QuestionOptions) -> list[Question]:
    """Return a question for each goal or measure, with the given keys in place of the saved ones. Make no notes."""
    keys: dict[str, Any] = {
        key: value for key, value in options.items() if key in Question.model_fields and value is not None
    }
    asked = [{key: rule} for key in ("goal", "measure") for rule in _each_once(keys.pop(key, None), key)]
    _check_asked(asked, saved)
    base = {} if saved is None else load_question(name_or_path(saved, "question"), config_dir_of(options)).model_dump()
    for key in keys.keys() & {"turns", "from_turn"}:
        keys[key] = whole_number(keys[key], key, least=-(key == "from_turn"))
    if "start" in keys:
        keys["start"] = _start(deck, keys["start"], base.get("start"))
    if "turns" not in base | keys:
        keys["turns"] = min(max(TURNS, keys["start"].turn + TURNS_AFTER_START if "start" in keys else 0), MOST_TURNS)
    unasked = {"goal": None, "measure": None} if asked else {}
    questions = [Question.check(base | unasked | keys | each, "question") for each in asked or [{}]]
    return [with_named_mulligan(each, config_dir_of(options)) for each in questions]


def _each_once(rules: Any, key: str) -> list[str]:
    return list({rule.strip(): rule for rule in texts(rules, key)}.values())


def _check_asked(asked: list[dict[str, str]], saved: NameOrPath | None) -> None:
    if not asked and saved is None:
        remedy = 'Give a goal such as has("Fireball"), a measure, or a saved question.'
        raise InputError("There is no question.", remedy, field="goal", options=["goal", "measure", "question"])
    if len({key for each in asked for key in each}) > 1:
        raise InputError("Both a goal and a measure are given.", "Ask them one after the other.", field="measure")
    if len(asked) > MOST_GOALS:
        raise InputError(f"{len(asked)} goals is past the limit of {MOST_GOALS}.", "Ask fewer at once.", field="goal")


def _start(deck: Deck, keys: Any, saved: Mapping[str, Any] | None) -> StartingPoint:
    """Return the mid-game start, with the given keys in place of the saved ones and short card names completed."""
    keys = parse_yaml(keys, "start") if isinstance(keys, str) else keys
    if not isinstance(keys, Mapping):
        raise wrong_type(keys, "start", 'a mapping, such as {"turn": 4, "hand": ["Imp"]}')
    if "turn" not in keys and saved is None:
        raise InputError("The start has no turn.", "Say which turn it is now.", field="start", options=["start"])
    given = {"gone" if key == "graveyard" else key for key in keys}
    kept = {key: value for key, value in (saved or {}).items() if key not in given}
    try:
        start = StartingPoint.check({**kept, **keys}, "start")
    except InputError as error:
        error.field = "start"  # The keys inside a start are not arguments of the call.
        raise
    typed = TypedCards(deck, "start")
    whole = {key: tuple(typed.names(names)) for key, names in start.places.items() if key in given}
    return start.model_copy(update=whole)
