"""The YAML deck file, and what its keys do to a list's cards: corrections, tags, and cards that start elsewhere."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from pipeline.cards.deck import COMMANDER, MOST_CARDS, NOTHING, Facts
from pipeline.cards.drafts import Draft
from pipeline.cards.entry import MAIN, SET_ASIDE, Entry
from pipeline.errors import InputError, listing, suggest
from pipeline.files.forms import Form
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import Cost, parse_cost
from pipeline.language.names import fold, parse_tags


def _cost(value: Any) -> Cost | None:
    if isinstance(value, dict) and list(value.values()) == [None]:
        value = "{" + next(iter(value)) + "}"  # YAML takes an unquoted {W/U} for a mapping
    if isinstance(value, dict | list):
        raise InputError("should be one cost.", "Write one such as 3, 2FT or '{1}{W}{W}'.")
    return None if value is None else parse_cost(str(value))


def _word(text: str) -> str:
    if not fold(text):
        raise InputError("is empty.", "Write a name, or remove it.")
    return " ".join(text.split())


def _one_or_many(value: Any) -> Any:
    return () if value is None else (value,) if isinstance(value, str) else value


def _or_no_keys(value: Any) -> Any:
    return value or {}


def _tag_list(value: Any) -> Any:
    return sorted(parse_tags(value)) if isinstance(value, str) else value or ()


Word = Annotated[str, AfterValidator(_word)]
Names = Annotated[tuple[Word, ...], BeforeValidator(_one_or_many)]
WrittenCost = Annotated[Cost | None, PlainValidator(_cost)]


def _rule(value: Any) -> Any:
    """A program may give true or 2 where YAML gives text."""
    return str(value).lower() if isinstance(value, int) else value


def _steps(value: Any) -> Any:
    return "; ".join(value) if isinstance(value, list) and all(isinstance(step, str) for step in value) else value


Rule = Annotated[str | None, BeforeValidator(_rule)]
Steps = Annotated[str | None, BeforeValidator(_steps)]
Tags = Annotated[tuple[Word, ...], BeforeValidator(_tag_list)]


class UseKeys(Form):
    cost: WrittenCost = None
    does: Steps = None
    when: Rule = None
    leaves: bool = False
    taps: bool = False
    repeats: bool = False
    name: Word = ""


class ModeLine(Form):
    """The keys that a card shares with each of its modes."""

    name: Word
    cost: WrittenCost = None
    provides: WrittenCost = None
    tags: Tags = ()
    does: Steps = None
    when: Rule = None
    tapped: Rule = None
    leaves: bool = False
    enters: Steps = None
    dies: Steps = None
    fee: WrittenCost = None
    use: UseKeys | None = None
    other_uses: Annotated[tuple[UseKeys, ...], BeforeValidator(lambda uses: uses or ())] = ()

    @property
    def effects(self) -> Effects:
        use = Use(**dict(self.use)) if self.use else None
        effects = Effects(self.does, self.when, self.tapped, self.leaves, self.enters, use=use, dies=self.dies)
        return replace(effects, fee=self.fee, other_uses=tuple(Use(**dict(each)) for each in self.other_uses))

    @property
    def mode(self) -> Mode:
        return Mode(self.name, self.cost, self.provides, frozenset(map(fold, self.tags)), self.effects)


class CardLine(ModeLine):
    count: int | None = Field(default=None, ge=0)
    cheaper: Rule = None
    allows: Annotated[dict[Word, Annotated[int, Field(ge=0, le=MOST_CARDS)]], BeforeValidator(_or_no_keys)] = Field(
        default_factory=dict
    )
    modes: Annotated[tuple[ModeLine, ...], BeforeValidator(lambda modes: modes or ())] = ()

    @property
    def effects(self) -> Effects:
        allows = tuple(sorted({fold(tag): plays for tag, plays in self.allows.items()}.items()))
        modes = tuple(line.mode for line in self.modes)
        return replace(super().effects, cheaper=self.cheaper, allows=allows, modes=modes)

    @property
    def effect_keys(self) -> dict[str, Any]:
        """Only those that the line gives, so that it can correct one and leave the card data's others."""
        effects = vars(self.effects)
        return {key: effects[key] for key in self.model_fields_set & effects.keys()}

    @property
    def facts(self) -> Facts:
        """Only the keys that the line gives."""
        facts = Facts()
        if "cost" in self.model_fields_set:
            facts["cost"] = self.cost
        if "provides" in self.model_fields_set:
            facts["provides"] = self.provides
        if "tags" in self.model_fields_set:
            facts["tags"] = frozenset(map(fold, self.tags))
        return facts


