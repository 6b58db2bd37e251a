import json
import shlex
from itertools import permutations, product
from math import comb, prod
from statistics import fmean

import pytest

import pipeline
from pipeline.answers.check import lands
from pipeline.answers.check.lines import Answerer
from pipeline.answers.check.stages import LOOPS
from pipeline.files.catalog import named_files

pytestmark = pytest.mark.slow

COMMANDER = """
size: 99
commanders: [Boss]
cards:
  - {name: Boss, count: 1, cost: 2GU}
  - {name: Forest, count: 28, provides: G, tags: [land]}
  - {name: Island, count: 6, provides: U, tags: [land]}
  - {name: Gate, count: 3, provides: "{G/U}", tags: [land], tapped: true}
  - {name: Bear, count: 55, cost: 2G}
  - {name: Rock, count: 6, cost: 2, provides: C}
  - {name: 'A "quoted", odd name', count: 1, cost: UU}
"""
COSTS = [{"name": f"Drop {n}", "count": 2, "cost": n, "tags": ["mine", "inkable", "basic"][: 5 - n]} for n in (1, 2, 3)]
SOURCES = [{"name": "Source", "count": 6, "tags": ["land", "power"]}]
HAND = """
size: 40
cards:
  - {name: Sage, count: 9, tags: [starter]}
  - {name: Squire, count: 6, tags: [extender]}
  - {name: Ghost, count: 9, tags: [hand trap]}
  - {name: Stone, count: 2, tags: [brick]}
"""


@pytest.fixture
def check(deckodds, tmp_path):
    def run(deck, *flags, name="mine.yaml"):
        (path := tmp_path / name).write_text(deck)
        return deckodds("check", path, "--trials", 2000, *flags)

    return run


def chances(result, key):
    """Return the figures of the first line of this sort, by seat."""
    line = next(line for line in result["lines"] if line["key"] == key)
    return [each["probability"] for each in line["results"]]


def dealt(counts, size, cards, holds):
    """Return the chance that so many cards hold what is asked of the counts of each sort."""
    hands = (hand for hand in product(*(range(min(n, cards) + 1) for n in counts)) if sum(hand) <= cards)
    ways = (prod(map(comb, counts, h)) * comb(size - sum(counts), cards - sum(h)) for h in hands if holds(*h))
    return sum(ways) / comb(size, cards)


def drops(size, **copies):
    cards = [{"name": name, "count": count, "cost": int(name[1:])} for name, count in copies.items()]
    return f"size: {size}\ncards: {json.dumps(cards)}"


def test_a_commander_deck_gets_lands_colours_roles_and_speed_as_data_for_charts(check):
    result = json.loads(check(COMMANDER, "--ruleset=magic_commander", "--json")[1])
    sections = list(dict.fromkeys(line["section"] for line in result["lines"] if line["brief"]))
    assert sections == ["Lands", "Roles", "Speed", "Commander"]
    keepable = dealt([37], 99, 7, lambda lands: 3 <= lands <= 5)
    assert chances(result, "keepable") == pytest.approx([keepable])
    assert sum(each["probability"] for each in result["lands"]["first_hand"] if each["kept"]) == pytest.approx(keepable)
    spent, commander = result["speed"]
    assert [point["turn"] for point in spent["points"] if point["mean"] >= 0] == [*range(1, 8)]
    assert [point["probability"] > 0 for point in commander["points"][1:3]] == [False, True]  # by a Rock, on turn 3
    assert [(role["role"], role["names"], role["copies"]) for role in result["roles"]] == [("ramp", ["Rock"], 6)]
    assert (
        result["short_colours"] == [each["letter"] for each in result["colours"]["colours"] if each["short"]] == ["U"]
    )
    assert any(said.startswith("Boss is cast on curve, by turn 4, in ") for said in result["verdict"])
    table = result["lands"]["table"]
    [now] = [row for row in table["rows"] if row["lands"] == 37]
    assert [now["screw"], now["flood"]] == pytest.approx(chances(result, "screw") + chances(result, "flood"))
    assert table["advice"] in result["verdict"]
    taken = {line["question"].get("mulligan") for line in result["lines"] if line["turn"]}
    assert len(taken) == 1
    assert None not in taken


