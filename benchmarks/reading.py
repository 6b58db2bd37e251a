"""How much of real Magic lists is read, and whether every card of the data can be played."""

from collections.abc import Iterator, Sequence

from benchmarks.every_card import play_every_card
from benchmarks.magic_lists import COMMANDER, PRECONS, SIXTY, Listed, card_data, lists_by_sort
from benchmarks.options import Options
from benchmarks.table import Row, skipped
from pipeline.answers.unread import share_read

_LEAST_SHARE = {SIXTY: 0.95, COMMANDER: 0.90, PRECONS: 0.85}


def measure(options: Options) -> Iterator[Row]:
    if not options.cards:
        yield skipped("Magic's cards, read and played", "--cards FILE")
        return
    with card_data(options.cards) as index:
        if not options.lists:
            yield skipped("Copies read in real lists", "--lists FOLDER")
        for sort, lists in lists_by_sort(options.lists).items():
            yield from _shares(sort, lists)
        yield from play_every_card(index, options.most)


def _shares(sort: str, lists: Sequence[Listed]) -> Iterator[Row]:
    shares = [share_read(each.deck) for each in lists]
    if None in shares:
        raise SystemExit(f"The card data has no card of {lists[shares.index(None)].path}. Give Magic's card data.")
    known = [each for each in shares if each]
    share, least = sum(each.copies for each in known) / sum(each.of for each in known), _LEAST_SHARE[sort]
    measured = f"{share:.1%}; lists from {min(e.share for e in known):.0%} to {max(e.share for e in known):.0%}"
    yield Row(f"Copies read whole or plain, {len(lists)} {sort}", measured, f"{least:.0%}", share >= least)
    in_full, half = sum(each.share == 1 for each in known), len(lists) // 2
    has_target = sort == SIXTY
    yield Row("  lists read in full", str(in_full), str(half) * has_target, in_full >= half if has_target else None)
