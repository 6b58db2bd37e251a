"""deckodds sweep: run an experiment's grid, then write its report."""

import argparse
import logging
from pathlib import Path

from pipeline.answers.figures import counted
from pipeline.cli.progress import ProgressDisplay, duration
from pipeline.cli.signals import orderly_interruption
from pipeline.sweep.plan import plan_sweep
from pipeline.sweep.run import Sweep, run_sweep

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "overrides", nargs="*", metavar="KEY=VALUE", help="Hydra overrides: experiment=magic_lands 'trials=[1e3,1e6]'"
    )
    parser.add_argument(
        "--config-dir", type=Path, metavar="DIR", help="your own experiment/, deck/, question/ and ruleset/ folders"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="the results folder (default: results/EXPERIMENT)")
    parser.add_argument("--cards", type=Path, metavar="FILE", help="card data to use instead of the downloaded data")
    parser.add_argument("--no-report", action="store_true", help="print the answers, but write no report")
    parser.add_argument("--dry-run", action="store_true", help="show the grid, what is done and the time it will take")


def run(args: argparse.Namespace) -> None:
    if args.dry_run:
        from pipeline.cli.dry_run import print_plan

        print_plan(plan_sweep(args.overrides, args.config_dir, args.out, args.cards))
        return
    with orderly_interruption():
        with ProgressDisplay() as display:
            sweep = run_sweep(
                args.overrides, config_dir=args.config_dir, out=args.out, cards=args.cards, progress=display
            )
        log.info(_summary(sweep))
        _show(sweep.folder, with_report=not args.no_report)


def _summary(sweep: Sweep) -> str:
    if not sweep.games and not sweep.solves:
        return f"Nothing to do: {sweep.folder} already holds the whole grid."
    if not sweep.games:
        return f"Ran the exact engine on {counted(sweep.solves, 'scenario')}; the sweep took {duration(sweep.seconds)}."
    before = f" Earlier runs had dealt {counted(sweep.games_before, 'game')}." if sweep.games_before else ""
    return f"Dealt {counted(sweep.games, 'game')}; the sweep took {duration(sweep.seconds)}.{before}"


def _show(folder: Path, *, with_report: bool) -> None:
    from pipeline.cli.report import print_answers, print_report

    if with_report:
        from pipeline.report import write_report

        print_report(write_report(folder))
    else:
        print_answers(folder)