class DeckFile(Form):
    description: Annotated[str, BeforeValidator(lambda text: text or "")] = ""
    size: int | None = Field(default=None, ge=1)
    blank_copies: int = Field(default=1, ge=1)
    list: str | None = None
    cards: Annotated[tuple[CardLine, ...], BeforeValidator(lambda lines: lines or ())] = ()
    tags: Annotated[dict[Word, Names], BeforeValidator(_or_no_keys)] = Field(default_factory=dict)
    counts: Annotated[dict[Word, Annotated[int, Field(ge=0)]], BeforeValidator(_or_no_keys)] = Field(
        default_factory=dict
    )
    set_aside: Names = ()
    commanders: Names = ()
    starts_in_hand: Names = ()

    @property
    def written_out(self) -> tuple[Entry, ...]:
        return tuple(
            Entry(line.name, line.count, facts=line.facts, defaults=NOTHING, written_out=True)
            for line in self.cards
            if line.count is not None
        )

    @property
    def corrections(self) -> tuple[CardLine, ...]:
        return tuple(line for line in self.cards if line.count is None)

    @model_validator(mode="after")
    def _counts_are_given(self) -> Self:
        if self.list is None and self.corrections:
            raise InputError(
                f'"{self.corrections[0].name}" has no count.', 'Add one; only beside "list" may a line go without.'
            )
        return self


def apply_file(drafts: list[Draft], file: DeckFile, place: str) -> None:
    _correct(drafts, file, place)
    for tag, names in file.tags.items():
        for name in names:
            for draft in _called(name, drafts, f"{place}, tags, {tag}"):
                draft.labels |= {fold(tag)}
    for name in file.commanders:
        _make_commander(name, drafts, f"{place}, commanders")
    drawn = [draft for draft in drafts if draft.zone == MAIN]
    for name, count in file.counts.items():
        # A count of 0 has nothing to do for a card that is never drawn anyway.
        found = _called(name, drawn if count else drafts, f"{place}, counts")
        if found := [draft for draft in found if draft.zone == MAIN]:
            _only(found, name, f"{place}, counts").count = count


def set_cards_aside(drafts: list[Draft], names: Iterable[str], place: str) -> None:
    place = f"{place}, set aside"
    for name in names:
        if drawn := [draft for draft in _called(name, drafts, place, "set_aside") if draft.zone == MAIN]:
            _only(drawn, name, place, "set_aside").zone = SET_ASIDE


def starting_in_hand(drafts: list[Draft], names: Iterable[str], place: str) -> list[str]:
    place = f"{place}, starts_in_hand"
    starting: list[str] = []
    for name in names:
        found = _called(name, drafts, place)
        if not (drawn := [draft.name for draft in found if draft.zone == MAIN]):
            cause = f'"{name}" is never drawn ({found[0].zone}).'
            raise InputError(cause, "Move it to the main deck.", place=place, field="deck")
        starting += drawn
    return starting


def _correct(drafts: list[Draft], file: DeckFile, place: str) -> None:
    place = f"{place}, cards"
    corrected: set[tuple[str, str]] = set()
    for line in file.cards:
        # A card that is written out has its facts already, and says nothing of a namesake beside the deck.
        found = _called(line.name, drafts, place) if line.count is None or line.effect_keys else []
        for draft in (draft for draft in found if line.count is None or draft.written_out):
            clash = any(draft.effect_keys.get(key, value) != value for key, value in line.effect_keys.items())
            if clash or (line.count is None and (draft.zone, draft.name) in corrected):
                raise InputError(f'"{line.name}" has two lines.', "Join them into one.", place=place, field="deck")
            if line.count is None:
                corrected.add((draft.zone, draft.name))
                draft.facts = draft.facts | line.facts
            draft.effect_keys |= line.effect_keys


def _make_commander(name: str, drafts: list[Draft], place: str) -> None:
    """A card that is drawn, or else one that the list put beside the deck."""
    found = _called(name, drafts, place)
    if not any(draft.zone == COMMANDER for draft in found):
        draft = _only([draft for draft in found if draft.zone == MAIN] or found[:1], name, place)
        draft.zone, draft.count = COMMANDER, max(draft.count, 1)


def _only(found: list[Draft], name: str, place: str, field: str = "deck") -> Draft:
    if len(found) > 1:
        details = [f"They are {listing(draft.name for draft in found)}."]
        raise InputError(f'"{name}" is several cards.', "Name one of them.", place=place, field=field, details=details)
    return found[0]


def _called(name: str, drafts: list[Draft], place: str, field: str = "deck") -> list[Draft]:
    word = fold(name)
    found = [draft for draft in drafts if word in draft.spellings]
    if found := found or [draft for draft in drafts if _answers_to(word, draft)]:
        return found
    names = [draft.name for draft in drafts]
    whole = [other for other in names if fold(other).startswith(f"{word},")]
    remedy = f'Write "{whole[0]}" in full, with the quotes.' if whole else suggest(name, names)
    raise InputError(f'the deck has no card "{name}".', remedy, place=place, field=field)


def _answers_to(word: str, draft: Draft) -> bool:
    """A card of two faces answers to its front, also where only the card data says that it has two."""
    fronts = {spelling.split("/")[0].strip() for spelling in draft.spellings}
    return word in draft.shared_names | fronts or (word in draft.labels and fold(draft.name).startswith(f"{word} ("))
