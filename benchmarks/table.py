"""The one table that `make bench` prints."""

from typing import NamedTuple


class Row(NamedTuple):
    name: str
    measured: str
    target: str = ""
    met: bool | None = None  # None if the row has no target, or if its verdict is in doubt
    note: str = ""


def skipped(what: str, lacking: str) -> Row:
    return Row(what, f"skipped: give {lacking}")


def show(row: Row) -> None:
    verdict = {None: "", True: "met", False: "MISSED"}[row.met]
    line = f"{row.name:<58}  {row.measured:<44}  {row.target:<22}  {verdict:<6}  {row.note}"
    print(line.rstrip(), flush=True)
