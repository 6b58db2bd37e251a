"""deckodds cluster: a scheduler and workers on loopback, to try cluster=remote."""

import argparse
from contextlib import suppress
from time import sleep

from pipeline.cli.signals import orderly_interruption
from pipeline.errors import InputError
from pipeline.sweep.config import MOST_WORKERS
from pipeline.sweep.local import local_cluster


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, metavar="N", help="worker processes (default: one for each core)")
    parser.add_argument("--port", type=int, default=8786, help="the scheduler's port (default: 8786; 0: any free one)")


def run(args: argparse.Namespace) -> None:
    if args.workers is not None and not 1 <= args.workers <= MOST_WORKERS:
        raise InputError(f"--workers {args.workers}: give a number from 1 to the limit of {MOST_WORKERS}.")
    if not 0 <= args.port < 2**16:
        raise InputError(f"--port {args.port}: give a number from 0 to 65535.")
    with orderly_interruption(), local_cluster(args.workers, processes=True, port=args.port) as cluster:
        _serve(cluster.scheduler_address)


def _serve(address: str) -> None:
    """Ctrl-C is how this command is meant to end, so it is no failure."""
    with suppress(KeyboardInterrupt):
        print("The cluster is running; Ctrl-C stops it. In another terminal:\n")
        print(f"  deckodds sweep cluster=remote cluster.address={address}", flush=True)
        while True:
            sleep(1)
