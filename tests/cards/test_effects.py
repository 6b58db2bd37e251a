import json

import pytest
from hypothesis import given, settings

import deckodds
from pipeline.cards.deck_file import CardLine
from pipeline.cards.effect_keys import keys_of, with_own_keys
from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.language.abilities import Boost, Change, Discount, Effects, Mode, Pain, Trigger, Use, Way
from pipeline.language.build import TRUE, number, step, word
from pipeline.language.cost import Cost
from pipeline.language.nodes import Written
from pipeline.language.step_parser import parse_steps
from pipeline.service.page.edits import as_yaml
from pipeline.service.page.pasted import read_pasted
from tests.language.generate import EFFECTS


def only_card(keys):
    return load_deck(f"cards:\n- {{name: Relic, count: 1, {keys}}}").cards[0]


def test_a_card_without_effects_has_empty_ones():
    card = only_card("cost: 2")
    assert (card.effects, bool(card.effects), card.reading) == (Effects(), False, "unknown")


def test_only_an_empty_list_leaves_no_zone_to_play_from():
    assert [only_card(f"from: {zones}").effects.played_from for zones in ("null", "[]")] == [("hand",), ()]


def test_the_keys_become_nodes():
    card = only_card(
        "does: [mill(1), draw(2)], tapped: true, enters: scry(1), use: {cost: 2, does: draw(1), taps: true}, "
        "from: Gone, modes: [{name: Back, tags: [Land], provides: G, tapped: true}]"
    )
    assert card.effects == Effects(
        does=(step("mill"), step("draw", 2)),
        played_from=("graveyard",),
        modes=(Mode("Back", None, Cost.parse("G"), frozenset({"land"}), Effects(tapped=TRUE)),),
        tapped=TRUE,
        uses=(Use(Cost(2), (step("draw"),), taps=True),),
        triggers=(Trigger("enters", (step("scry"),)),),
    )
    assert (card.reading, card.own_keys) == ("whole", {"does", "tapped", "enters", "use", "from", "modes"})


def test_the_keys_of_a_card_in_play_become_nodes():
    card = only_card(
        "power: 0, toughness: life, keywords: 'Haste, flying', pain: 2, counters: {+1/+1: x, ore: 2}, "
        "ways: [{name: evoke, cost: R, from: graveyard, does: []}], boosts: [{of: is_host, power: -1}], "
        "discounts: [{by: -1}], changes: [{what: tapped, times: 0}]"
    )
    assert card.effects == Effects(
        power=number(0),
        toughness=word("life"),
        keywords=("flying", "haste"),
        pain=Pain(2),
        counters=(("+1/+1", word("x")), ("ore", 2)),
        ways=(Way("evoke", Cost.parse("R"), does=(), played_from=("graveyard",)),),
        statics=(Discount(None, -1), Boost(word("is_host"), number(-1)), Change("tapped", times=0)),
    )


@pytest.mark.parametrize(
    ("does", "message"),
    [
        ('grant("haste, tramble")', '"tramble" is not a keyword. Did you mean "trample"'),
        ('signal("cycle")', 'is not an event that a step can signal. Did you mean "cycled"'),
        ('draw(total("graveyards", power))', 'is not a group of cards. Did you mean "graveyard"'),
        ("draw(total(power))", "total has the wrong number of arguments. Write it like total"),
        ("draw(lesser(1))", "lesser has the wrong number of arguments"),
        ("draw(paid(1))", "expected text in quotes"),
        ('draw(pips("2"))', "expected the letters of colours"),
        ('draw(came_from("yard"))', "is not a zone that a card comes from"),
        ('tap(on="them")', 'this is no pointer for on. Use "this", "it"'),
    ],
)
def test_an_unknown_word_in_quotes_is_named(does, message):
    with pytest.raises(InputError, match=message):
        parse_steps(Written(does, "does"))


@pytest.mark.slow
@settings(max_examples=60)
@given(EFFECTS)
def test_effects_that_are_written_to_a_file_load_as_the_same(effects):
    card = load_deck(as_yaml({"cards": [{"name": "Relic", "count": 1} | keys_of(effects)]})).cards[0]
    assert (card.fault, card.effects) == (None, effects)


