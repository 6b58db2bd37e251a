"""Turn what a user says may vary and give way into the space of lists that this allows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import Any

from pipeline.answers.tune.limits import ONE_OF_ALL, marks_of, most_copies
from pipeline.answers.tune.space import BLANKS, Space, Total, VariedGroup
from pipeline.arguments import texts, whole_number, wrong_type
from pipeline.cards.deck import MOST_CARDS, Card, Deck
from pipeline.cards.games import type_tags
from pipeline.cards.missing import require_tag
from pipeline.cards.roles import role_named
from pipeline.errors import InputError, listing, suggest
from pipeline.language.names import fold, names_with_words, quote
from pipeline.notes import inform
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.selectors import cost_number

SIZE = "size"
OTHER_SPELLS = "other spells"  # the group that gives way where nothing else can
MOST_VARIED = 100

Ranges = Mapping[str, Iterable[int] | int | None]  # None: from no copies to the game's limit
Counts = tuple[int, ...]
Spared = Callable[[], Mapping[str, int]]  # a lazy callback for the copies of each card that must stay


def read_space(
    deck: Deck, ruleset: Ruleset, vary: Ranges, fill: str | Sequence[str] | None = None, spared: Spared | None = None
) -> Space:
    """Return the space of lists that the ranges allow, and raise if it is empty.

    Each name is a card or a tag, and `vary` may also name the size. The space's first point keeps the most of the
    current list, and takes from `fill` in the order named. With `spared`, the other spells give way where nothing else
    can, and a tag that gives way keeps those copies.
    """
    vary, fills = checked_ranges(vary), texts(fill, "fill")
    if (names := len(vary) + len(fills)) > MOST_VARIED:
        raise InputError(f"{names} names is past the limit of {MOST_VARIED}.", "Vary fewer, or a tag.", field="vary")
    ranges = [(resolve_name(deck, name, "vary"), _counts(name, counts)) for name, counts in vary.items()]
    givers = [resolve_name(deck, name, "fill") for name in fills]
    every = [*(name for name, _ in ranges), *givers]
    if twice := [name for name in every if every.count(name) > 1]:
        raise InputError(f'vary and fill name "{twice[0]}" twice between them.', "Name each once.", field="vary")
    space = _space(deck, ruleset, dict(ranges), givers, spared)
    if next(space.points(), None) is None:
        raise _no_list_error(space)
    return space


def basic_sources(deck: Deck, ruleset: Ruleset, fill: str | Sequence[str] | None = None) -> Ranges:
    """Return ranges for the basic lands or Sigils, which trade among themselves unless other cards give way."""
    sources = [card for card in deck.cards if card.provides and not card.cost and len(card.provides.symbols) == 1]
    plain = [card for card in sources if card.provides and len(card.provides.symbols[0]) == 1]
    basics = [card for card in plain if most_copies(card, deck, ruleset) is None]
    if fill and basics:
        return {card.name: None for card in basics if fold(card.name) not in map(fold, texts(fill, "fill"))}
    if len(basics) < 2:
        found = f"only one basic source, {basics[0].name}" if basics else "no basic sources"
        remedy = "Name the sources to vary. To try a new one, add it to the deck with a count of 0."
        raise InputError(f"The deck has {found}, so there are none to trade.", remedy, field="vary", options=["vary"])
    return {card.name: range(sum(each.count for each in basics) + 1) for card in basics}


def without_blanks_giving_way(space: Space) -> Space:
    fixed = [replace(group, allowed=(group.count,)) if group.name == BLANKS else group for group in space.groups]
    return replace(space, groups=tuple(fixed))


def resolve_name(deck: Deck, name: str, key: str) -> str:
    """Resolve a name to a card as the deck spells it, or else to a tag, the size, a role or a card with those words."""
    word, cards = fold(name), {fold(card.name): card.name for card in deck.cards}
    tags = {tag for card in deck.cards for tag in card.tags}
    if word in cards:
        return cards[word]
    if word in deck.data_tags:
        require_tag(deck, word, f'{key}: "{name}"')
    if word in tags or (word, key) == (SIZE, "vary"):
        return word
    if len(called := [card.name for card in deck.cards if word in card.aliases]) == 1:
        return called[0]
    if (role := role_named(deck, word)) and role.cards:
        inform(role.sentence)
        return word
    if word not in type_tags(deck.game) and (names := names_with_words(name, cards.values())):
        if names[1:]:
            raise InputError(f'"{name}" fits {listing(names, 5)}.', "Give more of the name.", field=key, place=key)
        inform(f'"{name}" is taken for {quote(names[0])}.')
        return names[0]
    cause = f'the deck {deck.name} has no card named or tagged "{name[:80]}".'
    details = ["To try a new card, add it to the deck with a count of 0."]
    raise InputError(cause, suggest(name, [*cards.values(), *tags]), field=key, place=key, details=details)


def checked_ranges(vary: Any) -> Ranges:
    if not isinstance(vary, Mapping) or not all(isinstance(name, str) for name in vary):
        raise wrong_type(vary, "vary", 'copies by card, such as {"Island": range(8, 13)}')
    return vary


def read_copies(name: str, counts: Any) -> list[int]:
    """Read one count or several, and return each once, in the order given."""
    every = counts if isinstance(counts, Iterable) and not isinstance(counts, str) else [counts]
    try:
        return list(dict.fromkeys(whole_number(n, "a count", most=MOST_CARDS) for n in islice(every, MOST_CARDS + 2)))
    except InputError as error:
        error.field = "vary"
        raise error.within(f"vary, {name}") from None


def _counts(name: str, counts: Any) -> Counts | None:
    if counts is None:
        return None
    if not (read := read_copies(name, counts)):
        raise InputError("the range is empty.", "Give the lower end first.", field="vary", place=f"vary, {name}")
    return tuple(sorted(read))


def _tagged(deck: Deck, word: str) -> list[Card]:
    """Return the cards that have this tag, or else this role."""
    if cards := [card for card in deck.cards if word in card.tags]:
        return cards
    return list(role.cards) if word != SIZE and (role := role_named(deck, word)) else []


def _space(
    deck: Deck, ruleset: Ruleset, ranges: dict[str, Counts | None], givers: list[str], spared: Spared | None
) -> Space:
    cards = {card.name: card for card in deck.cards}
    members = {name: [cards[name]] if name in cards else _tagged(deck, name) for name in (*ranges, *givers)}
    sized = members.get(SIZE) == []
    sizes = _sizes(ruleset, ranges.pop(SIZE)) if sized else (deck.size,)
    own = {
        name: [card for card in held if card.name == name or card.name not in members] for name, held in members.items()
    }
    _refuse_overlap(own, givers)
    if spared and not (givers or sized or deck.blanks) and (others := _other_spells(deck, ruleset, members)):
        givers, own[OTHER_SPELLS], members[OTHER_SPELLS] = [OTHER_SPELLS], others, others

    def group(name: str) -> VariedGroup:
        limits = {card.name: most_copies(card, deck, ruleset) for card in own[name]}
        most = min(sizes[-1], sum(sizes[-1] if limit is None else limit for limit in limits.values()))
        allowed = ranges.get(name) or tuple(range(most + 1))
        if own[name] != members[name] and ranges.get(name):  # the range is for the whole tag
            allowed = tuple(range(allowed[-1] + 1))
        now = {card.name: card.count for card in own[name]}
        costs = {card.name: cost_number(card.cost, ruleset.payment) for card in own[name] if card.cost}
        kept = (
            {card: copies for card, copies in spared().items() if card in now} if spared and now.keys() - {name} else {}
        )
        if name in givers and (name == OTHER_SPELLS or sum(kept.values()) < sum(now.values())):
            allowed = tuple(count for count in allowed if count >= sum(kept.values()))
        return VariedGroup(name, now, limits, allowed, name in givers, costs, kept)

    groups = [group(name) for name in (*ranges, *reversed(givers)) if own[name]]
    largest = deck.size + sum(each.allowed[-1] - each.count for each in groups)
    if not givers and (deck.blanks or (sized and (not groups or largest < sizes[-1]))):
        groups.append(VariedGroup(BLANKS, {BLANKS: deck.blanks}, {BLANKS: None}, tuple(range(sizes[-1] + 1)), True))
    if [each.name for each in groups] == [BLANKS] and sizes[-1] < (listed := deck.size - deck.blanks):
        cause = f"The deck lists {listed} cards, so a size of {sizes[-1]} needs a cut."
        raise InputError(cause, "Name the card that gives way.", field="fill", options=["fill"])
    totals = [_total(name, members[name], ranges[name], groups) for name in ranges if own[name] != members[name]]
    totals += [total for mark in ONE_OF_ALL if (total := _one_in_all(mark, deck, groups, ranges))]
    fixed = deck.size - sum(each.count for each in groups)
    size = Total(SIZE * sized, tuple(range(len(groups))), frozenset(sizes), fixed)
    return Space(deck, tuple(groups), size, tuple(totals))


def _other_spells(deck: Deck, ruleset: Ruleset, varied: Mapping[str, Sequence[Card]]) -> list[Card]:
    """Return the spells that give way, which is none where the varied cards can trade among themselves."""
    land, names = fold(ruleset.play.free_tag or ""), {card.name for cards in varied.values() for card in cards}
    only_lands = land in map(fold, varied) and all(land in card.tags for cards in varied.values() for card in cards)
    others = [card for card in deck.cards if card.count and card.name not in names and land not in card.tags]
    return others if len(varied) == 1 or only_lands else []


def _one_in_all(
    mark: str, deck: Deck, groups: Sequence[VariedGroup], ranges: Mapping[str, Counts | None]
) -> Total | None:
    """Return the limit on all the cards with this mark together, unless the user gave one of them a range."""
    marked = {card.name: card.count for card in deck.cards if mark in marks_of(card)}
    within = tuple(number for number, group in enumerate(groups) if group.now.keys() <= marked.keys())
    if not within or any(ranges.get(name) for name in marked):
        return None
    fixed = sum(marked.values()) - sum(groups[number].count for number in within)
    return Total("", within, frozenset(range(max(1, sum(marked.values())) + 1)), fixed)


def _sizes(ruleset: Ruleset, given: Counts | None) -> Counts:
    if given is None and not (ruleset.sizes and ruleset.sizes.most):
        usual = ruleset.deck_size
        raise InputError("The size has no range.", f"Give one, such as {usual} to {usual + 5}.", field="vary")
    return given or tuple(filter(ruleset.allows_size, range(MOST_CARDS + 1)))


def _total(tag: str, cards: Sequence[Card], allowed: Counts | None, groups: Sequence[VariedGroup]) -> Total:
    names = {card.name for card in cards}
    within = tuple(number for number, group in enumerate(groups) if names.issuperset(group.now))
    return Total(tag, within, frozenset(allowed or range(MOST_CARDS + 1)))


def _refuse_overlap(own: Mapping[str, Sequence[Card]], givers: Sequence[str]) -> None:
    for one, other in combinations(own, 2):
        if shared := [card.name for card in own[one] if card in own[other]]:
            cause = f'"{one}" and "{other}" are both tags of {listing(shared, 3)}.'
            raise InputError(cause, "Name those cards themselves, or leave out one tag.", field="vary")
    if idle := [name for name in givers if not own[name]]:
        raise InputError(f'Every card tagged "{idle[0]}" is named already.', "Leave it out of fill.", field="fill")


def _no_list_error(space: Space) -> InputError:
    """Return an error that says how far the ranges fall short, and of which total."""
    for total in (*space.totals, space.size):
        groups = [space.groups[number] for number in total.groups]
        least, most = (total.fixed + sum(group.allowed[end] for group in groups) for end in (0, -1))
        what = "the deck" if total is space.size else f'"{total.name}"' if total.name else "its limited cards"
        if (over := least - max(total.allowed)) > 0:
            cause = f"No list fits: the ranges give {what} at least {least} cards, and it may have {least - over}."
            remedy = f"Lower their low ends by {over} in all, or name more cards that give way."
        elif (under := min(total.allowed) - most) > 0:
            cause = f"No list fits: the ranges give {what} at most {most} cards, and it must have {most + under}."
            remedy = f"Raise their high ends by {under} in all, or name more cards that fill the room."
        else:
            continue
        limits = ["A name without a range stops at the game's limit on copies."] * (over <= 0)
        return InputError(
            cause, remedy, field="vary", options=["vary", "fill"], details=[_current_counts(space), *limits]
        )
    cause = "No list fits: no counts from the ranges add up to the deck's size."
    return InputError(cause, "Allow the counts that it has now.", field="vary", details=[_current_counts(space)])


def _current_counts(space: Space) -> str:
    return f"The deck has {listing(f'{name} {count}' for name, count in space.counts(space.current).items())}."
