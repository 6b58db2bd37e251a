"""Compile the words about the Active Spot, Energy and evolving."""

from collections import defaultdict
from itertools import combinations

from pipeline.cards.deck import Card
from pipeline.errors import InputError, listing, suggest
from pipeline.language import build
from pipeline.language.cost import Cost, quoted_cost
from pipeline.language.energy import TYPES, as_bits, attack_cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.rules.bench.lineage import names_of
from pipeline.rules.builder import Sum
from pipeline.rules.play import DIRECTLY, SKIPPING, Probe
from pipeline.rules.probes import ProbeCompiler
from pipeline.rules.scope import Scope


def bench_word(node: Node, probes: ProbeCompiler, scope: Scope) -> Sum:
    first = node.parts[0] if node.parts else None
    if node.value == "powered":
        return _powered(node, probes, scope)
    if node.parts[1:]:
        raise node.parts[1].fault(f"{node.value} takes one thing.", "Remove the rest.")
    match node.value:
        case "attached_to":
            return probes.any_of(probes.counted("host", first, of_current=True))
        case "evolves_from" | "descends_from":
            descent = DIRECTLY if node.value == "evolves_from" else SKIPPING
            return probes.any_of(probes.counted("play", first, of_current=True, descent=descent))
        case "covers" if first:
            return probes.any_of(scope.probe(Probe("covers", cost=_encoded_cost(_cost(first)))))
        case "energy":
            letters = tuple(first.value.upper() if first else TYPES)
            if first and (first.shape != "text" or not letters or not {*letters} <= {*TYPES}):
                raise first.fault("expected the letters of types of Energy.", f"Use {listing(TYPES)} in quotes.")
            return scope.probe(Probe("energy", which=as_bits(letters)))
        case "is_active":
            return probes.any_of(scope.probe(Probe("is_active")))
    return scope.probe(Probe("toughness" if node.value == "hp" else node.value))


def _powered(node: Node, probes: ProbeCompiler, scope: Scope) -> Sum:
    if node.parts[2:] or any(part.shape != "text" for part in node.parts[1:]):
        raise node.fault("powered takes a selector, and perhaps an attack.", 'Write powered("Pikachu", "Gnaw").')
    static, test = split(node.parts[0] if node.parts else None)
    pokemon = sorted(scope.selectors.select(static) & scope.pokemon)
    attacks = {position: scope.game.cards[position].effects.attacks for position in pokemon}
    undealt = [attack for card in _undealt(static, scope) for attack in card.effects.attacks]
    if not any(attacks.values()) and not undealt:
        remedy = 'Name a Pokemon. For its attacks, run "deckodds cards update pokemon", or give it the key attacks.'
        raise node.fault("no card that this selects has an attack whose cost is known.", remedy)
    wanting: dict[Cost, set[int]] = defaultdict(set)
    for position, own in attacks.items():
        dearest = max((attack.cost.mana_value for attack in own), default=0)
        for attack in own:
            if fold(attack.name) == fold(node.parts[1].value) if node.parts[1:] else attack.cost.mana_value == dearest:
                wanting[attack.cost].add(position)
    known = {attack.name for own in (*attacks.values(), undealt) for attack in own}
    if node.parts[1:] and fold((name := node.parts[1]).value) not in map(fold, known):
        raise name.fault(f'no such Pokemon has an attack "{name.value}".', suggest(name.value, sorted(known)))
    tests = {cost: build.all_of([test, build.word("covers", str(cost))]) for cost in wanting}
    return probes.any_of(Sum.total(probes.counted("play", tests[c], among=among) for c, among in wanting.items()))


def _undealt(selector: Node | None, scope: Scope) -> list[Card]:
    """Return the cards of count 0 that a selector quotes by a name or a tag."""
    if selector is None:
        return scope.game.undealt
    quoted = {fold(part.value) for part in selector.walk() if part.shape == "text"}
    words = quoted.union(*(scope.game.aliases.get(word, ()) for word in quoted))
    return [card for card in scope.game.undealt if words & names_of(card)]


def _cost(text: Node) -> Cost:
    if text.shape != "text":
        raise text.fault("expected the cost of an attack.", 'Put it in quotes, as in covers("1RP").')
    cost = quoted_cost(text)
    try:
        return attack_cost(cost)
    except InputError as error:
        raise text.point(error) from None


def _encoded_cost(cost: Cost) -> tuple[int, ...]:
    """Return a cost in the form that `engines.game.energy` describes."""
    letters = [symbol[0] for symbol in cost.symbols]
    types = sorted(set(letters))
    sets = [each for size in range(1, len(types) + 1) for each in combinations(types, size)]
    needs = [number for each in sets for number in (as_bits(each), sum(map(letters.count, each)))]
    return cost.number, len(letters), len(sets), *needs
