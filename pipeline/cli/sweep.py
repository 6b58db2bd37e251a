"""deckodds sweep: run an experiment's grid, then write its report. A dry run only says what that would take."""

import argparse
import sys
from pathlib import Path

from pipeline.cli.report import print_answers
from pipeline.cli.signals import orderly_interruption
from pipeline.cli.sweep_progress import ProgressDisplay, duration
from pipeline.cli.tables import print_tables
from pipeline.service import Watch, sweeps
from pipeline.service.result import counted
from pipeline.service.sweep_results import SweepPlan, SweepRun, require_every_deck


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "overrides",
        nargs="*",
        metavar="KEY=VALUE",
        help="Hydra overrides: experiment=magic_lands, or 'decks=[my/lists]' 'questions=[win]'",
    )
    parser.add_argument(
        "--config-dir", type=Path, metavar="DIR", help="your own experiment/, deck/, question/ and ruleset/ folders"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="the results folder (default: results/EXPERIMENT)")
    parser.add_argument("--cards", type=Path, metavar="FILE", help="card data to use instead of the downloaded data")
    parser.add_argument("--no-report", action="store_true", help="print the answers, but write no report")
    parser.add_argument("--dry-run", action="store_true", help="show the grid, what is done and the time it will take")


def run(args: argparse.Namespace) -> None:
    places = {"out": args.out, "config_dir": args.config_dir, "cards": args.cards}
    with ProgressDisplay() as display, orderly_interruption(watch := Watch(display)):
        if args.dry_run:
            _print_plan(plan := sweeps.plan_sweep(args.overrides, **places, watch=watch))
            require_every_deck(plan.left_out)
            return
        sweep = sweeps.run_sweep(args.overrides, **places, watch=watch)
        print(_summary(sweep), file=sys.stderr)
        print_answers((sweeps.read_answers if args.no_report else sweeps.write_report)(sweep.folder, watch=watch))
        require_every_deck(sweep.left_out)


def _summary(sweep: SweepRun) -> str:
    if not sweep.games and not sweep.solves:
        return f"Nothing to do: {sweep.folder} already holds the whole grid."
    if not sweep.games:
        return f"Ran the exact engine on {counted(sweep.solves, 'scenario')}; the sweep took {duration(sweep.seconds)}."
    before = f" Earlier runs had dealt {counted(sweep.games_before, 'game')}." if sweep.games_before else ""
    trained = f", by {counted(sweep.pilots, 'new pilot')}" if sweep.pilots else ""
    return f"Dealt {counted(sweep.games, 'game')}{trained}; the sweep took {duration(sweep.seconds)}.{before}"


def _print_plan(plan: SweepPlan) -> None:
    print_tables(plan.tables())
    games, left = plan.distinct * plan.games_each, plan.games_to_do
    distinct = f" ({plan.distinct:,} distinct)" if plan.distinct < len(plan.scenarios) else ""
    cells = f" x {counted(len(plan.trials), 'trial count')} x {counted(plan.iterations, 'iteration')}"
    print(f"\nGrid:   {counted(len(plan.scenarios), 'scenario')}{distinct}{cells if games else ', exact only'}")
    print(f"Games:  {games:,}, of which {games - left:,} are done and {left:,} are to do")
    print(f"Exact:  {counted(plan.solves_to_do, 'scenario')} to solve")
    if plan.pilots_to_do:
        print(f"Pilots: {plan.pilots_to_do:,} to train")
    print(f"Folder: {plan.folder}")
    print(f"Time:   {_time(plan)}")


def _time(plan: SweepPlan) -> str:
    if not plan.games_to_do and not plan.solves_to_do:
        return "none; there is nothing to do"
    if plan.cores is None:
        return f"about {duration(plan.seconds)} on one core like this one; divide by the cluster's cores"
    return f"about {duration(plan.seconds)} on {counted(plan.cores, 'core')}, besides start-up and the report"