@pytest.mark.parametrize(
    ("cards", "short"),
    [
        ("Forest,23,,G,land\nWaste,1,,C,land\nElf,12,G,,\nBear,12,GG,,\nOak,12,1GGG,,\n", []),
        ("Plains,14,,W,land\nIsland,11,,U,land\nKnight,20,W,,\nSprite,15,2U,,\n", []),
        ("Plains,8,,W,land\nIsland,16,,U,land\nKnight,20,WW,,\nSprite,16,2U,,\n", ["W"]),
    ],
)
def test_a_sound_mana_base_raises_no_alarm_and_eight_sources_for_a_double_two_drop_do(deckodds, cards, short):
    words = ["Name,Count,Cost,Provides,Tags\n" + cards, "--ruleset=magic", "--trials=100", "--json"]
    result = json.loads(deckodds("check", *words)[1])
    assert result["short_colours"] == short
    assert set(json.loads(deckodds("costs", *words)[1])["verdict"]) & set(result["verdict"])


@pytest.mark.parametrize(
    ("deck", "ruleset"),
    [
        (COMMANDER, "magic_commander"),
        ("draw_supporters", "pokemon"),
        (drops(50, c1=10, c2=10, c3=10, c4=10, c5=10), "one_piece"),
        (HAND + "  - {name: Pot, count: 3, does: draw(2)}", "yugioh"),
    ],
    ids=lambda each: each[:16].strip(),
)
def test_each_line_s_command_gives_its_figures(deckodds, tmp_path, deck, ruleset):
    (path := tmp_path / "my deck.yaml").write_text(deck)
    words = [path if "size" in deck else deck, "--ruleset", ruleset, "--trials", 1500, "--seed", 7]
    lines = json.loads(deckodds("check", *words, "--json")[1])["lines"]
    assert any(line["played"] for line in lines) == (ruleset != "pokemon")
    printed = [each for each in deckodds("check", *words, "--all", "--commands")[1].split("\n") if "deckodds" in each]
    assert printed == [line["command"] for line in lines]
    answers = {each: json.loads(deckodds(*shlex.split(each)[1:], "--json")[1])["results"] for each in set(printed)}
    for line in lines:
        for ours, theirs in zip(line["results"], answers[line["command"]], strict=True):
            [turn] = [turn for turn in theirs["turns"] if turn["turn"] == line["turn"]]
            figures = {key: value for key, value in ours.items() if key != "text"}
            assert figures == {key: (theirs | turn)[key] for key in figures}, line["command"]


@pytest.mark.parametrize("ruleset", named_files("ruleset"))
def test_every_ruleset_gets_lines_on_one_screen(check, ruleset):
    gives = {"provides": "1F" if "eternal" in ruleset else "G"} if "eternal" in ruleset or "magic" in ruleset else {}
    deck = {"size": 20, "cards": COSTS + [card | gives for card in SOURCES]}
    code, out, _ = check(json.dumps(deck), "--ruleset", ruleset)
    assert code == 0
    assert "6 mine: one by turn" in out
    assert "were not played" not in out
    assert "lines are left out. goal" not in out
    assert len(out.splitlines()) <= 42
    assert max(map(len, out.splitlines())) <= 110


def test_pokemon_has_mulligans_forced_starts_and_prizes():
    basics = "{name: Pup, count: 4, tags: [basic]}, {name: Owl, count: 8, tags: [basic]}"
    result = pipeline.check(f"size: 60\ncards: [{basics}, {{name: Ace, count: 1}}]", "pokemon").to_dict()
    no_basic = comb(48, 7) / comb(60, 7)
    assert chances(result, "mulligan") == pytest.approx([no_basic])
    only_owls = dealt([4, 8], 60, 7, lambda pups, owls: owls and not pups)
    assert chances(result, "forced_start") == pytest.approx([only_owls / (1 - no_basic)])
    in_the_rest = (1 - 7 / 60 - no_basic * (1 - 7 / 48)) / (1 - no_basic)  # of a card that is no Basic
    assert chances(result, "all_prized") == pytest.approx([in_the_rest * 6 / 53])


