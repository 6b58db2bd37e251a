"""The command. It hears Ctrl-C from its first line, before anything slow is imported."""

import signal
import sys


def main() -> int:
    heard = False

    def interrupt(*_: object) -> None:
        nonlocal heard
        heard = True
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        from pipeline.cli import main as command

        return command.main()
    except BaseException as error:
        # A library that is interrupted while it loads may raise an error of its own in place of KeyboardInterrupt.
        if not (heard or isinstance(error, KeyboardInterrupt)):
            raise
        print("deckodds: interrupted", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
