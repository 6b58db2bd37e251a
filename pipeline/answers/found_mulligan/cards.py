"""A rule for single cards, under `replace` and `swap`: keep so many copies of each piece, and throw back the rest."""

from collections.abc import Iterator, Mapping
from itertools import product

from pipeline.answers.auto.phrases import NO, YES, all_of, any_of, at_least, unless
from pipeline.answers.found_mulligan.pieces import Pieces
from pipeline.answers.found_mulligan.trials import Rules, Trials

Numbers = Mapping[str, int]

_MOST_ROUNDS = 2
_MOST_TOGETHER = 4  # limits to try, from none kept, on the cards of all ways while no way is nearly complete


def card_rules(trials: Trials, pieces: Pieces, auto: Rules) -> Rules:
    """One of the rule's numbers is changed at a time."""
    focus = len(pieces.gaps) if pieces.ways[1:] else 0
    options = {"together": 1 + _MOST_TOGETHER * bool(focus), "others": 3, "focus": focus + 1, "auto": 2}
    chosen = {"focus": focus}
    for number, sort in enumerate(pieces.sorts):
        options[f"copies {number}"] = min(sort[0].need + 2, pieces.copies(sort[0].cards)) + 1
        chosen[f"copies {number}"] = sort[0].need
    chosen = dict.fromkeys(options, 0) | chosen
    for _, key in product(range(_MOST_ROUNDS), options):
        changed = [chosen, *(chosen | {key: number} for number in range(options[key]))]
        tried = [_written(pieces, auto, each) for each in changed]
        chosen = changed[tried.index(trials.best(tried))]
    return _written(pieces, auto, chosen)


def _written(pieces: Pieces, auto: Rules, numbers: Numbers) -> Rules:
    thrown = any_of(_reasons(pieces, numbers))
    return Rules(f"({thrown}) and ({auto.mulligan})" if numbers["auto"] else thrown)


def _reasons(pieces: Pieces, numbers: Numbers) -> Iterator[str]:
    """To throw a card back."""
    limits = [(piece, numbers[f"copies {number}"]) for number, sort in enumerate(pieces.sorts) for piece in sort]
    kept = any_of(all_of(pieces.word("card", p), f"{pieces.word('kept', p)} < {most}") for p, most in limits if most)
    # A card that is of no use is still worth keeping if its replacement could do harm.
    ready = pieces.any_within(0) if pieces.ways else all_of(*(pieces.holds(piece, piece.need) for piece, _ in limits))
    yield all_of(unless(kept), [YES, f"not ({ready})", NO][numbers["others"]])
    if numbers["others"] and (avoided := [piece for piece in pieces.every if not piece.wanted]):
        yield all_of(pieces.word("card", *avoided), unless(kept))
    yield from map(pieces.lags, pieces.gaps[: numbers["focus"]])
    if numbers["together"]:
        enough = at_least(pieces.word("kept", *pieces.of_ways), numbers["together"] - 1)
        yield all_of(pieces.word("card", *pieces.of_ways), enough, f"not ({pieces.any_within(pieces.gaps[-1])})")
