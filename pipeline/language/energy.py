"""Pokemon's types of Energy, each with the letter that stands for it in a cost."""

from pipeline.errors import InputError
from pipeline.language.cost import ANY_COLOUR, Cost, Symbol

COLOURLESS = "C"
TYPES = {
    "G": "Grass", "R": "Fire", "W": "Water", "L": "Lightning", "P": "Psychic", "F": "Fighting", "D": "Darkness",
    "M": "Metal", "Y": "Fairy", "N": "Dragon", COLOURLESS: "Colorless",
}  # fmt: skip
MOST_ENERGY = 20  # in one cost, or from one card

_REMEDY = "Use " + ", ".join(f"{letter} for {name}" for letter, name in TYPES.items()) + "."


def attack_cost(cost: Cost) -> Cost:
    """Return an attack's cost with each C counted into its number. Raise unless each other symbol is one type."""
    if not all(len(symbol) == 1 and symbol[0] in TYPES for symbol in cost.symbols):
        raise InputError(f'"{cost}" is not the cost of an attack.', _REMEDY)
    typed = tuple(symbol for symbol in cost.symbols if symbol != (COLOURLESS,))
    return Cost(_amount(cost) - len(typed), typed)


def provided(cost: Cost) -> tuple[Symbol, int]:
    """Return the types that each of a card's units of Energy can be, and how many units there are."""
    units = {*cost.symbols, *[(COLOURLESS,)] * bool(cost.number)} or {(COLOURLESS,)}
    if len(units) > 1:
        raise InputError(f'"{cost}" mixes types, and all the Energy of one card is alike.', "Write it like {P/D}{P/D}.")
    [unit] = units
    if not {*unit} <= {*TYPES, ANY_COLOUR}:
        raise InputError(f'"{cost}" is no Energy.', f"{_REMEDY} X is every type.")
    return (tuple(TYPES) if ANY_COLOUR in unit else unit), _amount(cost)


def as_bits(letters: Symbol) -> int:
    return sum(1 << place for place, letter in enumerate(TYPES) if letter in letters)


def energy_in_words(cost: Cost) -> str:
    """Return a cost in words, such as "2 Fire and 1 Colorless Energy"."""
    units = [*cost.symbols, *[(COLOURLESS,)] * cost.number]
    named = {unit: " or ".join(TYPES.get(letter, "of every type of") for letter in unit) for unit in units}
    return f"{' and '.join(f'{units.count(unit)} {name}' for unit, name in named.items()) or 'no'} Energy"


def _amount(cost: Cost) -> int:
    if (amount := cost.number + len(cost.symbols)) > MOST_ENERGY:
        raise InputError(f'"{cost}" is past the limit of {MOST_ENERGY} Energy.', "Use less.")
    return amount
