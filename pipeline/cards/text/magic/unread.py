"""Which lines of a face are named as unread."""

import re

from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.abilities.draft import Draft
from pipeline.language.abilities import Effects


def unread_lines(draft: Draft, effects: Effects, *, acts: bool) -> list[str]:
    """Return the lines that matter and are not modelled, or not in full. More matter on a card that does something."""
    unread = [*draft.inexact, *filter(draft.bears, draft.left)]
    if acts:
        unread += [*filter(lines.repeats, draft.left), *(line for line in draft.lines if _feeds(line, draft, effects))]
    if acts and (found := drawbacks(draft)):
        return [line for line in draft.lines if line in (*unread, *found) or draft.bears(line)]
    return unread


def drawbacks(draft: Draft) -> list[str]:
    """Return the lines that were not understood, without which the rest of the card could be better than it is."""

    def takes_counters(line: str) -> bool:
        is_forced = not lines.activation(line) and re.search(r"\b[Rr]emove\b", line)
        return bool(is_forced) and any(f" {kind} counter" in line for kind in draft.context.counters)

    return [line for line in draft.left if lines.is_drawback(line) or takes_counters(line)]


def _feeds(line: str, draft: Draft, effects: Effects) -> bool:
    """Whether a line is harmless alone, but matters to another ability of this card."""
    if draft.context.counts_tokens and lines.makes_other_tokens(line):
        return True
    if any(trigger.event in ("dies", "leaves") for trigger in effects.triggers):
        return line.startswith("Enchant ") or (line in draft.left and lines.sacrifices(line))
    every = [effects.does, *(use.does for use in effects.uses)]
    taking_back = [steps for steps in every if any((s.verb, s.source) == ("search", "graveyard") for s in steps)]
    if taking_back and line in draft.left and re.match(r"[^:.]*[Dd]iscard[^:.]*:", line):
        return True
    # A real card's target is chosen before its price is paid, so it cannot take that price back.
    return any(steps[0].verb == "discard" for steps in taking_back) and "from your graveyard" in line
