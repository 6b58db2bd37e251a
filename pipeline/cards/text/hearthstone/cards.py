"""Read the abilities of one card in turn, and put them together."""

import re
from dataclasses import replace
from functools import partial

from pipeline.cards.data.hearthstone import ZILLIAX
from pipeline.cards.data.record import Record
from pipeline.cards.deck import Deck
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import judged
from pipeline.cards.text.hearthstone.clauses.board import AS_TRANSFORMED, DURABILITY
from pipeline.cards.text.hearthstone.context import Context, Keys, TokenCard, written
from pipeline.cards.text.hearthstone.decks import fit
from pipeline.cards.text.hearthstone.dialect import Dialect
from pipeline.cards.text.hearthstone.doubts import always_unplayed, hurts_yours
from pipeline.cards.text.hearthstone.draft import LineDraft
from pipeline.cards.text.hearthstone.inert import may_act
from pipeline.cards.text.hearthstone.keywords import DORMANT, LEAVE_A_CARD, read_keywords
from pipeline.cards.text.hearthstone.lines import HearthstoneText, parsed
from pipeline.cards.text.hearthstone.nouns import listed
from pipeline.cards.text.hearthstone.on_demand import with_what_is_asked
from pipeline.cards.text.hearthstone.outside import RANDOM_CARD, is_blank
from pipeline.cards.text.hearthstone.playing import location_keys, read_played
from pipeline.cards.text.hearthstone.powers import RANDOM_WHEN_IMBUED, power_of_hero_card
from pipeline.cards.text.hearthstone.statics import static
from pipeline.cards.text.hearthstone.triggers import read_start_of_game, read_triggered, read_while_dormant
from pipeline.cards.text.hearthstone.wording import KEYWORD_ALONE, PLAYED, STATIC, PrintedAbility, abilities_of

_LONGEST = 1_000  # no real card comes near; the patterns are not meant for more
_NO_POWER = "Its Hero Power is not in the card data."
_NO_MODULES = "The list does not tell its modules."
_NEEDS_NO_OPPONENT = re.compile("your turn (?:starts|ends)|opponent's turn|opponent ends")


def read_card(record: Record, game: Dialect) -> CardText:
    if not record.faces:
        return CardText()
    if len(text := record.faces[0].text) > _LONGEST:
        return CardText(reading="none", unread=(text,))
    return _text(_drafted(game.prepared(record), game))


def _drafted(record: Record, game: Dialect) -> LineDraft:
    text = record.faces[0].text
    draft = LineDraft(Context(record, game))
    abilities = abilities_of(text, game, is_played=draft.context.kind in ("spell", "location"))
    if record.id == str(ZILLIAX) and text.startswith("While building"):  # else it has the text of its modules
        draft.unread.append(_NO_MODULES)
    else:
        for ability in abilities:
            _read(ability, draft)
    _note_unplayed(draft)
    if draft.is_bound or (draft.may_harm and game.has_heroes):
        draft = _without_benefits(draft, abilities)
    if draft.context.kind == "hero":
        _read_power(draft)
    read_keywords(draft)
    _read_tokens(draft)
    return draft


def _without_benefits(draft: LineDraft, abilities: list[PrintedAbility]) -> LineDraft:
    """Return the reading of a card whose drawback is unread. Only its Overload and its trade are played."""
    context = draft.context
    bare, text = LineDraft(Context(context.record, context.game), may_harm=True), context.record.faces[0].text
    bare.keywords = [word for word in draft.keywords if word not in LEAVE_A_CARD]
    for ability in abilities:
        if re.fullmatch(r"Overload: \(\d+\)\.?", ability.words) and text.count("Overload") == 1:
            _read(ability, bare)
    is_the_same = (bare.keys, bare.does, bare.keywords) == (draft.keys, draft.does, draft.keywords)
    bare.unread = draft.unread if is_the_same else [text]
    return bare


def _note_unplayed(draft: LineDraft) -> None:
    steps = repr([draft.keys, written(draft.does), [token.keys for token in draft.context.tokens]])
    has_a_kill = 'from="play"' in steps
    hurts, changes = always_unplayed(draft.context, has_a_kill=has_a_kill, transforms=AS_TRANSFORMED in draft.does)
    draft.unread += hurts + changes
    draft.may_harm |= bool(hurts) or any(hurts_yours(each, has_a_kill=has_a_kill) for each in draft.unread)


def _read_tokens(draft: LineDraft) -> None:
    """Give each token the text that the data holds for it. What is unread of that is unread of its maker."""
    context = draft.context
    tokens, context.tokens = context.tokens, ()
    for token in tokens:
        if not token.is_unread:
            context.tokens += (token,)
            continue
        own = _drafted(context.game.prepared(token.record), context.game)
        keys = own.keys | token.keys | {"does": written(own.does) or None}
        context.tokens += (*own.context.tokens, TokenCard(keys, own.context.record))
        context.hero_triggers += own.context.hero_triggers
        context.set_costs += own.context.set_costs
        context.assumes += own.context.assumes
        context.skipped += own.context.skipped
        draft.unread += [f"{token.record.faces[0].name}: {sentence}" for sentence in own.unread]
        draft.may_harm |= own.may_harm


