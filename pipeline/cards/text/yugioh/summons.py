"""Read the clauses that Summon monsters."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.assumptions import RITUAL_TRIBUTES
from pipeline.cards.text.yugioh.model import (
    CENTER,
    IGNORING,
    Cards,
    Clause,
    Either,
    ImpossibleError,
    MakeTokens,
    Move,
    Ritual,
    UnreadError,
    moves_in,
)
from pipeline.cards.text.yugioh.nouns import read_cards
from pipeline.cards.text.yugioh.scene import Scene
from pipeline.cards.text.yugioh.traits import ATTRIBUTES, MONSTER, NO_TRIBUTE, RACES, TOKEN
from pipeline.cards.text.yugioh.wording import name_in
from pipeline.language.abilities import Mode

MANY_TRIBUTES = "A Ritual Summon whose Levels must match exactly, made with three Tributes or more."
_POSITION = re.compile(r",? in (?:face-up )?(?:Attack|Defense)(?: or Defense)? Position| to your field")
_IGNORING = re.compile(r",? ignoring (?:its|their|the) Summoning conditions")


def special_summon(found: re.Match[str], scene: Scene) -> list[Clause]:
    words = found["what"]
    if re.search(
        r"points? to|Extra Monster Zone|as material|they control"
        r"|^(?!.*(?:Pendulum|face-up|from your (?:hand|Deck|GY))).*from your Extra Deck(?! or |, (?:GY|hand|Deck))",
        words,
    ):
        raise ImpossibleError
    if "to your opponent's field" in words or "face-down" in words:
        raise UnreadError
    words, is_central = re.subn(" to your center Monster Zone", "", words)
    riders = {IGNORING} if _IGNORING.search(words) else set()
    words = re.sub(
        r"^from (your [\w ,]+?), (?=\d)(.*)",
        r"\2 from \1",
        _IGNORING.sub("", _POSITION.sub("", f" {words}").strip(", ")),
    )
    clauses = scene.moves(words, "summon")
    for move in moves_in(clauses):
        if move.cards.zones == ("side",):
            raise ImpossibleError
        move.riders |= riders | ({CENTER} if is_central else set())
    return clauses


def make_tokens(found: re.Match[str], scene: Scene) -> list[Clause]:
    if _POSITION.sub("", found["tail"]).replace(", which cannot be Tributed", "").strip(", "):
        raise UnreadError
    facts = re.findall(rf"{RACES}|{ATTRIBUTES}|Tuner|Level \d+", found["facts"])
    tags = {MONSTER, TOKEN, "normal monster", *(each.lower() for each in facts)}
    tags |= {each.lower() for each in re.findall(r"(?:ATK|DEF) \d+", found["facts"])}
    tags |= {NO_TRIBUTE} if "cannot be Tributed" in found["tail"] else set()
    scene.fill("play")
    scene.last, scene.is_about_itself = None, False
    return [
        Clause(
            MakeTokens(Mode(re.sub("Tokens$", "Token", name_in(found["name"])), tags=frozenset(tags)), int(found["n"]))
        )
    ]


def normal_summon(found: re.Match[str], scene: Scene) -> list[Clause]:
    """Read a Normal Summon by an effect, for which a monster of Level 5 or more still needs its Tributes."""
    if found["what"] == "the revealed monster" and found["how"] == "Normal":
        return [scene.summon_the_revealed()]
    cards, branches = read_cards(found["what"], ("hand",)), []
    if cards.relation or cards.n != 1 or cards.zones != ("hand",):
        raise UnreadError
    for tributes, levels in enumerate(
        (["level 4 or less"], ["level 5 or more", "level 6 or less"], ["level 7 or more"])
    ):
        paying = [Clause(Move(Cards(having([MONSTER]), ("play",), tributes), "tribute"), is_cost=True)] * bool(tributes)
        summon = Move(replace(cards, selector=having([cards.selector, *levels]), zones=("hand",)), "normal summon")
        branches.append([*paying, Clause(summon)])
    scene.last, scene.is_about_itself = None, False
    return [Clause(Either(branches[1:] if found["how"] == "Tribute" else branches))]


def ritual_summon(found: re.Match[str], scene: Scene) -> list[Clause]:
    summoned = read_cards(found["what"], ("hand",))
    tributes = read_cards(f"1 {found['tributes']}", ("hand", "play"))
    if summoned.n != 1 or summoned.relation or {*summoned.zones, *tributes.zones} & {"side", "exile"}:
        raise UnreadError
    scene.last = Move(replace(summoned, selector=having([summoned.selector, "ritual monster"])), "ritual summon")
    if found["exact"]:
        scene.card.unread += [MANY_TRIBUTES] * (not found["two"] and MANY_TRIBUTES not in scene.card.unread)
        return [Clause(Ritual(scene.last, tributes, is_exact=True))]
    if found["two"] or "deck" in (*summoned.zones, *tributes.zones):
        raise UnreadError
    scene.keep(scene.last)
    scene.card.assumes.append(RITUAL_TRIBUTES)
    return [Clause(Ritual(scene.last, tributes, int(found["levels"]) if found["levels"] else None))]
