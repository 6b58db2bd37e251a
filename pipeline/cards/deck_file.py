"""The YAML deck file, and what its keys do to a list's cards: corrections, tags, and cards that start elsewhere."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from pipeline.cards.deck import COMMANDER
from pipeline.cards.drafts import DraftCard
from pipeline.cards.effect_forms import EffectLine
from pipeline.cards.entry import MAIN, SET_ASIDE, Entry
from pipeline.cards.facts import NOTHING, Facts
from pipeline.cards.fields import Lines, Names, Word, or_no_keys
from pipeline.errors import InputError, listing, suggest
from pipeline.files.forms import Form
from pipeline.language.names import fold


class CardLine(EffectLine):
    count: int | None = Field(default=None, ge=0)

    @property
    def facts(self) -> Facts:
        """Return only those facts that the line gives."""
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
    cards: Lines[CardLine] = ()
    tags: Annotated[dict[Word, Names], BeforeValidator(or_no_keys)] = Field(default_factory=dict)
    without_tags: Annotated[dict[Word, Names], BeforeValidator(or_no_keys)] = Field(default_factory=dict)
    look_up: Names = ()
    counts: Annotated[dict[Word, Annotated[int, Field(ge=0)]], BeforeValidator(or_no_keys)] = Field(
        default_factory=dict
    )
    set_aside: Names = ()
    commanders: Names = ()
    not_commanders: Names = ()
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
        looked_up = set(map(fold, self.look_up))
        if self.list is None and (bare := [line for line in self.corrections if fold(line.name) not in looked_up]):
            raise InputError(f'"{bare[0].name}" has no count.', 'Add one; only beside "list" may a line go without.')
        return self


def apply_file(drafts: list[DraftCard], file: DeckFile, place: str) -> None:
    _correct(drafts, file, place)
    for tag, names in file.tags.items():
        for name in names:
            for draft in _drafts_named(name, drafts, f"{place}, tags, {tag}"):
                draft.labels |= {fold(tag)}
    for tag, names in file.without_tags.items():
        for name in names:
            for draft in _drafts_named(name, drafts, f"{place}, without_tags, {tag}"):
                _remove_tag(draft, fold(tag))
    for name in file.not_commanders:
        _shuffle_in(name, drafts, f"{place}, not_commanders")
    for name in file.commanders:
        _make_commander(name, drafts, f"{place}, commanders")
    drawn = [draft for draft in drafts if draft.zone == MAIN]
    for name, count in file.counts.items():
        # A count of 0 has nothing to do for a card that is never drawn anyway.
        found = _drafts_named(name, drawn if count else drafts, f"{place}, counts")
        if found := [draft for draft in found if draft.zone == MAIN]:
            _only(found, name, f"{place}, counts").count = count


def set_cards_aside(drafts: list[DraftCard], names: Iterable[str], place: str) -> None:
    place = f"{place}, set aside"
    for name in names:
        if drawn := [draft for draft in _drafts_named(name, drafts, place, "set_aside") if draft.zone == MAIN]:
            _only(drawn, name, place, "set_aside").zone = SET_ASIDE


def starting_in_hand(drafts: list[DraftCard], names: Iterable[str], place: str) -> list[str]:
    place = f"{place}, starts_in_hand"
    starting: list[str] = []
    for name in names:
        found = _drafts_named(name, drafts, place)
        if not (drawn := [draft.name for draft in found if draft.zone == MAIN]):
            cause = f'"{name}" is never drawn ({found[0].zone}).'
            raise InputError(cause, "Move it to the main deck.", place=place, field="deck")
        starting += drawn
    return starting


def _correct(drafts: list[DraftCard], file: DeckFile, place: str) -> None:
    place = f"{place}, cards"
    corrected: set[tuple[str, str]] = set()
    for line in file.cards:
        # A card that is written out has its facts already, and says nothing of a namesake beside the deck.
        found = _drafts_named(line.name, drafts, place) if line.count is None or line.effect_keys else []
        for draft in (draft for draft in found if line.count is None or draft.written_out):
            clash = any(draft.effect_keys.get(key, value) != value for key, value in line.effect_keys.items())
            if clash or (line.count is None and (draft.zone, draft.name) in corrected):
                raise InputError(f'"{line.name}" has two lines.', "Join them into one.", place=place, field="deck")
            if line.count is None:
                corrected.add((draft.zone, draft.name))
                draft.facts = draft.facts | line.facts
            draft.effect_keys |= line.effect_keys


def _remove_tag(draft: DraftCard, tag: str) -> None:
    draft.labels -= {tag}
    draft.categories -= {tag}
    if tag in (tags := draft.merged_facts.get("tags", frozenset())):
        draft.facts = draft.facts | {"tags": tags - {tag}}


def _shuffle_in(name: str, drafts: list[DraftCard], place: str) -> None:
    found = _drafts_named(name, drafts, place)
    drawn = next((draft for draft in found if draft.zone == MAIN), None)
    for draft in (draft for draft in found if draft.zone == COMMANDER):
        if drawn:
            drawn.count += draft.count
            drafts[:] = [other for other in drafts if other is not draft]
        else:
            draft.zone = MAIN


def _make_commander(name: str, drafts: list[DraftCard], place: str) -> None:
    """Make a card the commander: one that is drawn, or else one that the list put beside the deck."""
    found = _drafts_named(name, drafts, place)
    if not any(draft.zone == COMMANDER for draft in found):
        draft = _only([draft for draft in found if draft.zone == MAIN] or found[:1], name, place)
        draft.zone, draft.count = COMMANDER, max(draft.count, 1)


def _only(found: list[DraftCard], name: str, place: str, field: str = "deck") -> DraftCard:
    if len(found) > 1:
        details = [f"They are {listing(draft.name for draft in found)}."]
        raise InputError(f'"{name}" is several cards.', "Name one of them.", place=place, field=field, details=details)
    return found[0]


def _drafts_named(name: str, drafts: list[DraftCard], place: str, field: str = "deck") -> list[DraftCard]:
    word = fold(name)
    found = [draft for draft in drafts if word in draft.spellings]
    if found := found or [draft for draft in drafts if _answers_to(word, draft)]:
        return found
    names = [draft.name for draft in drafts]
    whole = [other for other in names if fold(other).startswith(f"{word},")]
    remedy = f'Write "{whole[0]}" in full, with the quotes.' if whole else suggest(name, names)
    raise InputError(f'the deck has no card "{name}".', remedy, place=place, field=field)


def _answers_to(word: str, draft: DraftCard) -> bool:
    """Return whether a word is a short name of a card.

    A card of two faces answers to its front, also where only the card data says that it has two.
    """
    fronts = {spelling.split("/")[0].strip() for spelling in draft.spellings}
    return word in draft.shared_names | fronts or (word in draft.labels and fold(draft.name).startswith(f"{word} ("))
