"""Read when a One Piece ability acts: as its card is played, as a use, as a trigger, or all the time."""

import re
from typing import Any

from pipeline.cards.text.one_piece import don
from pipeline.cards.text.one_piece.conditions import condition
from pipeline.cards.text.one_piece.costs import OnePiecePrice, leader_is_active, price_of, rest_leader
from pipeline.cards.text.one_piece.effects import can_act, effect, paid_for
from pipeline.cards.text.one_piece.nouns import cards
from pipeline.cards.text.one_piece.printed import OnePieceAbility, abilities_of
from pipeline.cards.text.one_piece.sheet import (
    ATTACKS,
    DISCARDS,
    GIVEN_TO_ANY,
    KNOCK_OUTS,
    KNOCKS_OUT_OWN,
    LEAVING,
    NAMES,
    RESTED,
    RESTING,
    RESTS,
    RETURNS,
    SETTING_DON,
    OnePieceSheet,
)
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE, as_number, both, negated, plain_words
from pipeline.cards.text.phrase_reader.sheet import emblem_in_play
from pipeline.cards.text.phrase_reader.steps import Script, do, only_if

_ON_OWN_TURN = {"On Play", "Main", "Activate: Main", "When Attacking", "On K.O.", "End of Your Turn"}
_NEEDS_OPPONENT = {"Counter", "Trigger", "On Block", "On Your Opponent's Attack"}
_COST = re.compile(
    r"(?:[Ii]f (?P<if>[^,:]+), (?=you may))?(?P<cost>(?:DON!! −|[Yy]ou (?:may|can) |Rest )[^:]*): (?P<does>.+)"
)
_WHEN = re.compile(
    r"(?:This effect can be activated (?:when|(?=at the))|When) ?(?P<event>.+?)(?:\. |, (?!or ))(?P<does>.+)"
)
_BY_THE_OPPONENT = re.compile(
    r"^(?:When|If|This effect can be activated when) (?![^,]*would be KO'd or)[^,]*?(?:by your opponent|"
    r"your opponent(?:'s Character)? "
    r"(?:activates|attacks|plays|is KO'd)|battles|a \[Trigger\] activates|would be KO'd in battle)(?![^,.]* or KO'd)|"
    r"^At the end of a battle|^Draw 1 card when your opponent"
)
_REPLACEMENT = re.compile(r"If [^,]* would (?:be|leave)[^.]*instead")
_DECK_BUILDING = re.compile(
    r"(?:Under the rules of this game, )?(?:you (?:cannot include [\w ]+ in your deck|may have any number of this card "
    r"in your deck)|also treat this card's name as .*)",
    re.IGNORECASE,
)
_UNPAID = "A cost is not paid for an effect that touches only a battle or the opponent, unless paying can help."
_ATTACKING = "From your turn 2, a card may attack the opponent's Leader for its [When Attacking]. No damage is counted."


def read_card(sheet: OnePieceSheet) -> None:
    abilities = abilities_of(sheet.record)
    if sheet.kind == "character" and sheet.matters(NAMES):
        sheet.add_topics(f"called {plain_words(sheet.record.name)}")
    for ability in abilities:
        with sheet.ability(ability.printed, may_harm=not ability.marks & _ON_OWN_TURN and _may_harm(ability.text)):
            _read(ability, sheet)
    if sheet.kind == "event" and not any("Main" in ability.marks for ability in abilities):
        sheet.found.keys["when"] = FALSE
    if sheet.kind == "leader" and sheet.matters(GIVEN_TO_ANY):
        _add(sheet, "uses", name="give", cost="1", does=don.give(sheet, "1", to="you"))
    _add_attack(sheet, abilities)


def _may_harm(text: str) -> bool:
    return bool(re.search(r"cannot|negated|played rested|is given to|do not become|you lose", text))