def test_the_first_seat_s_supporter_is_asked_for_on_the_turn_when_it_can_be_played():
    result = pipeline.check("draw_supporters", "pokemon", play=False)
    first, second = (f"{line.figure.probability:.0%}" for line in result.lines if line.key == "supporter")
    assert first != second
    assert f"{second} of games going first (turn 2), and {first} going second (turn 1)" in result.verdict[1]


def test_a_starter_is_counted_with_an_extender_without_a_brick_and_with_a_hand_trap_that_is_in_time():
    result = pipeline.check(HAND, "yugioh").to_dict()
    assert chances(result, "with_extender") == pytest.approx([dealt([9, 6], 40, n, min) for n in (5, 6)])
    clean = [dealt([9, 2], 40, n, lambda starters, bricks: starters and not bricks) for n in (5, 6)]
    assert chances(result, "without_brick") == pytest.approx(clean)
    both, trap_alone = dealt([9, 9], 40, 5, min), dealt([9, 9], 40, 5, lambda starters, traps: traps and not starters)
    assert chances(result, "with_hand_trap") == pytest.approx([both, both + trap_alone * 9 / 35])


@pytest.mark.parametrize(("finds", "counts"), [("starter", True), ("brick", False)])
def test_a_searcher_counts_for_tagged_starters_and_a_search_for_another_card_adds_no_line(finds, counts):
    result = pipeline.check(HAND + f"""  - {{name: Map, count: 3, does: 'search(1, "{finds}")'}}""", "yugioh").to_dict()
    assert (any(line["played"] for line in result["lines"]), result["missing"]) == (counts, [])
    if counts:
        with_maps = [dealt([12], 40, n, bool) for n in (5, 6)]
        assert chances(result, "searched_starter") == pytest.approx(with_maps, abs=0.01)


def test_proposed_starters_are_named_and_a_tag_takes_their_place(check):
    deck = """size: 40
cards:
  - {name: Caller, count: 3, tags: [monster], does: 'search("Sage")'}
  - {name: Sage, count: 2, tags: [monster]}"""
    proposed = check(deck, "--ruleset=yugioh")[1]
    assert "Proposed starters (3): 3 Caller." in proposed
    assert '--tag "starter=A,B"' in proposed
    tagged = check(deck, "--ruleset=yugioh", "--tag=starter=Sage")[1]
    assert "Your starters (2): 2 Sage." in tagged
    assert "ropos" not in tagged


def test_the_whole_curve_needs_each_drop_in_time_and_a_coin_lets_a_spare_two_drop_go_first(tmp_path):
    rules = "deck_size: 7\nhand: 2\nfirst_draws: true\nmulligan: {mechanism: none}\npayment: number\n"
    (path := tmp_path / "small.yaml").write_text(rules + """play: {income: {}, coin: {name: Coin, does: 'add("1")'}}""")
    result = pipeline.check(drops(7, c1=1, c2=3, c3=1, c5=2), path, play=False).to_dict()

    def plays(order, curve):
        hand = list(order[:2])
        for card, cost in zip(order[2:], curve, strict=True):
            if cost not in (hand := [*hand, card]):
                return False
            hand.remove(cost)
        return True

    orders = list(permutations([1, 2, 2, 2, 3, 5, 5], 5))
    first = fmean(plays(order, (1, 2, 3)) for order in orders)
    second = fmean(plays(order, (1 if 1 in order[:3] else 2, 2, 3)) for order in orders)
    assert chances(result, "off_curve") == pytest.approx([1 - first, 1 - second])
    whole = [point["probability"] for point in result["curve"]["whole"] if point["turn"] == 3]
    assert whole == pytest.approx([first, second])
    assert f"(costs 1-2-3) in {first:.0%} of games going first and {second:.0%} going second" in result["verdict"][0]


