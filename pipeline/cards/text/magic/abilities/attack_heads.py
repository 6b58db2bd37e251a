"""The heads of triggers on attacking and on dealing damage to a player."""

from dataclasses import replace

from pipeline.cards.text.magic.abilities.heads import narrowed_to, triggers_about
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, head
from pipeline.cards.text.magic.phrases.amounts import COMPARISON, comparison
from pipeline.cards.text.magic.phrases.conditions import SOME, condition, so_many
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT, YOU
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import AMOUNT, ATTACKING, IS_THIS, LEADER_IS_ATTACKED, POWER, both
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.build import FALSE


@head(r"(.+) attacks(?: a player)? alone")
def _attacks_alone(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Ask in the selector, which is not asked again as the trigger runs, when a token may have joined the attack."""
    alone = build.compare(build.call("lesser", build.word("in_play", ATTACKING), 2), "==", 1)
    triggers = triggers_about(found[1], ["attacks"], draft)
    return narrowed_to(alone, [replace(each, of=each.of or IS_THIS) for each in triggers])


@head(rf"you attack(?: with (?:({SOME}) (.+)))?")
def _you_attack(found: Found, draft: FaceDraft) -> list[Trigger]:
    attackers = build.word("in_play", both(noun.read(found[2], draft).selector if found[2] else None, ATTACKING))
    draft.player, draft.much = AN_OPPONENT, attackers
    return [Trigger("attack", (), when=so_many(found[1], attackers) if found[1] else None)]


@head(r"(.+ (?:attacks|deals combat damage to)) (?:a player|an opponent) who (controls .+|has .+)")
def _against_a_player_who(found: Found, draft: FaceDraft) -> list[Trigger]:
    rule = condition.read(f"an opponent {found[2]}", draft)
    triggers = head.read(f"{found[1]} a player", draft)
    return [replace(each, when=both(each.when, rule)) for each in triggers if rule != FALSE]


@head(r"(.+) attacks the player with the most life or tied for most life")
def _dethrones(found: Found, draft: FaceDraft) -> list[Trigger]:
    return [replace(each, when=LEADER_IS_ATTACKED) for each in triggers_about(found[1], ["attacks"], draft)]


@head(rf"(.+) deals ({COMPARISON}) (combat )?damage to (?:a player|an opponent)")
def _deals_so_much(found: Found, draft: FaceDraft) -> list[Trigger]:
    rule = build.compare(AMOUNT, *comparison(found[2], draft))
    return [replace(each, when=rule) for each in triggers_about(found[1], ["hits" if found[3] else "damages"], draft)]


@head(
    r"(?:you attack|(a) player attacks) (?:a player|an opponent|one or more players"
    r"|one(?: or more)? of your opponents)(.*)"
)
@head(r"(a) player attacks( with .+|)")
def _attacks_a_player(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Read any player's attack as yours. "That player" is unknown if the head names both you and an opponent."""
    triggers = head.read(f"you attack{found[2]}", draft)
    draft.player = AN_OPPONENT if not found[1] else None if "opponent" in found[0] else YOU
    return triggers


@head(rf"({SOME}) (.+) attack(?: a player| one of your opponents)?", rank=2)
def _so_many_attack(found: Found, draft: FaceDraft) -> list[Trigger]:
    return head.read(f"you attack with {found[1]} {found[2]}", draft) if noun.read(found[2], draft).has_yours else []


@head(rf"you attack with creatures with total power ({COMPARISON})")
def _attacks_with_power(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.player, power = AN_OPPONENT, build.call("total", "play", ATTACKING, POWER)
    return [Trigger("attack", (), when=build.compare(power, *comparison(found[1], draft)))]


@head(r"(~|equipped creature|enchanted creature) and at least (\w+) other (.+) attack")
def _attacks_in_company(found: Found, draft: FaceDraft) -> list[Trigger]:
    itself = build.word("is_this" if found[1] == "~" else "is_host")
    others = build.word("in_play", both(noun.read(found[3], draft).kind, ATTACKING, build.negated(itself)))
    require(not draft.bearer)
    return [replace(each, when=so_many(found[2], others)) for each in triggers_about(found[1], ["attacks"], draft)]
