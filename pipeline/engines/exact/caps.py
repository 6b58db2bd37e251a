"""How far a count has to be followed. Past its cap, no rule can tell one more card from none."""

from pipeline.rules.thresholds import Threshold, span

UNCAPPED = 2**40


def cap_of(step: Threshold) -> int:
    """The weighted count of the hand, signs aside, from which this step's verdict no longer changes."""
    signs = {term.weight > 0 for term in step.terms if term.source == "hand"}
    low, high = span(term for term in step.terms if term.source != "hand")
    if len(signs) > 1:
        return UNCAPPED
    return max(0, step.need - low if True in signs else high - step.need + 1)
