"""A check in sentences: what it comes to, what it lacks, and what it takes for granted."""

from collections.abc import Iterator

from pipeline.answers.assumptions import deck_in_words, readings_in_words, restricted_in_words
from pipeline.answers.check import Findings
from pipeline.answers.check.lines import Line, is_simulated, takes_a_mulligan
from pipeline.answers.check.questions import COLOURS, CURVE, LEADER, MULLIGANS, TURNS_LATE
from pipeline.answers.figures import SIMULATED, counted
from pipeline.answers.naming import quoted
from pipeline.answers.sources import judge_colours
from pipeline.cards.blanks import is_blank
from pipeline.cards.games import GAMES
from pipeline.cards.missing import blanks_in_words, how_to_tag, lacking, quoted_names
from pipeline.cards.text import as_played
from pipeline.errors import listing
from pipeline.language.names import fold
from pipeline.rules.faces import never_played
from pipeline.rules.question import AUTO
from pipeline.rules.ruleset import resource_tag


def verdict_of(found: Findings) -> Iterator[str]:
    """In the first seat."""
    for name in dict.fromkeys(line.cards[0] for line in found.lines if line.section == LEADER):
        lines = [line for line in found.lines if line.section == LEADER and line.cards[0] == name]
        on_curve = lines[-1 - TURNS_LATE]
        seat = "" if on_curve.is_either_seat else " going first"
        share = f"{'at least ' * found.unread.only_helps}{on_curve.figure}"
        yield f"{name} is cast on curve{seat}, by turn {on_curve.turn}, in {share} of games."
    yield from judge_colours(found.deck, found.ruleset).verdict
    yield from found.unread.headline("played figures")


def cards_of(line: Line, most: int = 2) -> str:
    rest = line.cards[most:]
    return "; ".join(line.cards[:most]) + (f" and {len(rest)} more" if rest else "")


def missing_from(found: Findings) -> Iterator[str]:
    """What would give more lines."""
    deck, ruleset = found.deck, found.ruleset
    yield from (f"The cards were not played. {fault}" for fault in found.faults)
    drawn = [card for card in deck.cards if card.count]
    tag, game = resource_tag(ruleset), GAMES.get(deck.game or "")
    yield from blanks_in_words(deck)
    if unknown := [card for card in drawn if card.lacks and not is_blank(card) and (game or ruleset.payment)]:
        lack = f"There is no card data for {quoted_names(unknown, 3)}" if deck.data_tags else "There is no card data"
        remedy = f'Run "{game.update_command}"' if game else "Give a CSV of card data"
        yield f"{lack}, so {_left_out(found)}. {remedy}{', or give each a line in a deck file' * bool(deck.data_tags)}."
    elif tag and not any(tag in (*card.tags, fold(card.name)) for card in drawn):
        yield f'No card is tagged "{tag}", so some lines are left out. {how_to_tag(deck, tag)}'
    elif ruleset.pays_with_sources and not any(card.provides for card in drawn):
        yield 'No card provides anything, so nothing is paid. Give the sources a key "provides" in a deck file.'
    elif ruleset.payment and not any(card.cost for card in (*drawn, *deck.commanders)):
        yield 'No card has a cost, so there is no curve. Give each a key such as "cost: 3" in a deck file.'


def _left_out(found: Findings) -> str:
    """For lack of card data."""
    deck, ruleset, tag = found.deck, found.ruleset, resource_tag(found.ruleset)
    if not found.lines:
        return "not even the first hand can be dealt"
    unknown = {
        f"{tag} cards": tag and lacking(deck, "tags"),
        "kinds of card": not ruleset.payment and lacking(deck, "tags"),
        "costs": ruleset.payment and lacking(deck, "provides" if ruleset.pays_with_sources else "cost"),
    }
    if unknown["costs"] and all(card.possible_costs for card in lacking(deck, "cost")):
        return "lines on the costs that it may have are left out"
    subjects = " and ".join(subject for subject, lacks in unknown.items() if lacks)
    return f"lines on {subjects} are left out" if subjects else "no effect of theirs is played"


def assumed_by(found: Findings) -> list[str]:
    deck, ruleset = found.deck, found.ruleset
    said = [f"{deck_in_words(deck, ruleset)} Ruleset: {ruleset.name}.", *ruleset.assumptions]
    if unplayed := ruleset.assumed_of_play(playing=False):
        said += ["With nothing played:", *unplayed]
    return [" ".join(said), *_of_mulligans(found), *_of_lines(found)] if found.lines else [said[0]]


def assumed_in_play(found: Findings, most_named: int | None = None) -> list[str]:
    """These stand beside the played lines."""
    if not any(line.played for line in found.lines):
        return []
    deck, ruleset = found.deck, found.ruleset
    lead = "Play: auto, trained for each line's goal; good, but not proved the best."
    costless = [card.name for card in never_played(as_played(deck), ruleset) if not is_blank(card)]
    idle = [f"Never played, for lack of a cost: {listing(costless, 8)}."] if costless else []
    names = listing((quoted(card.name) for card in found.unread), most_named or len(found.unread))
    unread = [f"Not read in full, the likeliest to matter first: {names}."] if names else []
    read = [*unread, *readings_in_words(deck), *restricted_in_words(deck)]
    return [" ".join([lead, *ruleset.assumed_of_play(playing=True)]), *read, *idle]


def _of_mulligans(found: Findings) -> Iterator[str]:
    taking = [line for line in found.lines if takes_a_mulligan(line)]
    if not taking:
        if found.ruleset.mulligan.mechanism != "none":
            yield "No mulligan is taken."
        return
    places = dict.fromkeys("played lines" if line.played else f'"{MULLIGANS}"' for line in taking)
    lead = f"A mulligan is taken only in {' and '.join(places)}"
    [rule] = {line.question.mulligan for line in taking}
    if rule == AUTO:
        yield f"{lead}: auto's for each line's goal, so no one player gets all those odds."
    else:
        yield f"{lead}: redraw while {rule}."


def _of_lines(found: Findings) -> Iterator[str]:
    if any(line.section in (COLOURS, CURVE) for line in found.lines):
        yield "On curve is turn N for a cost of N, whether or not you hold the card. Unplayed, all sources seen count."
    if any(is_simulated(value) for line in found.lines for value in line.values.values()):
        games = counted(found.trials, "game")
        yield f"{SIMULATED} marks a figure simulated from {games}, with its 95% interval. The rest are exact."
    else:
        yield "All figures are exact."
