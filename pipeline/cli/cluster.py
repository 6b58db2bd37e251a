"""deckodds cluster: a scheduler and workers on loopback, to try cluster=remote."""

import argparse
from contextlib import suppress
from time import sleep

from pipeline.cli.signals import orderly_interruption
from pipeline.service import sweeps


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--workers", metavar="N", help="worker processes (default: one for each core)")
    parser.add_argument("--port", default=8786, help="the scheduler's port (default: 8786; 0: any free one)")


def run(args: argparse.Namespace) -> None:
    with orderly_interruption(), sweeps.local_cluster(args.workers, args.port) as address:
        _serve(address)


def _serve(address: str) -> None:
    """Wait for Ctrl-C, which is how this command is meant to end, and so is no failure."""
    with suppress(KeyboardInterrupt):
        print("The cluster is running; Ctrl-C stops it. In another terminal:\n")
        print(f"  deckodds sweep cluster=remote cluster.address={address}", flush=True)
        while True:
            sleep(1)