def test_the_curve_goes_by_each_seat_s_income_and_asks_no_drop_that_the_deck_lacks():
    def curve(deck, ruleset):
        lines = pipeline.check(deck, ruleset, play=False).lines
        return {e.label: [value.probability for value in e.values.values()] for e in lines if "curve" in e.key}

    first, second = curve(drops(50, c1=2, c2=16, c4=16, c6=16), "one_piece")["Misses a turn of 1-3-5 / 2-4-6"]
    assert first > 0.75 > 0.25 > second  # only the second seat can start with a 2-drop
    late = curve(drops(30, c2=15, c3=15), "hearthstone")
    assert [*late] == ["Misses a turn of 2-3"]
    assert late["Misses a turn of 2-3"][0] < 0.1


def test_the_curve_needs_ink_beside_its_drops():
    def missed(tags):
        cards = [{"name": f"c{cost}", "count": 19, "cost": cost, "tags": tags} for cost in (1, 2, 3)]
        deck = "size: 60\ncards: " + json.dumps([*cards, {"name": "Well", "count": 3, "cost": 1, "tags": ["inkable"]}])
        return chances(pipeline.check(deck, "lorcana", play=False).to_dict(), "off_curve")[0]

    assert missed([]) > 0.99 > 0.2 > missed(["inkable"])


def test_an_attacker_whose_dearest_attack_is_out_of_reach_is_asked_for_its_cheapest(tmp_path):
    (tmp_path / "question").mkdir()
    aim = 'goal: powered("main attacker")\nturns: 3\nplay: auto\neffort: 0.02'
    (tmp_path / "question" / "power_the_attacker.yaml").write_text(aim)

    def last_line(dearest):
        attacks = f"[{{name: Nip, cost: R}}, {{name: Storm, cost: {dearest}}}]"
        pup = f"{{name: Pup, count: 12, tags: [basic, main attacker], attacks: {attacks}}}"
        deck = f"size: 60\ncards: [{pup}, {{name: Flame, count: 30, energy: R}}]"
        return pipeline.check(deck, "pokemon", trials=200, config_dir=tmp_path).lines[-1]

    lines = [last_line("RR"), last_line("RW")]
    assert [line.label for line in lines] == ["Powered by turn 3", "Powered for Nip by turn 3"]
    assert all(line.figure.probability > 0.8 for line in lines)


def test_a_removal_spell_is_no_drop():
    cards = "{name: Imp, count: 2, cost: 1}, {name: Zap, count: 8, cost: 1, tags: [spell, removal]}"
    with_zaps = pipeline.check(f"size: 30\ncards: [{cards}]", "marvel_snap", play=False).to_dict()  # it has no spells
    assert chances(with_zaps, "cost") == pytest.approx([dealt([10], 30, 4, bool)])
    [line] = [
        e for e in pipeline.check(f"size: 30\ncards: [{cards}]", "hearthstone", play=False).lines if e.key == "cost"
    ]
    assert line.label == "A 1-drop (2) by turn 1"
    assert line.figure.probability < dealt([2], 30, 7, bool)


def test_a_ruleset_of_one_s_own_gets_lines_for_its_own_tags(check, tmp_path):
    rules = "deck_size: 20\nhand: 5\nfirst_draws: true\nmulligan: {mechanism: none}\npayment: mana\n"
    (path := tmp_path / "homebrew.yaml").write_text(rules + "play: {free_tag: gem, limits: [{tag: gem}]}")
    deck = "size: 20\ncards: [{name: Ruby, count: 8, provides: R, tags: [gem]}, {name: Imp, count: 2, cost: 1R}]"
    result = json.loads(check(deck, "--ruleset", path, "--json")[1])
    [three] = [point["probability"] for point in result["lands"]["drops"] if point["turn"] == 3]
    assert three == pytest.approx(dealt([8], 20, 8, lambda gems: gems >= 3))
    assert result["speed"] == []  # half of it is blanks


def test_a_card_that_is_only_named_land_gets_its_drops():
    result = pipeline.check("size: 60\ncards: [{name: land, count: 24}]", "magic").to_dict()
    assert chances(result, "drop") == pytest.approx([dealt([24], 60, n, lambda lands: lands >= 2) for n in (8, 9)])


def test_without_card_data_it_gives_what_it_can_and_names_the_command(check):
    code, out, _ = check("4 Lightning Bolt\n20 Mountain\n36 Shock\n", "--ruleset=magic", name="list.txt")
    assert code == 0
    assert 'lines on land cards and costs are left out. Run "deckodds cards update magic".' in " ".join(out.split())
    assert "A 4-of by turn 3" in out
    assert "Keepable" not in out  # the Mountains are not known to be all the lands


