"""Read a Pokemon: its printed numbers, what it evolves from, its Abilities and its attacks."""

import re

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.pokemon.abilities import CardParts, is_barred, read_ability, read_attack
from pipeline.cards.text.pokemon.idle import can_act
from pipeline.cards.text.pokemon.patterns import PokemonContext
from pipeline.cards.text.pokemon.wording import Paragraph, lines_of, sentences
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.build import step
from pipeline.language.cost import Cost
from pipeline.language.energy import attack_cost

_TURN_ENDS = re.compile(
    r"(?:\w+ \w+ rule: )?When 1 of your Pokemon becomes (?:a Mega Evolution|Primal) [^,]*, your turn ends\."
)
_OLD_INDEX = 'Its Retreat Cost and the costs of its attacks, which "deckodds cards update pokemon" adds to the data.'


def read_pokemon(record: Record) -> CardText:
    details, is_basic = record.details, "basic" in record.facts.get("tags", ())
    rules, *lines = lines_of(record)
    card = CardParts(PokemonContext(record.name, prizes=_prizes(record.name)))
    own_rules, ends_turn = _TURN_ENDS.subn("", rules.text)
    card.not_read(" ".join(filter(can_act, sentences(own_rules))), is_optional=False)
    evolves_from = "" if is_basic or card.unread else details.get("evolvesFrom", "")
    if not is_basic and not evolves_from and not card.unread:
        card.unread.append("How it comes into play, which the card data does not tell.")
    costs = costs_of(record, lines)
    for line in lines:
        if line.sort == "Attack":
            read_attack(line, costs.get(line), card)
        else:
            read_ability(_by_its_one_attack(line.text, lines), card)
    if "retreat" not in details:
        card.unread.append(_OLD_INDEX)
    can_come = (is_basic or bool(evolves_from)) and not any(map(is_barred, card.unread[: len(lines) + 1]))
    printed = Effects(
        played_from=("hand",) if can_come else (),
        triggers=(Trigger("enters", (step("end_turn"),)),) * ends_turn,
        hp=int(details["hp"]) if str(details.get("hp")).isdecimal() else 0,
        retreat=details.get("retreat"),
        evolves_from=evolves_from * can_come,
        first_stage=details.get("firstStage", "") * (can_come and not is_basic),
    )
    return card.text(printed, acts=bool(printed.evolves_from))


def costs_of(record: Record, lines: list[Paragraph]) -> dict[Paragraph, Cost]:
    """Return the cost of each attack. An index of an earlier release has none."""
    attacks = [line for line in lines if line.sort == "Attack"]
    costs = (attack_cost(Cost.parse(letters or "0")) for _, letters in record.details.get("attacks", ()))
    return dict(zip(attacks, costs, strict=False))


def _by_its_one_attack(text: str, lines: list[Paragraph]) -> str:
    """Reword what an Ability says of the Pokemon's only attack as being about all its attacks."""
    attacks = [line.name for line in lines if line.sort == "Attack"]
    if len(attacks) != 1:
        return text
    return text.replace(f"{attacks[0]} used by this Pokemon costs", "Attacks used by this Pokemon cost")


def _prizes(name: str) -> int:
    if re.search(r"^Mega .* ex$|&.* GX$| VMAX$| V-UNION$", name):
        return 3
    return 2 if re.search(r" (?:ex|EX|GX|V|VSTAR)$", name) else 1
