"""deckodds app: serve the app on loopback, and open its page."""

import argparse
import logging
import os
import webbrowser
from contextlib import suppress
from threading import Thread

from pipeline.app.server import PORT, listen, server_of
from pipeline.service import whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", metavar="N", help=f"default: {PORT}, or any free one if that is taken; 0: any")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    with listen(None if args.port is None else whole_number(args.port, "port", 0, 2**16 - 1)) as listener:
        server, address = server_of(listener), f"http://127.0.0.1:{listener.getsockname()[1]}/"
        logging.getLogger("pipeline").setLevel(logging.ERROR)  # the page shows the notes
        print(f"The app is at {address}\nCtrl-C stops it.", flush=True)
        if not args.no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()  # a text browser would block
        with suppress(KeyboardInterrupt):  # Ctrl-C is the usual way to end this command.
            server.run([listener])
    if server.workers.running:
        # A compile cannot be cancelled, and LLVM aborts if the usual exit clears its data while it works.
        os._exit(0)
