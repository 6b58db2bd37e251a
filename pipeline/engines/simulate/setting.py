"""Set the table: turn a Scenario, and perhaps a Policy, into what the kernel reads."""

from itertools import accumulate
from typing import Any

import numpy as np

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.code import Code
from pipeline.engines.simulate.layout import LANES, MECHANISMS
from pipeline.engines.simulate.plays import search_fields
from pipeline.engines.simulate.table import Table, empty_rows, numbers, salts
from pipeline.rules.scenario import Redraw, Scenario, Swap
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule


def set_table(scenario: Scenario, policy: Policy | None, logging: bool = False) -> Table:
    heights = _heights(scenario, policy)
    starts = dict(zip(heights, accumulate(heights.values(), initial=0), strict=False))
    rows = empty_rows(sum(heights.values()))
    rows[starts["lane"]] = np.arange(LANES)
    code = Code(starts)
    return Table(
        **_game_fields(scenario),
        **_question_fields(scenario, code),
        **search_fields(scenario, code),
        code=numbers(code.words),
        rows=rows,
        **{name: rows[start:] for name, start in starts.items()},
        **_policy_fields(policy, _view_rows(scenario, heights, starts)),
        listed=numbers([0] * LANES),
        random=empty_rows(2, np.int64),
        tally=numbers([0] * (1 + len(scenario.turns))),
        fault=numbers([0]),
        logging=logging,
        logged=numbers([0]),
        log=empty_rows(3 * _most_events(scenario) * logging),
    )


def _rule(scenario: Scenario) -> Rule:
    return scenario.mulligan.rule if scenario.mulligan else NEVER


def _swap(scenario: Scenario) -> Swap:
    return scenario.mulligan if isinstance(scenario.mulligan, Swap) else Swap(NEVER, False, 0, False)


def _redraw(scenario: Scenario) -> Redraw:
    return scenario.mulligan if isinstance(scenario.mulligan, Redraw) else Redraw(NEVER, False, ())


def _most_events(scenario: Scenario) -> int:
    """A deal and its mulligan log at most three events a card, and one more; a swap or a turn logs two."""
    deals = (3 * scenario.most_dealt + 1) * (1 + len(scenario.redraws))
    return deals + 2 * (_swap(scenario).times + scenario.last_turn + 2) + scenario.deal.prizes


def _heights(scenario: Scenario, policy: Policy | None) -> dict[str, int]:
    rules = [
        scenario.deal.redeal_until,
        _rule(scenario),
        scenario.query.given,
        *_redraw(scenario).bottom,
        *scenario.query.goals,
    ]
    return {
        **dict.fromkeys(
            ["hand", "deck", "card", "kept", "prized", "offer", "untouched", "opening"], len(scenario.kinds)
        ),
        **dict.fromkeys(["slots", "holder", "spare", "first"], scenario.deal.hand),
        "step": max(len(rule.steps) for rule in [*rules, *(cast.payable for cast in scenario.query.casts)]),
        "cast": len(scenario.query.casts),
        "under": scenario.most_under,
        "action": policy.actions.shape[1] if policy else 0,
        "arrived": scenario.last_turn + 1 if scenario.query.casts else 0,
        **dict.fromkeys(["mulligans", "swaps_taken", "scratch", "lane"], 1),
    }


def _game_fields(scenario: Scenario) -> dict[str, Any]:
    return {
        "kinds": len(scenario.kinds),
        "size": scenario.size,
        "counts": numbers(scenario.counts),
        "copies": numbers([kind.copies for kind in scenario.kinds]),
        "guaranteed": numbers([kind.guaranteed for kind in scenario.kinds]),
        "hand_size": scenario.deal.hand,
        "mechanism": MECHANISMS.index(type(scenario.mulligan).__name__.lower()) if scenario.mulligan else 0,
        "swaps": _swap(scenario).times,
        "bars_offered": _swap(scenario).bars_offered,
        "redraws": len(scenario.redraws),
        "redraw_cards": numbers([redraw.cards for redraw in scenario.redraws]),
        "redraw_under": numbers([redraw.under for redraw in scenario.redraws]),
        "quotas": len(_redraw(scenario).guaranteed_counts),
        "quota": numbers(_redraw(scenario).guaranteed_counts),
        "most_under": scenario.most_under,
        "prizes": scenario.deal.prizes,
        "first_draws": scenario.deal.draws_by(1),
        "draws_from_full_deck": scenario.deal.draws_from_full_deck,
        "can_run_out": scenario.can_run_out,
    }


def _question_fields(scenario: Scenario, code: Code) -> dict[str, Any]:
    bottom = [*_redraw(scenario).bottom, ALWAYS]
    return {
        "redeal_until": code.rule(scenario.deal.redeal_until),
        "mulligan": code.rule(_rule(scenario)),
        "mulligan_reads_hand": _rule(scenario).uses("hand"),
        "mulligan_reads_kept": _rule(scenario).uses("kept"),
        "bottom_rules": len(bottom),
        "bottom": numbers([*map(code.rule, bottom)]),
        "given": code.rule(scenario.query.given),
        "first_turn": scenario.turns[0],
        "last_turn": scenario.last_turn,
        "goals": numbers([*map(code.rule, scenario.query.goals)]),
        "goal_reads_card": any(goal.uses("card") for goal in scenario.query.goals),
    }


def _view_rows(scenario: Scenario, heights: dict[str, int], starts: dict[str, int]) -> list[int]:
    """The rows that hold a view, in the order that Policy states."""
    swapping = ["swaps_taken", "slots", "holder", "spare", "first", "untouched"]
    names = swapping if isinstance(scenario.mulligan, Swap) else ["mulligans", "hand"]
    return [starts[name] + row for name in names for row in range(heights[name])]


def _policy_fields(policy: Policy | None, view_rows: list[int]) -> dict[str, Any]:
    """An open-addressed table, at most a quarter full. Keys are odd, so 0 marks an empty entry."""
    policy = policy or Policy(np.zeros((0, 0), np.int16), np.zeros((0, 0), np.int16))
    (views, width), view_salts = policy.views.shape, salts(policy.views.shape[1])
    bits = max((4 * views).bit_length(), min(12, (32 * views + 1).bit_length()))
    keys = (policy.views @ view_salts) | 1
    homes = (keys.view(np.uint64) >> np.uint64(64 - bits)).astype(np.int64)
    order = np.argsort(homes)
    # In order of their homes, each key takes its home or the entry after the key before it.
    entries = np.maximum.accumulate(homes[order] - np.arange(views)) + np.arange(views)
    table_keys = np.zeros(2**bits + views + 1, np.int64)
    actions = np.full((len(table_keys), policy.actions.shape[1]), NO_CARD, np.int64)
    table_keys[entries], actions[entries] = keys[order], policy.actions[order]
    return {
        "view_width": width,
        "view_rows": numbers(view_rows),
        "view_salts": view_salts,
        "view_key": empty_rows(1, np.int64),
        "policy_bits": bits,
        "policy_keys": table_keys,
        "action_width": actions.shape[1],
        "policy_actions": actions,
    }
