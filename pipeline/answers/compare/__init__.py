"""Set lists against each other: what differs between them, and what that is worth."""

from pipeline.answers.compare.changes import CountChange, are_near, changes
from pipeline.answers.compare.common_words import roles_in, with_shared_names
from pipeline.answers.compare.paired import ListScore, Paired, paired_scores

__all__ = [
    "CountChange",
    "ListScore",
    "Paired",
    "are_near",
    "changes",
    "paired_scores",
    "roles_in",
    "with_shared_names",
]