def _read(ability: OnePieceAbility, sheet: OnePieceSheet) -> None:
    marks, text = ability.marks, ability.text
    timings = marks & _ON_OWN_TURN
    if "Opponent's Turn" in marks or (marks & _NEEDS_OPPONENT and not timings) or not text:
        return
    if not timings and (_BY_THE_OPPONENT.search(text) or _DECK_BUILDING.fullmatch(text)):
        return
    sheet.is_at_the_start, sheet.is_at_the_end = "activated at the start of" in text, "End of Your Turn" in marks
    if not timings:
        _read_untimed(ability, sheet)
    for timing in sorted(timings):
        sheet.is_being_played = timing in ("On Play", "Main")
        if timing in ("Main", "Activate: Main"):
            _read_action(ability, sheet)
        elif timing == "When Attacking":
            _read_attack(ability, sheet)
        else:
            event = {"On Play": "enters", "On K.O.": "destroyed", "End of Your Turn": "end"}[timing]
            _add_trigger(ability, text, sheet, event=event, topic=KNOCK_OUTS * (event == "destroyed"))


def _body(text: str, sheet: OnePieceSheet) -> Script:
    """Return the steps of a trigger, whose cost the player may decline."""
    if not (found := _COST.fullmatch(text)):
        return _effect(text, sheet)
    then = _effect(found["does"], sheet)
    if not then and not _is_a_gain(found["cost"], sheet):
        return []
    return only_if(condition(found["if"], sheet) if found["if"] else TRUE, paid_for(found["cost"], then, sheet))


def _effect(text: str, sheet: OnePieceSheet) -> Script:
    return sheet.as_far_as_understood(text, lambda words: effect(words, sheet))


def _is_a_gain(cost: str, sheet: OnePieceSheet) -> bool:
    """Return whether a cost is worth paying even if nothing follows. The cost is read only on trial."""
    with sheet.on_trial():
        try:
            if price_of(cost, sheet).is_a_gain:
                return True
        except NotRead:
            if re.search(r"to (?:the owner's|your) hand|\bplay\b", cost):
                raise
    if re.search(r"trash|DON!! −|return|place|KO|Life", cost):
        sheet.idle(_UNPAID)
    return False


def _needed_don(ability: OnePieceAbility) -> int:
    return max((int(mark[-1]) for mark in ability.marks if mark.startswith("DON!!")), default=0)


def _once(ability: OnePieceAbility, sheet: OnePieceSheet) -> tuple[str, Script]:
    """Return the rule and the steps that keep a Leader's ability to once a turn. Other cards have keys for that."""
    if "Once Per Turn" not in ability.marks or sheet.kind != "leader":
        return TRUE, []
    name = f"the Leader used effect {abilities_of(sheet.record).index(ability) + 1}"
    return negated(emblem_in_play(name)), sheet.note_for_the_turn(name)


def _has_don(ability: OnePieceAbility, sheet: OnePieceSheet) -> str:
    """Return the rule of a [DON!! xN], and add the use by which the card is given that many."""
    if not (n := _needed_don(ability)):
        return TRUE
    has, to = don.given_to_this(sheet), "you" if sheet.kind == "leader" else "this"
    giving = do("pay", '"1"', times=f"{n} - {has}") + don.give(sheet, f"{n} - {has}", to=to)
    when = f"{has} < {n} and {don.ACTIVE} + {has} >= {n}"
    if all(use.get("when") != when for use in sheet.found.keys.get("uses", ())):
        _add(sheet, "uses", name="give", when=when, does=giving, repeats=True)
    return f"{has} >= {n}"


def _add(sheet: OnePieceSheet, key: str, **entry: Any) -> None:
    """Add an ability. A Leader's works from the command zone, so that no rule counts the Leader as in play."""
    sheet.add(key, **entry, zone="command" if sheet.kind == "leader" else "")


