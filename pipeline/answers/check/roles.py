"""The lines on having a card of some sort in time: a role, one of the user's tags, a key card, or any 3-of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.answers.check.lines import Line, line_of
from pipeline.answers.check.subject import Subject
from pipeline.cards.deck import Card
from pipeline.cards.roles.role import DRAW, KEY_CARD, RAMP, REMOVAL, TUTOR
from pipeline.language.names import quote
from pipeline.rules.selectors import cost_number

ROLES = "Roles"

_EARLY = 3  # the turn by which a card is early, where cards are paid for
_CHART_TURNS = 6
_FEWEST_TUTORS = 3  # with fewer, nobody counts on one
_MOST_TAGS, _MOST_BRIEF_TAGS, _MOST_KEY_CARDS, _MOST_COUNTS = 12, 3, 4, 4


def role_lines(subject: Subject) -> Iterator[Line]:
    """Yield a line for each role and tag. Untagged roles are on the one screen only where lands make mana."""
    for word in (RAMP, DRAW, REMOVAL, TUTOR):
        if role := subject.roles.get(word):
            is_counted = word != TUTOR or role.copies >= _FEWEST_TUTORS
            line = _of_group(subject, "role", word, role.copies, role.names)
            yield replace(line, brief=role.basis == "tagged" or (subject.ruleset.payment == "mana" and is_counted))
    lands, brief = subject.tagged(subject.resource or "").keys() if subject.has_lands else set(), 0
    for tag in subject.own_tags[:_MOST_TAGS]:
        cards = subject.tagged(tag)
        brief += (is_a_role := not cards.keys() <= lands)  # a tag of lands alone only tells sorts of land apart
        line = _of_group(subject, "tag", tag, sum(cards.values()), [*cards])
        yield replace(line, brief=is_a_role and brief <= _MOST_BRIEF_TAGS)


def key_card_lines(subject: Subject) -> Iterator[Line]:
    """Ask for each key card by the turn that can pay for it. The screen of a deck with lands omits proposed ones."""
    if not (role := subject.roles.get(KEY_CARD)):
        return
    section, is_wanted = "Key cards" + ", proposed" * role.is_proposed, not (role.is_proposed and subject.has_lands)
    for place, card in enumerate(card for card in role.cards if card.count):
        turn = subject.turn_for(cost_number(card.cost, subject.ruleset.payment)) if card.cost else None
        turn = turn or _early(subject)
        line = _drawing(subject, section, "key_card", f"{card.name} ({card.count}) by turn {turn}", card.name, turn)
        line = replace(line, question=line.question.changed(**subject.mulligan_keeping(card.name)))
        yield replace(line, curve=card.name, brief=is_wanted and place < _MOST_KEY_CARDS)
        yield from (replace(dug, brief=False) for dug in _digging(subject, line, card))


def copies_lines(subject: Subject) -> Iterator[Line]:
    turn = _early(subject)
    most = subject.ruleset.copies.most if subject.ruleset.copies else subject.deck.size
    cards = one_of_each_count(subject)
    for card in reversed([card for card in cards if card.count <= most] or ([] if subject.has_lands else cards)):
        line = _drawing(subject, "Draws", "copies", f"A {card.count}-of by turn {turn}", card.name, turn)
        yield (line := replace(line, cards=(card.name,), curve=f"A {card.count}-of"))
        yield from _digging(subject, line, card)


def one_of_each_count(subject: Subject) -> list[Card]:
    """Return a card for each number of copies: if there is one, a card that no re-deal or mulligan counts."""
    cards = [card for card in subject.drawn if card.name not in subject.deck.starts_in_hand and subject.is_alone(card)]
    dealt_by = [subject.ruleset.play.active, subject.resource if subject.has_lands else None]
    cards.sort(key=lambda card: not card.tags.isdisjoint(dealt_by))
    by_count = {card.count: card for card in reversed(cards)}
    return [by_count[count] for count in sorted(by_count)[:_MOST_COUNTS]]


def _of_group(subject: Subject, key: str, word: str, copies: int, names: Sequence[str]) -> Line:
    turn = _early(subject)
    line = _drawing(subject, ROLES, key, f"{copies} {word}: one by turn {turn}", word, turn)
    return replace(line, cards=tuple(names), curve=word)


def _drawing(subject: Subject, section: str, key: str, label: str, word: str, turn: int) -> Line:
    keys = {"goal": f"has({quote(word)})", **subject.mulligan.keys}
    return replace(line_of(section, key, label, max(turn, _CHART_TURNS), **keys), turn=turn)


def _digging(subject: Subject, line: Line, card: Card) -> Iterator[Line]:
    """Yield the line again with all other cards thrown back, if the mulligan returns single cards."""
    if subject.ruleset.mulligan.mechanism in ("swap", "replace"):
        question = line.question.changed(mulligan=f"not card({quote(card.name)})")
        yield replace(line, key="dug", label="The same, throwing back all else", question=question, curve="")


def _early(subject: Subject) -> int:
    return _EARLY if subject.ruleset.payment else 1