def test_a_first_hand_that_needs_card_data_gives_no_figure(check):
    code, out, _ = check("4 Pikachu SVI 1\n56 Lightning Energy SVE 4\n", "--ruleset=pokemon", name="list.txt")
    assert (code, "%" in out) == (0, False)
    assert "deckodds cards update pokemon" in " ".join(out.split())


@pytest.fixture
def magic_data(tmp_path):
    cards = [
        {"name": "Forest", "type_line": "Basic Land — Forest", "oracle_text": "({T}: Add {G}.)", "mana_cost": ""},
        {"name": "Bear", "type_line": "Creature — Bear", "oracle_text": "", "mana_cost": "{1}{G}"},
        {"name": "Study", "type_line": "Enchantment", "mana_cost": "{2}{G}"}
        | {"oracle_text": "Whenever a moose sings, draw a card."},
    ]
    cards[0]["produced_mana"] = ["G"]
    cards[1] |= {"power": "2", "toughness": "2"}
    (data := tmp_path / "cards.json").write_text(
        json.dumps([{"object": "card", "layout": "normal"} | c for c in cards])
    )
    return data


def test_cards_that_are_not_understood_are_named_beside_the_played_lines(check, magic_data):
    out = check("24 Forest\n28 Bear\n8 Study\n", "--cards", magic_data, "--all", name="list.txt")[1]
    before, after = (" ".join(part.split()) for part in out.split("With the cards played"))
    assert before.endswith("some text of Study was not read.")
    assert "the likeliest to matter first: Study." in after


def test_an_unknown_commander_costs_only_its_own_lines(check, magic_data):
    deck = "Commander\n1 Stranger\n\nDeck\n38 Forest\n61 Bear\n"
    result = json.loads(check(deck, "--cards", magic_data, "--ruleset=magic_commander", "--json", name="list.txt")[1])
    assert {line["section"] for line in result["lines"] if line["brief"]} == {"Lands", "Speed"}
    assert '"Stranger"' in result["missing"][0]


@pytest.mark.parametrize(("ruleset", "tag", "key"), [("pokemon", "basic", "mulligan"), ("eternal", "power", "screw")])
def test_one_unknown_card_does_not_stop_a_deal_that_looks_for_a_type(check, tmp_path, ruleset, tag, key):
    (data := tmp_path / "cards.csv").write_text(f"Name,Tags\nKnown,{tag}\nOther,spell\n")
    out = check("24 Known\n32 Other\n4 Stranger\n", "--cards", data, "--ruleset", ruleset, "--json", name="list.txt")[1]
    assert 0 < chances(json.loads(out), key)[0] < 1
    assert "taken for a blank" in json.loads(out)["missing"][0]


def test_the_quick_lines_come_first_and_alone_without_play():
    partials = []
    result = pipeline.check(COMMANDER, "magic_commander", trials=1000, on_partial=partials.append)
    quick = pipeline.check(COMMANDER, "magic_commander", play=False)
    assert partials[-1] == result
    assert partials[0].tables() == quick.tables() == result.tables()[: len(quick.tables())]
    assert quick.verdict == result.verdict[: len(quick.verdict)]
    assert quick.assumptions[-1] == "All figures are exact."
    assert result.to_polars().height == len(result.lines)
    assert result.chart().to_dict()["data"]


def test_the_exact_lines_are_printed_before_any_card_is_played_and_nothing_twice(check, capsys, monkeypatch):
    answered, early = Answerer.answered, []

    def watched(self, lines):
        if any(line.played for line in lines):
            early.append(capsys.readouterr().out)
        return answered(self, lines)

    monkeypatch.setattr(Answerer, "answered", watched)
    late = check(COMMANDER, "--ruleset=magic_commander")[1]
    assert early[0].startswith("With 37 lands")
    assert "Blue is short" in early[0]
    assert "Keepable" in early[0]
    assert "Cast by turn 4" in late
    assert not set(filter(None, early[0].splitlines())) & set(late.splitlines())


