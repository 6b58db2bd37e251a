"""What a check lacks, and what it takes for granted, in sentences."""

from collections.abc import Iterator

from pipeline.answers.assumptions import deck_in_words, readings_in_words, restricted_in_words
from pipeline.answers.check.curve import curve_assumptions
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import is_simulated
from pipeline.answers.figures import SIMULATED, counted
from pipeline.answers.naming import quoted
from pipeline.cards.blanks import is_blank
from pipeline.cards.games import GAMES
from pipeline.cards.missing import blanks_in_words, how_to_tag, lacking, quoted_names
from pipeline.cards.roles import Role, may_be_role
from pipeline.cards.roles.role import BRICK, EXTENDER, HAND_TRAP, KEY_CARD, MAIN_ATTACKER, STARTER
from pipeline.cards.text import as_played
from pipeline.errors import listing
from pipeline.language.names import fold
from pipeline.rules.faces import never_played
from pipeline.rules.ruleset import resource_tag

_OF_A_HAND = (STARTER, EXTENDER, HAND_TRAP, BRICK)  # the roles whose cards no line has room to name


def missing_from(found: Findings) -> Iterator[str]:
    """Yield sentences on the lines that are left out, and on what would give them."""
    deck, ruleset = found.deck, found.ruleset
    yield from found.faults
    drawn = [card for card in deck.cards if card.count]
    tag, game = resource_tag(ruleset), GAMES.get(deck.game or "")
    counted_as = tag or ruleset.play.active
    for sentence in blanks_in_words(deck):
        yield sentence + f' A blank never counts as "{counted_as}".' * bool(counted_as)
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
    elif missing := [w for w in (STARTER, MAIN_ATTACKER) if may_be_role(deck, w) and w not in found.subject.roles]:
        yield f'No card was found to be a {missing[0]}, so some lines are left out. Give cards the tag "{missing[0]}".'
    if found.ruleset.pays_with_sources and found.subject.can_pay:
        yield from found.colours.left_out


def _left_out(found: Findings) -> str:
    """Return a clause on what is left out for lack of card data."""
    deck, ruleset, tag = found.deck, found.ruleset, resource_tag(found.ruleset)
    if not found.lines:
        return "not even the first hand can be dealt"
    unknown = {
        f"{tag} cards": tag and lacking(deck, "tags"),
        "roles": not ruleset.payment and lacking(deck, "tags"),
        "costs": ruleset.payment and lacking(deck, "provides" if ruleset.pays_with_sources else "cost"),
    }
    if unknown["costs"] and all(card.possible_costs for card in lacking(deck, "cost")):
        return "lines on the costs that it may have are left out"
    subjects = " and ".join(subject for subject, lacks in unknown.items() if lacks)
    return f"lines on {subjects} are left out" if subjects else "no effect of theirs is played"


def proposals(found: Findings) -> list[Role]:
    """Return the roles on the page whose cards the program chose, by signs that can mislead."""
    roles = found.subject.roles if found.lines else {}
    key_cards = [KEY_CARD] * any(line.brief for line in found.lines_of("key_card"))
    return [roles[w] for w in (*_OF_A_HAND, MAIN_ATTACKER, *key_cards) if w in roles and roles[w].is_proposed]


def roles_in_words(found: Findings) -> Iterator[str]:
    """Name every card of the roles that a hand is counted by."""
    for role in (found.subject.roles[word] for word in _OF_A_HAND if word in found.subject.roles and found.lines):
        cards = "; ".join(f"{card.count} {card.name}" for card in role.cards if card.count)
        yield f"{'Proposed' if role.is_proposed else 'Your'} {role.word}s ({role.copies}): {cards}."


def assumed_in_brief(found: Findings) -> list[str]:
    """Return what one screen must say for its figures to be read rightly."""
    deck, ruleset = found.deck, found.ruleset
    said = [f"{deck.size} cards{f', {deck.blanks} of them blanks,' * bool(deck.blanks)} under {ruleset.name}."]
    if not found.lines:
        return said
    said += [*_of_mulligans(found), *curve_assumptions(found)]
    if found.line_of("with_hand_trap"):
        said.append("A hand trap counts only in the first hand, since the second seat's draw comes too late for it.")
    if (powered := found.line_of("powered")) and powered.curve == "Powered":
        said.append("Powered is with the Energy for its dearest attack.")
    if powered and (bench := ruleset.play.bench) and bench.first_attack.first > 1:
        said.append("Going first, it may be powered on turn 1 but cannot attack.")
    if any(line.brief and line.key in ("cost", "key_card", "forced_start", "supporter") for line in found.lines):
        said.append("A number in brackets is copies.")
    if any(line.played for line in found.lines):
        said.append("Play is against no opponent, and good but not the best.")
    if found.aim and found.aim.passed_over and found.line_of("spent") and ruleset.aims[0].question == "win":
        winning = found.aim.passed_over[0]
        why = "too much text was not read." if winning.is_for_unread_text else winning.why  # the verdict names it
        said.append(f"No winning turn is given: {why}")
    return [" ".join([*said, _of_figures(found)])]


def assumed_by(found: Findings) -> list[str]:
    deck, ruleset = found.deck, found.ruleset
    said = [f"{deck_in_words(deck, ruleset)} Ruleset: {ruleset.name}.", *ruleset.assumptions]
    if not found.lines:
        return said[:1]
    if unplayed := ruleset.assumed_of_play(playing=False):
        said += ["With nothing played:", *unplayed]
    mulligans = list(_of_mulligans(found))
    if rule := found.subject.mulligan.keys.get("mulligan"):
        mulligans.insert(1, f"As a rule, it throws back where {rule}.")
    roles = [
        f'A card has the role "{word}" if it {role.meaning}.'
        for word, role in found.subject.roles.items()
        if role.meaning
    ]
    parts = [said, mulligans, found.colours.assumptions, list(curve_assumptions(found)), roles, [_of_figures(found)]]
    return [" ".join(part) for part in parts if part]


def assumed_in_play(found: Findings) -> list[str]:
    """Return the assumptions that stand beside the played lines."""
    if not any(line.played for line in found.lines):
        return []
    deck, ruleset = found.deck, found.ruleset
    lead = "Play: auto, trained for each line's goal; good, but not proved the best."
    costless = [card.name for card in never_played(as_played(deck), ruleset) if not is_blank(card)]
    idle = [f"Never played, for lack of a cost: {listing(costless, 8)}."] if costless else []
    names = listing((quoted(card.name) for card in found.unread), len(found.unread))
    unread = [f"Not read in full, the likeliest to matter first: {names}."] if names else []
    read = [*unread, *readings_in_words(deck), *restricted_in_words(deck)]
    aim = [" ".join([f"Its aim is {found.aim.words}.", *map(str, found.aim.passed_over)])] if found.aim else []
    return [*aim, " ".join([lead, *ruleset.assumed_of_play(playing=True)]), *read, *idle]


def _of_mulligans(found: Findings) -> Iterator[str]:
    if words := found.subject.mulligan.words:
        yield words
    if any(line.question.mulligans_auto for line in found.lines):
        yield f"Towards {'a win' if found.line_of('won') else 'the aim'}, the pilot chooses its own mulligans."


def _of_figures(found: Findings) -> str:
    if not (trials := [line.trials for line in found.lines if any(map(is_simulated, line.values.values()))]):
        return "All figures are exact."
    games = f"{min(trials):,} to " * (min(trials) < max(trials)) + counted(max(trials), "game")
    return f"Figures with {SIMULATED} are from {games}, with 95% intervals; the rest are exact."
