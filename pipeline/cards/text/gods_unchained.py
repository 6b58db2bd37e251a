"""Read Gods Unchained's cards in Hearthstone's words. Foresee, mana locks and the void have clauses of their own."""

import re

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.hearthstone.cards import read_card
from pipeline.cards.text.hearthstone.clauses.costs import DISCOUNT
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, both, of_player, with_selector
from pipeline.cards.text.hearthstone.dialect import Dialect
from pipeline.cards.text.hearthstone.grammar import clause
from pipeline.cards.text.hearthstone.nouns import N, number, selector

_GEM_TURNS = (2, 3, 4, 5, 7, 9, 12, 16)  # on which the ruleset's income rises, as one lock opens on each turn
_UNLOCKED = "opened lock"  # the player's counter of the locks that cards have opened
_KEYWORD = (
    r"Frontline|Backline|Protected|Ward|Flank|Twin strike|Deadly|Confused|Blitz|Godblitz|Leech|Overkill|"
    r"Hidden(?: for \d turn)?|(?:Regen|Armou?r|Spell boost) \+?\d+|Can(?:not|'t) attack"
)
_LAYOUT = (
    (r"</?(?:strong|b|i)>", ""),
    (r"Pick one ?[–—:-]\s*<br>\s*· ?(.+?),? or\s*<br>\s*· ?", r"Pick one - \1; or "),
    (r"\s*<br>\s*", " "),
    (r"(unlocked mana gems)\. Reduce", r"\1, reduce"),
)
_WORDING = (
    (r"^Godblitz\.?$", "Charge"),
    (rf"^(?:{_KEYWORD})\.?$", "Taunt"),
    (r"Roar (?:&|and) afterlife", "Battlecry and Deathrattle"),
    (r"\bRoar\b", "Battlecry"),
    (r"\bAfterlife\b", "Deathrattle"),
    (r"At (?:the )?start of (?:the )?game,? ", "Start of Game: "),
    (r"^Pick one|(?<=: )Pick one", "Choose One"),
    (r"\bcreature", "minion"),
    (r"\brelic", "weapon"),
    (r"remove (\d) durability from this weapon", r"this weapon loses \1 Durability"),
    (r"\bgod power", "Hero Power"),
    (r"\bgod\b", "hero"),
    (r"\bstrength\b", "Attack"),
    (r"^Target (?:an? )?((?:enemy |friendly )?minion)\.", r"Choose a \1."),
    (r"^Target ((?:enemy |friendly )?minion) (?:goes to sleep|becomes hidden for 1 turn)", r"Freeze a \1"),
    (r"^Remove [\w ]+ from target ((?:enemy |friendly )?minion)", r"Freeze a \1"),
    (r"\btarget ((?:enemy |friendly )?minion)", r"a \1"),
    (r"\ba enemy", "an enemy"),
    (r"You and your opponent draw|Both players draw", "Draw"),
    (r"\beach (other )?minion\.", r"all \1minions."),
    (r"refresh (\w+) mana(?: gems?)?", r"refresh \1 Mana Crystals"),
    (
        r"\b(?:that costs?|with (?:a )?(?:mana )?cost(?: of)?|of) (\d+)(?: mana)? or (less|more)",
        r"that costs (\1) or \2",
    ),
    (
        r"Randomly pull (\w+) (\w+) from your deck(?:, each( that costs \(\d+\) or less),)? (?:in)?to your hand",
        r"Draw \1 \2\3",
    ),
    (r"Pull the (highest|lowest)-cost (\w+) from your deck (?:in)?to your hand", r"Draw your \1 Cost \2"),
    (r"(set|reduce) (its|their) (?:mana )?cost (to|by) (\d+)", r"\1 \2 Cost \3 (\4)"),
    (r"Delve (.+?),? and put it into your hand", r"Discover \1"),
    (r"you have (\w+) cards or more in hand", r"you have \1 or more cards in hand"),
    (r"(?<=\w) gets?\b", " gains"),
    (r"with (health|Attack) (\d+) or (less|more)", r"with \2 or \3 \1"),
    (r"with (\d+) (health|Attack) or (less|more)", r"with \1 or \3 \2"),
    (r"if you have (an(?:other)? \w+) in (?:your )?hand", r"if you're holding \1"),
    (r"to each (?:player|hero)'s hand", "to your hand"),
    (
        r"^Pull (?:an|(?:a|two) random) enemy minions? (?:from the board )?(?:in)?to [\w' ]+ (?:hand|deck)",
        "Destroy a random enemy minion",
    ),
    (r"Summon up to", "Summon"),
    (r"Draw a card, add two copies of it to your opponent's deck", "Draw a card"),
    (r" +\.", "."),
)


def _gems(locks: str) -> str:
    """Return the mana gems that are full once so many locks have opened."""
    return "1 + " + " + ".join(f"({locks} >= {turn})" for turn in _GEM_TURNS)


def _reworded(sentence: str) -> str:
    for pattern, replacement in _WORDING:
        sentence = re.sub(pattern, replacement, sentence, flags=re.IGNORECASE)
    return sentence[:1].upper() + sentence[1:]