def _fit(deck: Deck) -> Deck:
    return fit(with_what_is_asked(deck, read_card))


def _read(ability: PrintedAbility, draft: LineDraft) -> None:
    head = ability.head
    if head == KEYWORD_ALONE:
        draft.keywords += ability.sentences
    elif head == STATIC:
        _static(ability, draft)
    elif head == "Secret":
        draft.unread += ability.printed * bool(_NEEDS_NO_OPPONENT.search(ability.words) and may_act(ability.words))
    elif re.fullmatch(r"\w* ?[Qq]uest\w*", head):
        draft.unread += ability.printed * (not re.search(r"Reward: \w+ you summon gain [+\d/]+\.$", ability.words))
    elif head == "Start of Game":
        read_start_of_game(ability, draft)
    else:
        for each in listed(head) if re.match(r"\w+(?:,| and) [A-Z]", head) else [head]:
            draft.context.it = None
            if each == "Combo":
                read_played(replace(ability, sentences=[f"Combo: {words}" for words in ability.sentences]), draft)
            elif each in (PLAYED, "Battlecry"):
                read_played(ability, draft)
            else:
                read_triggered(each, ability, draft)


def _read_power(draft: LineDraft) -> None:
    if power := power_of_hero_card(draft.context):
        draft.add(**power)
    else:
        draft.unread.append(_NO_POWER)


def _is_random(keys: Keys, context: Context) -> bool:
    """Return whether a step that was kept creates a blank, or the card could Imbue a power that does."""
    steps = repr([keys, context.hero_triggers, [{**token.keys, "name": ""} for token in context.tokens]])
    classes = context.record.details.get("classes", ())
    may_imbue = context.imbues and not {*RANDOM_WHEN_IMBUED, "NEUTRAL"}.isdisjoint(classes)
    return may_imbue or any(map(is_blank, re.findall(r'(?="([^"]+)")', steps.replace("\\", ""))))


def _static(ability: PrintedAbility, draft: LineDraft) -> None:
    context = draft.context
    context.is_approximate, context.it = False, None
    if re.fullmatch(r"Dormant for \d turns?\.?|Starts Dormant\.?", ability.words):
        draft.keywords.append(DORMANT)
    elif found := re.fullmatch(r"While Dormant, (.+) at the end of your turn\.", ability.words):
        read_while_dormant(found[1], ability, draft)
    elif (keys := context.attempt(partial(static, ability.words, context))) is None:
        draft.leave(ability, binds=True)
    else:
        draft.add(**keys)
        draft.unread += ability.printed * context.is_approximate


def _asked_for(triggers: tuple[tuple[str, Keys], ...], said: str) -> tuple[tuple[str, Keys], ...]:
    """Keep the triggers whose counters are named by the card's steps, or by a trigger that is kept."""
    kept: tuple[tuple[str, Keys], ...] = ()
    while True:
        named = f"{said} {kept}".replace("\\", "")  # a name's apostrophe is escaped there
        if (more := tuple(each for each in triggers if not each[0] or f'"{each[0]}"' in named)) == kept:
            return kept
        kept = more


def _wear_out_for_a_deathrattle(draft: LineDraft) -> None:
    """Give a location whose use moves no card that use anyway if it has a Deathrattle. Else drop its triggers."""
    context, triggers = draft.context, draft.keys.pop("triggers", [])
    uses = context.record.details.get("health")
    if uses and not context.target and any(each == {"event": "dies", "does": each["does"]} for each in triggers):
        draft.add(triggers=triggers)
        draft.add(**location_keys(uses, [], ""))


def _text(draft: LineDraft) -> CardText:
    context, record = draft.context, draft.context.record
    if context.kind == "weapon" and DURABILITY in repr(draft.keys):
        draft.add(counters={DURABILITY: record.details.get("health") or 1})
    if context.kind == "location" and "other_uses" not in draft.keys:
        _wear_out_for_a_deathrattle(draft)
    keys = draft.keys | {"name": record.name, "does": written(draft.does) or None}
    own = parsed(keys)
    # A sentence that was read and then dropped may have left a tally that nothing asks for.
    said = " ".join(map(str, [*keys.values(), context.tokens, context.set_costs]))
    is_read = bool(own.effects or _asked_for(context.hero_triggers, said))
    context.hero_triggers = _asked_for(context.hero_triggers, f"{said} {context.aimed.when}")
    draft.unread += [RANDOM_CARD] * _is_random(keys, context)
    text = HearthstoneText(
        own.effects,
        tags=own.tags,
        tokens=tuple(parsed(token.keys) for token in context.tokens) * is_read,
        may_harm=draft.may_harm,
        assumes=tuple(dict.fromkeys(context.assumes)) * is_read,
        fit=_fit,
        context=context,
        battlecry=draft.battlecry,
    )
    return judged(text, dict.fromkeys(draft.unread), read=is_read)