def test_the_description_has_the_usual_keys_and_reads_as_a_deck_file():
    text = """cards:
    - {name: Relic, count: 1, use: {does: draw(1)}, counters: {ore: 2}, modes: [{name: Back, from: []}],
       triggers: [{event: upkeep, does: 'mill(1, may=true)'}], discounts: [{of: '"elf"'}]}"""
    shown = json.loads(json.dumps(deckodds.describe(text).to_dict()))["cards"][0]
    assert (shown["does"], shown["tapped"], shown["use"]["does"], shown["use"]["taps"]) == (
        None,
        None,
        "draw(1)",
        False,
    )
    line = {key: value for key, value in shown.items() if key not in ("lacks", "reading", "text", "roles")}
    assert CardLine.check(line, "line").effects == load_deck(text).cards[0].effects


DRAW, MILL, MANA = ({"does": does} for does in ("draw(1)", "mill(1)", 'add("G")'))
LORD = {"of": "is_host", "power": 1}
UPKEEP = DRAW | {"event": "upkeep"}


@pytest.mark.parametrize(
    ("read", "own", "expected"),
    [
        ({"use": DRAW, "other_uses": [MANA]}, {"use": MILL}, {"use": MILL, "other_uses": [MANA]}),
        ({"use": DRAW, "other_uses": [MANA]}, {"use": None}, {"use": MANA}),
        ({"use": DRAW, "other_uses": [MANA]}, {"other_uses": [MILL]}, {"use": DRAW, "other_uses": [MILL]}),
        ({"use": MANA, "other_uses": [DRAW]}, {"provides": "G"}, {"use": DRAW}),
        ({"enters": "draw(1)", "triggers": [UPKEEP]}, {"triggers": []}, {"enters": "draw(1)"}),
        (
            {"triggers": [UPKEEP, DRAW | {"event": "enters", "once": True}]},
            {"enters": "mill(1)"},
            {"enters": "mill(1)", "triggers": [UPKEEP]},
        ),
        ({"allows": {"land": 1}, "discounts": [{"by": 2}]}, {"allows": {}}, {"discounts": [{"by": 2}]}),
        (
            {"power": 2, "toughness": 2, "keywords": ["haste"]},
            {"power": 0, "keywords": []},
            {"power": 0, "toughness": 2},
        ),
        ({"pain": 1, "dredge": 2, "helped_by": {}}, {"pain": None}, {"dredge": 2, "helped_by": {}}),
        (
            {"price": "mill(1)", "ways": [{"name": "a"}]},
            {"ways": [{"name": "b"}]},
            {"price": "mill(1)", "ways": [{"name": "b"}]},
        ),
        ({"boosts": [LORD], "permits": [{"place": "top"}]}, {"permits": []}, {"boosts": [LORD]}),
        (DRAW | {"goes_to": "graveyard"}, {"use": MILL}, DRAW | {"use": MILL}),
    ],
)
def test_each_of_the_users_keys_replaces_that_key_of_a_reading(read, own, expected):
    read, own, keys = *(CardLine.check({"name": "A"} | each, "A").effects for each in (read, own)), own.keys()
    assert keys_of(with_own_keys(read, own, keys)) == expected


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ("does: drew(1)", "does"),
        ("triggers: [{event: end, does: drew(1)}]", "triggers, 1, does"),
        ("modes: [{name: Back, grants: [{of: all, use: {does: drew(1)}}]}]", 'mode "Back", grants, 1, use, does'),
    ],
)
def test_a_slip_in_an_effect_stops_only_what_needs_effects(keys, place):
    text = f"size: 40\ncards: [{{name: Relic, count: 1, {keys}}}]"
    asked = {"goal": 'has("Relic")', "turns": 1}
    assert deckodds.odds(text, "yugioh", **asked)
    assert deckodds.odds(text, "yugioh", start={"turn": 1, "hand": ["Relic"]}, **asked)
    assert read_pasted(text, "yugioh").to_dict()["size"] == 40
    for command in (lambda: deckodds.odds(text, "yugioh", play=["True"], **asked), lambda: deckodds.describe(text)):
        with pytest.raises(InputError) as refusal:
            command()
        assert refusal.value.headline.startswith(f'"Relic", {place}, character 1: "drew" is not a step.')


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("use: {dose: draw(1)}", 'Did you mean "does"'),
        ("modes: [{name: Back, modes: []}]", 'unknown key "modes"'),
        ("allows: {land: many}", "allows"),
        ("leaves: maybe", "leaves"),
        ("goes_to: exiled", 'goes_to: "exiled" is not a zone .* Did you mean "exile"'),
        ("from: [hand, library]", '"library" is not a zone .* Choose from: exile, graveyard, hand'),
        ("use: {does: draw(1), goes_to: exile}", "Add leaves: true"),
        ("counters: {ore: -1}", "counters, ore: is '-1'"),
        ("triggers: [{event: enter, does: draw(1)}]", 'entry 1, event: .* Did you mean "enters"'),
        ("triggers: [{event: end}]", 'the key "does" is missing'),
        ("triggers: [{event: end, of: all, does: draw(1)}]", "end happens to no card. Remove of"),
        ("triggers: [{event: dies, other: true, does: draw(1)}]", "other needs of"),
        ('discounts: [{of: "elf"}]', """no quotes of its own. Write '"elf"'"""),
        ("extra_mana: [{of: all, only_with: green}]", "one colour"),
        ("keywords: [hast]", '"hast" is not a keyword. Did you mean "haste"'),
        ("boosts: [{of: is_hots, power: 1}]", '"is_hots" is not a word about a card. Did you mean "is_host"'),
        ("boosts: [{of: all}]", "changes nothing. Give it power"),
        ("changes: [{what: token, times: 2}]", 'Did you mean "tokens"'),
        ("changes: [{what: tokens}]", "changes nothing. Give it plus or times"),
        ("permits: [{place: library}]", "is not a place .* Choose from: exile, graveyard, hand, top"),
        ("ways: [{cost: 2}]", 'the key "name" is missing'),
        ("pain: {painless: C}", 'the key "life" is missing'),
        ("use: {zone: graveyard, taps: true, does: draw(1)}", "only a card in play can tap"),
        ("counters: {ore: [1]}", "a whole number or a rule"),
    ],
)
def test_a_wrong_key_is_named(keys, message):
    with pytest.raises(InputError, match=message):
        only_card(keys)


