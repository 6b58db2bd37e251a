"""The lines on setting up as Pokemon does: forced re-deals, the card that must start, a Supporter, and prizes."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, line_of, rounded
from pipeline.answers.check.roles import one_of_each_count
from pipeline.answers.check.subject import Subject
from pipeline.cards.roles.role import DRAW_SUPPORTER, MAIN_ATTACKER
from pipeline.language.names import fold, quote
from pipeline.rules.ruleset import SEATS

_MOST_STARTS = 8  # with more, those of the fewest copies share a line
_SUPPORTER = "supporter"


def start_lines(subject: Subject) -> Iterator[Line]:
    ruleset = subject.ruleset
    tag = fold(ruleset.play.active or "")
    if ruleset.redeal_until and ruleset.mulligan.mechanism == "none":
        yield line_of("Mulligans", "mulligan", "A mulligan", 0, goal="redeals >= 1")
        yield line_of("Mulligans", "mulligans", "Two or more", 0, goal="redeals >= 2")
    elif ruleset.redeal_until:
        yield replace(line_of("First hand", "redeal", "A forced re-deal", 0, goal="redeals >= 1"), brief=False)
    if not (tag and subject.can_count(tag)):
        return
    count, word = f"count({quote(tag)})", tag.capitalize()
    yield line_of("Start", "lone", f"A lone {word}", 0, goal=f"{count} == 1")
    in_hand = line_of("Start", "first_hand", f"{word} cards in the first hand", 0, measure=count)
    yield replace(in_hand, brief=False, curve=f"{word} cards")
    basics = [card for card in subject.drawn if tag in card.tags and subject.is_alone(card)]
    basics = sorted(basics, key=lambda card: -card.count) if basics[1:] else []
    for card in basics:
        goal = f"has({quote(card.name)}) and count({quote(card.name)}) == {count}"
        line = line_of("Start", "forced_start", f"Forced to start {card.name} ({card.count})", 0, goal=goal)
        alike = tuple(each.name for each in basics if each.count == card.count)
        if len(basics) > _MOST_STARTS and card.count == basics[-1].count and alike[1:]:
            shared = replace(line, label=f"Forced to start a given {card.count}-of", cards=alike)
            line = shared if card.name == alike[0] else replace(line, brief=False)
        yield line


def supporter_lines(subject: Subject) -> Iterator[Line]:
    """Yield the lines on a draw Supporter, or on any Supporter if the deck's only search."""
    role = subject.roles.get(DRAW_SUPPORTER)
    others = subject.tagged(_SUPPORTER) if subject.ruleset.play.bench and subject.can_count(_SUPPORTER) else {}
    if not (role or others):
        return
    word, names, copies = (
        (role.word, role.names, role.copies) if role else (_SUPPORTER, (*others,), sum(others.values()))
    )
    line = line_of("Supporter", "supporter", "", 4, goal=f"has({quote(word)})", **subject.mulligan.keys)
    for turn in (1, 2):
        label = f"A {'draw ' * bool(role)}Supporter ({copies}) by turn {turn}"
        yield replace(line, label=label, turn=turn, cards=names, curve=word)


def prize_lines(subject: Subject) -> Iterator[Line]:
    """Yield the lines on prizes: for the main attacker, and then for a card of each number of copies."""
    if not (prizes := subject.ruleset.prizes):
        return
    if attacker := subject.roles.get(MAIN_ATTACKER):
        copies, prized = attacker.copies, f"prized({quote(MAIN_ATTACKER)})"
        for least in dict.fromkeys((1, min(2, copies))):
            label = {1: "The one attacker", 2: "Both attackers"}.get(copies, "") * (least == copies)
            label = label or f"{'One' if least == 1 else 'Two'} or more of the {copies} attackers"
            line = line_of("Prizes", "attacker_prized", label, 0, goal=f"{prized} >= {least}")
            yield replace(line, cards=attacker.names)
    for card in one_of_each_count(subject):
        copies, prized = card.count, f"prized({quote(card.name)})"
        if copies > 1:
            some = line_of("Prizes", "some_prized", f"Any of a {copies}-of", 0, goal=f"{prized} >= 1")
            yield replace(some, cards=(card.name,), brief=not attacker)
        if copies <= prizes:
            label = {1: "A 1-of", 2: "Both of a 2-of"}.get(copies, f"All of a {copies}-of")
            every = line_of("Prizes", "all_prized", label, 0, goal=f"{prized} >= {copies}")
            yield replace(every, cards=(card.name,), brief=copies <= 2 and not (attacker and attacker.copies == copies))


def setup_verdict(found: Findings) -> Iterator[str]:
    mulligan, lone = found.line_of("mulligan"), found.line_of("lone")
    if mulligan and lone:
        tag = found.ruleset.play.active or ""
        copies, word = sum(found.subject.tagged(fold(tag)).values()), tag.capitalize()
        yield (
            f"With {copies} {word}{'s' * (copies > 1)}, it mulligans in {rounded(mulligan.figure)} of games, "
            f"and starts with a lone {word} in {rounded(lone.figure)}."
        )
    elif mulligan:
        yield f"It mulligans in {rounded(mulligan.figure)} of games."
    if supporters := found.lines_of("supporter"):
        limits = [limit for limit in found.ruleset.play.limits if fold(limit.tag) == _SUPPORTER]
        turns = [1 + any(not limit.by_turn(seat, 1)[1] for limit in limits) for seat in SEATS]
        first, second = (
            rounded(supporters[turn - 1].values.get(seat, supporters[turn - 1].figure))
            for seat, turn in zip(SEATS, turns, strict=True)
        )
        which = "draw " * (DRAW_SUPPORTER in found.subject.roles)
        yield (
            f"A {which}Supporter is drawn in time in {first} of games going first (turn {turns[0]}), "
            f"and {second} going second (turn {turns[1]})."
        )