def test_the_seats_share_a_column_only_where_no_card_tells_them_apart():
    deck = (
        COMMANDER.replace("count: 55", "count: 46")
        + "  - {name: Cavern, count: 9, provides: U, tags: [land], tapped: player == 1}"
    )
    lines = pipeline.check(deck, "magic_commander", trials=100).lines
    assert {(line.played, len(line.values)) for line in lines} == {(False, 1), (True, 2)}


def test_a_fault_in_a_card_s_effect_costs_only_the_played_lines(check):
    code, out, _ = check(HAND + "  - {name: Pot, count: 3, does: drow(2)}", "--ruleset=yugioh")
    assert code == 0
    assert 'The cards were not played. "Pot", does' in out
    assert "A starter on turn 1" in out


@pytest.mark.parametrize(
    ("deck", "flags", "words"),
    [
        ("cards: [{name: A, count: 3}]", ["--ruleset=magic"], "has 3 cards"),
        ("size: 40\ncards: [{name: A, count: 3}]", [], "--ruleset"),
        (COMMANDER, ["--ruleset=magic_commander", "--html=mine.yaml"], "ends in .html"),
    ],
)
def test_bad_input_gets_one_message(check, deck, flags, words):
    code, out, err = check(deck, *flags)
    assert (code, out) == (2, "")
    assert words in err


def test_the_sideboard_s_costs_make_no_colour_short():
    sheet = "Name,Count,Cost,Provides,Tags,Zone\nElf,36,G,,,main\nForest,24,,G,land,main\nWurm,1,5UU,,,sideboard\n"
    result = pipeline.check(sheet, "magic", play=False)
    assert result.short_colours == ()
    assert "Wurm" not in json.dumps(result.to_dict())


@pytest.mark.parametrize(("forests", "has_lands"), [(24, True), (12, False)])
def test_a_deck_with_many_unknown_cards_gets_its_lands_if_those_are_known(check, magic_data, forests, has_lands):
    deck = f"{forests} Forest\n20 Bear\n{40 - forests} Stranger\n"
    result = json.loads(check(deck, "--cards", magic_data, "--ruleset=magic", "--json", name="list.txt")[1])
    assert any(line["key"] == "screw" for line in result["lines"]) == has_lands
    assert not any(line["played"] for line in result["lines"])


def test_a_key_card_is_not_thrown_back_for_its_own_line():
    result = pipeline.check(drops(60, c1=28, c2=28, c4=4), "lorcana", play=False).to_dict()
    assert chances(result, "key_card")[0] >= dealt([4], 60, 10, bool) - 1e-9


def test_basics_that_share_a_line_are_all_named():
    names = [f"Pup {n}" for n in range(10)]
    cards = [{"name": name, "count": 1 + (name == "Pup 0"), "tags": ["basic"]} for name in names]
    lines = pipeline.check(f"size: 60\ncards: {json.dumps(cards)}", "pokemon", play=False).lines
    alone, shared = (line for line in lines if line.key == "forced_start" and line.brief)
    assert (alone.label, [*shared.cards]) == ("Forced to start Pup 0 (2)", names[1:])


def test_a_deck_that_loops_gets_no_figure_for_its_mana():
    loop = """does: 'add("R")', use: {does: 'move_itself(to="hand")'}"""
    imps = [f"{{name: Imp {n}, count: 4, cost: 1, {loop}}}" for n in range(9)]
    deck = f"cards: [{{name: Crag, count: 24, tags: [land], provides: R}}, {', '.join(imps)}]\n"
    result = pipeline.check(deck, "magic", trials=100)
    assert LOOPS in result.missing
    assert not any(line.key == "spent" for line in result.lines)


def test_a_deck_that_is_slow_to_play_keeps_its_speed_but_gets_no_land_table(monkeypatch):
    monkeypatch.setattr(lands, "_MOST_POSITIONS_A_GAME", 1)
    result = pipeline.check("cinder_rush", "magic", trials=100)
    assert any(line.key == "won" for line in result.lines)
    assert result.to_dict()["lands"]["table"] is None
    assert any('"deckodds lands" gives it' in sentence for sentence in result.missing)
