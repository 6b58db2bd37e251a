"""Find which of two lists is better, by how much, and whether that could be luck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Unpack

from pipeline.answers.aims import scale_of
from pipeline.answers.assumptions import assumptions
from pipeline.answers.caveats import caveats, warn_of_question, warn_of_size
from pipeline.answers.compare import Paired, are_near, changes, paired_scores, roles_in, with_shared_names
from pipeline.answers.compare.common_words import fullest
from pipeline.answers.compare.verdict import comparison_in_words, standing_of
from pipeline.answers.evaluate import ENGINES, Engine
from pipeline.answers.piloting.summary import NOT_PROVED
from pipeline.answers.unread import unread_of
from pipeline.arguments import checked_seed, one_of
from pipeline.cards.deck import Deck
from pipeline.cards.missing import quoted_names
from pipeline.engines.exact import OutOfReach
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.notes import warn
from pipeline.progress import Watch
from pipeline.rules.question import AUTO, Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.words import cards_matching
from pipeline.service.compare.result import Comparison
from pipeline.service.compare.two_lists import Pair, in_order, question_for_both, read_lists
from pipeline.service.inputs import NameOrPath, QuestionOptions, Seats, request, seats_of
from pipeline.service.workers import games_to_score, where_to_run
from pipeline.sweep.training import training_on
from pipeline.sweep.tuning import running

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["ENGINES", "Comparison", "compare"]


def compare(
    first: Deck | NameOrPath,
    second: Deck | NameOrPath | None = None,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    seat: Seats = "both",
    engine: Engine = "auto",
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = 1,
    scheduler: "str | Client | None" = None,
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Comparison:
    """Return which of two lists is better, by how much, and whether that could be luck.

    Both are scored on a saved `question` or on its keys, as `odds` takes them, or else on an aim that fits both. `swap`
    changes the second list; with no second list, the first is compared with itself after the swap.

    `trials` is the number of games for each list in each seat. Long work uses `workers` cores (None means all), or a
    dask `scheduler`, given as an address or a Client.
    """
    with request(first, watch, options, QuestionOptions) as notes:
        seats, engine, seed = seats_of(seat), one_of(engine, "engine", ENGINES), checked_seed(seed)
        trials = games_to_score(trials)
        where = where_to_run(workers, scheduler)
        decks, rules = read_lists(first, second, ruleset, options)
        asked, aim, aim_sentences = question_for_both(decks, rules, question, options)
        ordered, near = in_order(decks), are_near(*decks)
        role_sentences = list(_roles_in_words(decks, rules, asked, near))
        with training_on(scheduler if asked.has_auto else None), running(where) as run:
            scores = partial(
                paired_scores, ordered, rules, seats=seats, trials=trials, seed=seed, run=run, one_pilot=False
            )
            try:
                found = scores(asked, engine=engine)
            except OutOfReach as error:
                if error.field != "mulligan" or engine == "exact":
                    raise
                warn(NOT_PROVED)
                found = scores(asked := asked.changed(mulligan=AUTO), engine="simulate")
        known = with_shared_names(decks, rules, asked, near)
        for deck in decks:
            warn_of_size(deck, rules)
            warn_of_question(deck, rules, asked)
        _warn_of_tags(known, rules, asked)
        scale = scale_of(asked, found.must_last)
        standing = standing_of(found, scale, mirrored=ordered[0] is not decks[0])
        unread = [unread_of(deck, rules, [asked]) for deck in known] if asked.play is not None else None
        changed = changes(*decks)
        said = [
            *(aim.sentences if aim else ()),
            *aim_sentences,
            *scale.explained,
            _method_in_words(found, seats),
            *_assumed(known, rules, asked, found, is_aim=bool(aim)),
            *role_sentences,
        ]
        result = Comparison(decks, standing, tuple(changed), scale, found.trials, found.piloting, aim, unread)
        verdict = comparison_in_words(decks, standing, scale, changed, unread, aim)
        return replace(result, verdict=tuple(verdict), assumptions=tuple(dict.fromkeys(said)), notes=tuple(notes))


def _roles_in_words(decks: Pair, ruleset: Ruleset, question: Question, near: bool) -> Iterator[str]:
    """Yield what each role that the question quotes is taken for, and refuse one that no card of either list has."""
    roles = roles_in(decks, ruleset, question, near)
    for word in sorted({word for own in roles for word in own}):
        held = [(deck, own[word]) for deck, own in zip(decks, roles, strict=True) if word in own]
        if held[1:] and not any(role.copies for _, role in held):
            remedy = f'Name the cards that are, as with the tag "{word}=First Card,Second Card".'
            raise InputError(f'No card of either list is a "{word}".', remedy, field="goal", options=["tags"])
        if held[1:] and held[0][1].sentence == held[1][1].sentence:
            yield held[0][1].sentence
        else:
            yield from (f"In {deck.name}, {role.sentence}" for deck, role in held)


def _warn_of_tags(known: Sequence[Deck], ruleset: Ruleset, question: Question) -> None:
    """Warn if a card of both lists has a quoted tag in only one, since that alone makes their scores differ."""
    for word in map(fold, cards_matching(known[0], ruleset, question)):
        for deck, other in (known, reversed(known)):
            tagged = {fold(card.name) for card in other.cards if card.count and word in card.own_tags}
            is_own = any(word in card.tags and card.count for card in deck.cards)
            if not is_own and (bare := [card for card in deck.cards if card.count and fold(card.name) in tagged]):
                which = f'{quoted_names(bare, 3)}, but only {other.name} gives the tag "{word}"'
                warn(f"Both lists hold {which}, so it counts as none in {deck.name}. Tag the cards for both.", "tags")


def _method_in_words(found: Paired, seats: Sequence[Seat]) -> str:
    mean = "the mean of both seats" if seats[1:] else f"for the {seats[0]} seat"
    if not found.trials:
        return f"The figures are exact, and the verdict is {mean}."
    said = f"The verdict is {mean}. In a seat each list played {found.trials:,} games, on the same luck."
    if found.pilot_count <= len(seats):
        return f"{said} Intervals are 95%."
    pilots = f"The lists are unlike, so each had {found.pilot_count} pilots of its own."
    if found.piloting == "shared":
        pilots = f"The same {found.pilot_count} pilots played both, and had learned on a deck with the cards of both."
    return f"{said} {pilots} Intervals are 95%, and cover the luck of training too."


def _assumed(known: Sequence[Deck], ruleset: Ruleset, question: Question, found: Paired, is_aim: bool) -> Iterator[str]:
    """Yield the assumptions: those about a deck once for each list, and the rest once for both.

    An aim has sentences of its own, so under an aim the rules are not repeated.
    """
    seats, lasting = list(found.scenarios[0]), [question.asked] * found.must_last
    cards = fullest(card for deck in known for card in deck.cards)
    leading = fullest(card for deck in known for card in deck.commanders)
    both = replace(known[0], cards=tuple(card for name, card in cards.items() if card.count or name not in leading))
    both = replace(both, commanders=tuple(leading.values()), side=(*both.side, *known[1].commanders))
    own = [assumptions(deck, ruleset, question, *seats, must_last=lasting) for deck in known]
    for said in assumptions(both, ruleset, question, *seats, must_last=lasting):
        label = said.partition(": ")[0]
        each = [next((line for line in lines if line.startswith(f"{label}: ")), "") for lines in own]
        if is_aim and label != "Deck":
            continue
        if label not in ("Deck", "Matches"):
            yield said
        elif each[0] == each[1]:
            yield each[0]
        else:
            yield from (
                f"{label}, {deck.name}{line.removeprefix(label)}" for deck, line in zip(known, each, strict=True)
            )
    yield from (caveat.text for caveat in caveats(known[0], ruleset, question, found.scenarios[0][seats[0]]))