def _prepared(record: Record) -> Record:
    """Return the record with its text on one line, and with the keywords that other cards ask about."""
    text = record.faces[0].text
    for pattern, replacement in _LAYOUT:
        text = re.sub(pattern, replacement, text)
    mechanics = [*record.details.get("mechanics", ())]
    mechanics += ["DIVINE_SHIELD"] * bool(re.search(r"(?:^|\. )Protected(?:\.|$)", text.strip()))
    details = {**record.details, "mechanics": mechanics, "attack": record.details.get("attack") or 0}
    return record._replace(faces=(record.faces[0]._replace(text=text.strip()),), details=details)


GODS_UNCHAINED = Dialect(
    minion="creature",
    board=6,
    tribes=(
        *("aether", "amazon", "anubian", "atlantean", "dragon", "guild"),
        *("mystic", "nether", "olympian", "structure", "viking", "wild"),
    ),
    crystals=f"({_gems(f'turn + {of_player(_UNLOCKED)}')})",
    assumes=(
        "A creature dies only by Burn, or if your own card destroys it or deals it its printed health in one blow. "
        "Buffs, healing, Ward, Armor, Spell boost and earlier damage do not count. Relics do not attack."
    ),
    destroyed="graveyard",
    prepared=_prepared,
    reworded=_reworded,
)
TRAITS = GODS_UNCHAINED.traits


def read_effects(record: Record) -> CardText:
    return read_card(record, GODS_UNCHAINED)


@clause(r"foresee (\d+)")
def _foresees(found: re.Match[str], context: Context) -> Dos:
    context.it = None
    context.assume("A tutor shuffles the deck, so it undoes a Foresee.")
    return [Do(f"scry({found[1]})")]


@clause(rf"(?:unlock|remove) ({N}) mana locks?(?: for both players)?")
def _unlocks(found: re.Match[str], context: Context) -> Dos:
    """Read the opening of mana locks. Each lock brings every later gem a turn sooner."""
    context.assume("A gem that a card unlocks gives mana from the next turn.")
    sooner = f'add("1", times={context.game.crystals} - ({_gems("turn")}))'
    context.tally(_UNLOCKED, {"event": "upkeep", "when": of_player(_UNLOCKED), "does": sooner})
    return [Do(f'add_counters({number(found[1])}, "{_UNLOCKED}", on="you")')]


@clause(
    r"(?:select|choose) an? (\w+) that costs no more than your total unlocked mana gems, reduce its Cost by \((\d+)\)"
)
def _cheapens_a_held_card(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[1], context)) is None:
        return None
    return _cheapened("1", of, found[2], context.game.crystals)


@clause(
    r"reduce by (\d+) the cost of (?:all )?(\w+) in your hand that costs? "
    r"(less|no more) than your total unlocked mana gems"
)
def _cheapens_the_hand(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[2], context)) is None:
        return None
    return _cheapened("all", of, found[1], f"{context.game.crystals} - {int(found[3] == 'less')}")


def _cheapened(n: str, of: str, by: str, dearest: str) -> Dos:
    """Return the steps that discount cards in hand which cost at most `dearest`.

    A selector compares a cost only with a constant, so there is one test for each number of gems.
    """
    marks = Do(f'add_counters({by}, "{DISCOUNT}", on="it")')
    steps = [Do(f'remember({dearest}, "most")')]
    for most in range(1, len(_GEM_TURNS) + 2):
        cheap = both(of, f'"cost {most} or less"')
        steps += [Do(f'choose({n}, {cheap}, from="hand")', f'memo("most") == {most}'), marks]
    return steps


@clause(r"reduce its Cost by \((\d+)\) if it costs less than your unlocked mana gems")
def _cheapens_the_drawn_card(found: re.Match[str], context: Context) -> Dos | None:
    step = Do(f'add_counters({found[1]}, "{DISCOUNT}", on="it")', f'total("it", cost) < {context.game.crystals}')
    return [step] if context.it == "it" else None


@clause(rf"obliterate (?:your hand|({N}) (random )?(\w+) in (?:your )?hand)")
def _obliterates(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[3] or "cards", context)) is None:
        return None
    context.it = None
    n = number(found[1]) if found[1] else "all"
    return [Do(f'discard({n}{with_selector(of)}, to="exile"{", random=true" * bool(found[2])})', "in_hand()")]


@clause(r"obliterate your void")
def _empties_the_void(_: re.Match[str], context: Context) -> Dos:
    context.it = None
    return [Do('search(all, from="graveyard", to="exile")')]


@clause(
    rf"(?P<verb>summon|pull|add) (?P<n>{N}) (?P<random>random )?(?P<cards>.+?) from your void"
    r"(?P<hand> (?:in)?to your hand)?"
)
def _takes_from_the_void(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found["cards"], context)) is None or (found["verb"].lower() == "summon") == bool(found["hand"]):
        return None
    context.it = "it"
    flags = ", random=true" * bool(found["random"]) + ", other=true" * (found["n"] == "another")
    to = "hand" if found["hand"] else "play"
    return [Do(f'search({number(found["n"])}{with_selector(of)}, from="graveyard", to="{to}"{flags})')]


@clause(
    rf"(?:pull|each player moves) the top (?:card|({N}) cards) (?:of your|in their) deck (?:into your|to their) void"
)
def _mills(found: re.Match[str], context: Context) -> Dos:
    context.it = None
    return [Do(f"mill({number(found[1] or '1')})")]


@clause(rf"pull ({N}) random cards from your hand onto the bottom of your deck")
def _buries(found: re.Match[str], context: Context) -> Dos:
    context.it = None
    return [Do(f'discard({number(found[1])}, to="under", random=true)')]
