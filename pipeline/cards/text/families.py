"""Tell whether a card's name holds the name of a family, as "Evigishki Mind Augus" holds "Gishki"."""

_TELLING_LETTERS = 7  # a shorter name may stand in another word by chance, as "Scrap" does in "Skyscraper"


def is_in_family(name: str, family: str, archetype: object = None) -> bool:
    """Return whether the name holds the family's. Case is ignored if that is long, or is the card's archetype.

    A family in capitals always keeps them, since a "HERO" is no "Hero". One in small letters matches any case.
    """
    if family in name or family.isupper():
        return family in name
    is_telling = len(family) >= _TELLING_LETTERS or family.islower() or archetype == family
    return is_telling and family.lower() in name.lower()
