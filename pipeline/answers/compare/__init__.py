"""Set lists against each other: what differs between them, and what that is worth."""

from pipeline.answers.compare.changes import Change, are_near, changes
from pipeline.answers.compare.common_words import knowing_each_other, roles_in
from pipeline.answers.compare.paired import ListScore, Paired, paired_scores

__all__ = ["Change", "ListScore", "Paired", "are_near", "changes", "knowing_each_other", "paired_scores", "roles_in"]