def _add_trigger(
    ability: OnePieceAbility, text: str, sheet: OnePieceSheet, topic: str = "", when: str = TRUE, **keys: Any
) -> None:
    if not (steps := _body(text, sheet)):
        return
    sheet.add_topics(*[topic] * bool(topic))
    is_fresh, noting = _once(ability, sheet)
    once = "Once Per Turn" in ability.marks and not noting
    _add(sheet, "triggers", **keys, when=both(when, is_fresh, _has_don(ability, sheet)), once=once, does=noting + steps)


def _read_action(ability: OnePieceAbility, sheet: OnePieceSheet) -> None:
    found = _COST.fullmatch(ability.text)
    steps = _effect(found["does"] if found else ability.text, sheet)
    if not steps and not (found and _is_a_gain(found["cost"], sheet)):
        return
    price = price_of(found["cost"], sheet) if found else OnePiecePrice()
    when = both(price.possible, condition(found["if"], sheet) if found and found["if"] else TRUE)
    steps = [*price.steps, *steps]
    if sheet.kind == "event":
        has_don = f'can_cast("{int(sheet.record.cost or 0) + price.don}")' if price.don else TRUE
        steps = do("pay", f'"{price.don}"') * bool(price.don) + steps
        sheet.set_does(steps, when=both(when, has_don))
        return
    if price.rests_itself:
        sheet.add_topics(RESTS)
    is_fresh, noting = _once(ability, sheet)
    repeats = "Once Per Turn" not in ability.marks
    keys: dict[str, Any] = {"name": "leader"} if sheet.kind == "leader" else {"repeats": repeats}
    when = both(when, is_fresh, _has_don(ability, sheet))
    if "you cannot set DON!!" in ability.text:  # or it could be used for ever, to no effect
        when = both(when, sheet.allows(SETTING_DON))
    if steps and steps[0] == do("move_itself", to="graveyard")[0]:
        keys, steps = keys | {"leaves": True}, steps[1:]
    _add(sheet, "uses", **keys, cost=str(price.don or ""), taps=price.rests_itself, when=when, does=noting + steps)


def _read_attack(ability: OnePieceAbility, sheet: OnePieceSheet) -> None:
    if steps := _body(ability.text, sheet):
        sheet.add_topics(*[] if sheet.kind == "leader" else [ATTACKS, sheet.own(ATTACKS), RESTS])
        is_fresh, noting = _once(ability, sheet)
        if "Once Per Turn" in ability.marks and not noting:
            is_fresh, noting = 'not keyword("marked")', do("grant", '"marked"')
        needs = _has_don(ability, sheet)
        sheet.found.on_exerting.append((both(needs, is_fresh), noting + steps))


def _add_attack(sheet: OnePieceSheet, abilities: list[OnePieceAbility]) -> None:
    """Add an attack as a use that rests the card, but only where something comes of it."""
    parts = sheet.found.on_exerting
    can_rest = sheet.kind in ("character", "leader") and (sheet.matters(RESTED) or sheet.matters(sheet.own(RESTED)))
    if not (parts or can_rest) or any(re.match(r"This \w+ cannot attack\b", each.text) for each in abilities):
        sheet.found.unread += [each.printed for each in abilities if parts and "cannot attack" in each.text]
        return
    sheet.assume(_ATTACKING)
    was_read = sheet.found.is_read
    when, steps = parts[0] if len(parts) == 1 and not can_rest else (TRUE, [s for p in parts for s in only_if(*p)])
    if sheet.kind == "leader":
        when = both("turn >= 2", leader_is_active(sheet), when)
        _add(sheet, "uses", name="attack", when=when, does=rest_leader(sheet) + steps)
    else:
        has_rush = any("Rush" in each.marks for each in abilities)
        when = both("turn >= 2", TRUE if has_rush else "not just_entered", when)
        sheet.add("uses", name="attack", taps=True, repeats=True, when=when, does=steps)
    sheet.found.is_read = was_read or bool(parts)


