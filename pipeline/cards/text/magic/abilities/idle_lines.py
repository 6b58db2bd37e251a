"""The static abilities that do nothing against a goldfish."""

from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.registry import Found

_NAMED = "A card that is named in order to hinder it is none of yours."


@line(
    r"(?:as|when) ~ enters, (?:look at an opponent's hand, then )?choose (?:a|any) (?:[\w, ]+ )?card name"
    r"(?: other than a basic land card name)?"
)
def _names_a_card(found: Found, draft: FaceDraft) -> None:
    """The name matters only to the lines that speak of it."""


@line(
    r"spells (?:your opponents cast )?with the chosen name (?:can't be cast|cost \{\d\} more to cast)"
    r"|activated abilities of sources with the chosen name (?:can't be activated|cost \{\d\} more to activate)"
    r"(?: unless they're mana abilities)?"
    r"|you have protection from the chosen (?:card )?name",
    rank=-1,
)
def _hinders_the_named(found: Found, draft: FaceDraft) -> None:
    draft.assume(_NAMED)


@line(
    r"you have (?:no maximum hand size|hexproof|shroud)|~ can be your commander|your opponents can't gain life"
    r"|you may cast [^.]*spells[^.]* as though they had flash|damage can't be prevented"
    r"|you may look at the top card of your library any time"
    r"|play with the top card of your library revealed|(?:your opponents|each opponent) (?:can't|can|plays?) [^.]+"
    r"|[^.:]*spells (?:you control )?can't be countered|a deck can have [^.]+|all creatures able to block [^.]+ do so"
    r"|[^.:]*creatures [^.:]*can't block (?:it|~|creatures you control)"
    r"|activated abilities of [\w ,]+ your opponents control can't be activated[^.]*"
    r"|you may choose not to untap ~ during your untap step"
    r"|you may cast ~ as though it had flash[^.]*"
)
@line(
    r"as ~ enters, (?:secretly )?choose (?:a player|an opponent)|players have no maximum hand size"
    r"|your maximum hand size is (?:\w+teen|twenty|eleven|ten)"
    r"|each opponent's maximum hand size is [^.]+|any player may cast [^.]*spells as though they had flash"
    r"|no more than \w+ creatures? can (?:attack (?:you|~)|block) each combat"
    r"|(?:for each [\w ]+, )?(?:you|enchanted creature's controller) may have (?:~|it|that creature) assign its combat "
    r"damage as though it weren't blocked"
    r"|[^.]*abilities your opponents activate[^.]* cost \{\d\} more to activate[^.]*"
    r"|(?:spells|spells and abilities) your opponents (?:cast|control) [^.]*(?:can't [^.]+|cost an additional [^.]+)"
    r"|[^.]*spells you control (?:with [\w ]+ )?can't be countered"
    r"|you may activate (?:equip|loyalty) abilities (?:as an instant|any time you could cast an instant)"
    r"|you have protection from [^.]+"
    r"|(?:creatures|all creatures) block each combat if able"
    r"|(?:combat )?damage that would be dealt by [\w ~]+ can't be prevented"
    r"|if x is \d+ or more, ~ can't be countered(?: and the damage can't be prevented)?"
    r"|this effect doesn't remove (?:~|auras[\w ]*)|(?:players|your opponents) play with their hands revealed"
    r"|~ can't be the target of [^.]+|~ can block [^.]+|auras attached to permanents you control have umbra armor"
)
@line(
    r"players play with the top card of their libraries revealed"
    r"|you may look at face-down creatures you don't control any time"
    r"|players can cast spells(?: and activate abilities)? only during their own turns"
    r"|(?:loyalty|activated) abilities of [\w ]+ your opponents control cost \{\d\} more to activate"
    r"|your maximum hand size is increased by \w+|the chosen player's maximum hand size is \w+"
    r"|you may cast ~ as though it had flash\. if you cast it any time a sorcery couldn't have been cast, [^.]+"
    r"|ready to run|hexproof from \w+ and \w+|the attacking player chooses how each creature blocks each combat"
    r"|prevent all damage that would be dealt to (?:~ by creatures it's blocking|you by sources you don't control)"
    r"|damage isn't removed from creatures your opponents control during cleanup steps"
    r"|each opponent must attack [^.]+|(?:as long as ~ is attacking, )?creatures can't block unless [^.]+"
    r"|(?:your opponents and )?permanents your opponents control with hexproof can be the targets of [^.]+"
    r"|~ can't block or be blocked by [\w -]+",
    rank=8,
)
@line(
    r"~ has all activated abilities of all creatures your opponents control"
    r"(?:\. you may spend mana as though it were mana of any color to activate those abilities)?",
    rank=9,
)
@line(
    r"creatures your opponents control with hexproof can be the targets of spells and abilities you control"
    r" as though they didn't have hexproof",
    rank=9,
)
@line(r"if a creature an opponent controls attacks, all creatures that opponent controls attack if able", rank=9)
@line(r"if an opponent would put one or more counters on a permanent or player, they put half [^.]+", rank=9)
@line(r"creatures you don't control get -\d/-\d for each \w+ counter on them", rank=9)
def _changes_nothing(found: Found, draft: FaceDraft) -> None:
    """None of these lines changes a game against a goldfish."""
