"""deckodds: the odds of opening hands, mulligans and draws. What `__all__` names is kept working for good.

>>> deck = load_deck("coronet_combo")
>>> odds = ask(deck, "gods_unchained", goal='has("key")', mulligan='not card("key")', turns=1, seat="second")
>>> odds.engine, round(odds.probability, 4)
('exact', 0.7443)
"""

# Each function imports what it needs when called, so that every command starts quickly.
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pipeline.answers.odds import Odds
from pipeline.cards.deck import Deck
from pipeline.errors import InputError, RunError

if TYPE_CHECKING:
    import polars
    from distributed import Client

__all__ = ["Deck", "InputError", "Odds", "RunError", "ask", "load_deck", "run_sweep", "scan_results"]


def load_deck(
    source: str | Path,
    ruleset: str | Path | None = None,
    *,
    size: int | None = None,
    set_aside: Sequence[str] = (),
    cards: str | Path | None = None,
    config_dir: str | Path | None = None,
) -> Deck:
    """Read a deck from a name, a path, a deck code or a pasted list. The ruleset says whose card data to use."""
    from pipeline.cards import load
    from pipeline.rules.ruleset import load_ruleset

    folder = _path(config_dir)
    game = None if ruleset is None else load_ruleset(ruleset, folder).game
    size = None if size is None else _whole(size, "size")
    return load.load_deck(source, game=game, cards=_path(cards), config_dir=folder, size=size, set_aside=set_aside)


def ask(
    deck: Deck | str | Path,
    ruleset: str | Path,
    question: str | Path | None = None,
    *,
    goal: str | None = None,
    turns: int | None = None,
    mulligan: str | None = None,
    bottom: Sequence[str] | None = None,
    given: str | None = None,
    from_turn: int | None = None,
    coin: bool | None = None,
    seat: Literal["first", "second"] = "first",
    engine: Literal["auto", "exact", "simulate"] = "auto",
    trials: int = 1_000_000,
    seed: int = 0,
    config_dir: str | Path | None = None,
) -> Odds:
    """The odds of a goal for one seat. Give a saved question, its keys, or both: a key replaces the saved one."""
    from pipeline.answers.asking import answer
    from pipeline.answers.prepare import warn_of_size
    from pipeline.rules.question import Question, load_question
    from pipeline.rules.ruleset import load_ruleset

    folder = _path(config_dir)
    offered = {"goal": goal, "turns": turns, "mulligan": mulligan, "bottom": bottom, "given": given}
    every = offered | {"from_turn": from_turn, "coin": coin}
    keys = {key: value for key, value in every.items() if value is not None}
    asked = Question.check(keys, "question") if question is None else load_question(question, folder).changed(**keys)
    rules = load_ruleset(ruleset, folder)
    cards = deck if isinstance(deck, Deck) else load_deck(deck, ruleset, config_dir=folder)
    odds = answer(cards, rules, asked, seat, engine, _whole(trials, "trials"), _whole(seed, "seed"))
    warn_of_size(cards, rules)
    return odds


def run_sweep(
    overrides: Sequence[str] = (),
    *,
    out: str | Path | None = None,
    config_dir: str | Path | None = None,
    cards: str | Path | None = None,
    client: "Client | None" = None,
    report: bool = True,
) -> Path:
    """Do what is missing of an experiment, and give its folder. `overrides` are Hydra's; a `client` is left open."""
    from pipeline import sweep
    from pipeline.report import read_findings, write_report

    folder = sweep.run_sweep(overrides, config_dir=config_dir, out=out, cards=cards, client=client).folder
    (write_report if report else read_findings)(folder).require_agreement()
    return folder


def scan_results(folder: str | Path, table: Literal["trials", "exact"] = "trials") -> "polars.LazyFrame":
    """The current grid's simulated or exact rows, with the names of their deck, ruleset, question and seat."""
    from pipeline.store import Results

    return Results(Path(folder)).scan(table)


def _whole(number: float, name: str) -> int:
    """Scripts also pass 1e6, and numpy's integers."""
    if not hasattr(number, "__float__") or number % 1:
        raise InputError(f"{name} is {number!r}. Give a whole number.")
    return int(number)


def _path(place: str | Path | None) -> Path | None:
    return None if place is None else Path(place)