def test_a_line_beside_a_list_gives_a_card_its_effects():
    deck = load_deck("list: |\n  2 Pot\n  3 Imp\ncards:\n- {name: pot, does: draw(2)}")
    assert [card.effects.does for card in deck.cards] == [(step("draw", 2),), ()]


def test_two_lines_may_not_differ_in_effects():
    with pytest.raises(InputError, match="two lines"):
        load_deck("cards:\n- {name: Pot, count: 1, does: draw(1)}\n- {name: Pot, count: 1, does: draw(2)}")


@pytest.mark.parametrize(
    "text",
    [
        "commanders: [general]\ncards:\n- {name: General, count: 1}\n- {name: Imp, count: 9}",
        "commanders: General\nlist: |\n  9 Imp\n  Sideboard\n  1 General",
        "Commander\n1 General\n\nDeck\n9 Imp",
    ],
)
def test_commanders_are_set_aside_and_tagged(text):
    deck = load_deck(text)
    assert (deck.size, deck.side) == (9, deck.commanders)
    assert [(card.name, card.zone, card.tags) for card in deck.commanders] == [("General", "commander", {"commander"})]


def test_starts_in_hand_has_the_cards_own_spelling():
    assert load_deck("starts_in_hand: [QUEST, quest]\ncards: [{name: Quest, count: 1}]").starts_in_hand == ("Quest",)


@pytest.mark.parametrize("key", ["commanders", "starts_in_hand"])
def test_a_name_that_the_deck_lacks_is_refused(key):
    with pytest.raises(InputError, match=f'{key}: the deck has no card "Nobody"'):
        load_deck(f"{key}: [Nobody]\ncards: [{{name: Imp, count: 9}}]")


def test_a_deck_keeps_the_notes_of_its_loading():
    deck = load_deck("Name,Cost\nField,1")
    assert ["each row is one copy" in note.text for note in deck.notes] == [True]


@pytest.mark.parametrize(
    "keys",
    [
        "triggers: [{event: cast, of: all, does: draw(1)}]",
        "grants: [{of: all, use: {does: draw(1), when: not used()}}]",
        """adds_tags: [{of: all, tag: key}], use: {does: draw(1), when: 'in_play("key") == 2'}""",
    ],
)
def test_of_all_is_any_card(keys):
    text = f"""cards:
    - {{name: Relic, count: 1, cost: 0, {keys}}}
    - {{name: Imp, count: 1, cost: 0}}
    - {{name: Ogre, count: 58, cost: 9, tags: [key]}}"""
    start = {"turn": 1, "played": ["Relic"], "hand": ["Imp"]}
    odds = deckodds.odds(text, "magic", seat="first", goal='in_hand("Ogre") == 1', play=["True"], start=start, turns=1)
    assert odds.to_dict()["results"][0]["turns"][-1]["probability"] == 1
