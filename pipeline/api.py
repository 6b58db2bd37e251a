"""The two public functions that wrap the service: `ask` and `run_sweep`. The others are the service's own."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from pipeline.arguments import one_of, wrong_type
from pipeline.cards.deck import Deck
from pipeline.service import Watch, sweeps
from pipeline.service.inputs import NameOrPath, Texts
from pipeline.service.odds import Measure, Odds, odds
from pipeline.service.sweep_results import require_every_deck

if TYPE_CHECKING:
    from distributed import Client


@overload
def ask(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    measure: str,
    **keys: Any,
) -> Measure: ...
@overload
def ask(
    deck: Deck | NameOrPath, ruleset: NameOrPath | None = None, question: NameOrPath | None = None, **keys: Any
) -> Odds: ...
def ask(  # type: ignore[misc]
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    goal: str | None = None,
    turns: int | None = None,
    mulligan: str | None = None,
    bottom: Texts | None = None,
    given: str | None = None,
    from_turn: int | None = None,
    coin: bool | None = None,
    seat: Literal["first", "second", "random"] = "first",
    engine: Literal["auto", "exact", "simulate"] = "auto",
    trials: int | None = None,
    seed: int = 0,
    config_dir: NameOrPath | None = None,
    measure: str | None = None,
    start: Mapping[str, Any] | None = None,
    play: Texts | None = None,
    take: Texts | None = None,
    discard: Texts | None = None,
    soonest: bool | None = None,
    effort: float | None = None,
    ceiling: bool = False,
    within: float | None = None,
    watch: Watch | None = None,
    size: int | None = None,
    set_aside: Texts = (),
    cards: NameOrPath | None = None,
    swap: Texts = (),
    tags: Mapping[str, Texts] | Texts | None = None,
) -> Odds | Measure:
    """Return the odds of one goal, or the distribution of one measure, for one seat.

    Give a saved `question`, its keys (`goal`, `turns`, `mulligan` and so on), or both: a key that is given replaces the
    saved one. The result is an `Odds` for a goal, and a `Measure` for a measure. The arguments mean what they do for
    `odds`, which also takes several goals, both seats, and ranges of copies.
    """
    for name, rule in [("goal", goal), ("measure", measure)]:
        if not isinstance(rule, str | None):
            raise wrong_type(rule, name, "one rule as text; odds takes several")
    [result] = odds(
        deck, ruleset, question, goal=goal, measure=measure, turns=turns, mulligan=mulligan, bottom=bottom, given=given,
        from_turn=from_turn, coin=coin, start=start, play=play, take=take, discard=discard, engine=engine,
        seat=one_of(seat, "seat", ("first", "second", "random")), trials=trials, seed=seed, within=within,
        compare=False, watch=watch, config_dir=config_dir, size=size, set_aside=set_aside, cards=cards,
        soonest=soonest, effort=effort, ceiling=ceiling, swap=swap, tags=tags,
    ).results  # fmt: skip
    assert isinstance(result, Odds | Measure)
    return result


def run_sweep(
    overrides: Sequence[str] = (),
    *,
    out: NameOrPath | None = None,
    config_dir: NameOrPath | None = None,
    cards: NameOrPath | None = None,
    client: "Client | None" = None,
    report: bool = True,
    watch: Watch | None = None,
) -> Path:
    """Run an experiment, write its report, and return the folder of its results.

    Work that is stored in that folder already is not done again. `overrides` are Hydra overrides, such as
    "trials=[1000]". `out` names the folder, `config_dir` holds your own named files, and `cards` is card data to use in
    place of the downloaded data. A dask `client` does the work if one is given, and is left open. With `report=False`
    no page is written. If a list had to be left out, the others are stored and reported, and then `RunError` names it.
    """
    done = sweeps.run_sweep(overrides, out=out, config_dir=config_dir, cards=cards, client=client, watch=watch)
    (sweeps.write_report if report else sweeps.read_answers)(done.folder, watch=watch).require_agreement()
    require_every_deck(done.left_out, done.folder)
    return done.folder
