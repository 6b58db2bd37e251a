"""The one table that `make bench` prints."""

from typing import NamedTuple


class Row(NamedTuple):
    name: str
    measured: str
    target: str = ""
    met: bool | None = None


def show(row: Row) -> None:
    verdict = {None: "", True: "met", False: "MISSED"}[row.met]
    print(f"{row.name:<58}  {row.measured:<44}  {row.target:<22}  {verdict}".rstrip(), flush=True)