def _read_untimed(ability: OnePieceAbility, sheet: OnePieceSheet) -> None:
    text = ability.text
    if _REPLACEMENT.match(text):
        if "draw" in text or sheet.matters(KNOCKS_OUT_OWN):
            raise NotRead
    elif re.search(r"all Characters [^.]*cannot attack", text) and sheet.matters(ATTACKS):
        raise NotRead
    elif found := _WHEN.fullmatch(text):
        if can_act(found["does"]):
            _read_trigger(ability, found["event"], found["does"], sheet)
    elif re.fullmatch(f"Under the rules of this game, {don.SMALL_DECK}", text):
        _add(sheet, "triggers", event="upkeep", does=don.keep_to_a_small_deck(sheet))
    elif found := re.fullmatch(r"(?:If (.+), g|G)ive this card in your hand −(\d) cost", text):
        holds = condition(found[1], sheet) if found[1] else TRUE
        sheet.found.keys |= {} if holds == FALSE else {"cheaper": f"{found[2]} * {as_number(holds)}"}
        sheet.idle()
    elif (found := re.fullmatch(r"The cost of playing (.+) from your hand will be reduced by (\d)", text)) or (
        found := re.fullmatch(r"Give (.+) in your hand −(\d) cost", text)
    ):
        _add(sheet, "discounts", of=cards(found[1], sheet), by=int(found[2]), when=_has_don(ability, sheet))
    elif found := re.fullmatch(r".* and at the start of the game, play up to 1 (.+) from your deck", text):
        _add(sheet, "triggers", event="upkeep", when="turn == 1", does=_set_up(cards(found[1], sheet), sheet))
    elif text == "Your Character cards are played rested":
        _add(sheet, "triggers", event="enters", of='"character"', does=do("tap", on="that"))
    elif can_act(text) and effect(text, sheet):
        raise NotRead


def _set_up(selector: str, sheet: OnePieceSheet) -> Script:
    """Return the steps that play a card which should have left the deck before the hand was drawn."""
    sheet.assume("A card that the Leader plays at the start of the game comes on turn 1. If it was drawn, one more is.")
    from_hand = do("put", 1, selector, when="not did") + do("draw", 1, when="did")
    return do("search", 1, selector, to="play") + from_hand


def _read_trigger(ability: OnePieceAbility, event: str, does: str, sheet: OnePieceSheet) -> None:
    def add(**keys: Any) -> None:
        _add_trigger(ability, does, sheet, **keys)

    if event == "at the start of your turn":
        add(event="upkeep")
    elif found := re.fullmatch(
        r"(?:a|(\d) or more) DON!! cards? on \w+ field (?:is|are) returned to your DON!! deck", event
    ):
        add(event="returned", topic=RETURNS, when=f"{don.LAST_RETURNED} >= {found[1] or 1}")
    elif event == "this Character becomes rested":
        add(event="tapped", topic=sheet.own(RESTED))
        sheet.add_topics(*[RESTING] * sheet.matters(sheet.own(RESTED)))
    elif event == "you activate an Event":
        add(event="played", of='"event"')
    elif found := re.fullmatch(r"you play an? (Character.*?)( from your hand)?", event):
        add(event="enters", of=both(cards(found[1], sheet), 'came_from("hand")' if found[2] else TRUE))
    elif found := re.fullmatch(r"(?:you take damage or )?(?:a|your|one of your) (.*Character.*) is KO'd", event):
        add(event="destroyed", of=cards(found[1], sheet), topic=KNOCK_OUTS)
    elif event == "a card is trashed from your hand by an effect":
        add(event="discarded", of="all", batched=True, topic=DISCARDS)
    elif found := re.fullmatch(r"your (.+?) is removed from the field(?: by an effect)?", event):
        add(event="leaves", of=cards(found[1], sheet), topic=LEAVING)
    elif event == "this Leader attacks your opponent's Leader":
        _read_attack(ability._replace(text=does), sheet)
    else:
        with sheet.on_trial():
            does_something = _body(does, sheet) or sheet.found.unread
        if does_something or "damage" in event:
            raise NotRead
