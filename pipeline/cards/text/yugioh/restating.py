"""Say some sentences again in the usual form of an effect, and read the few that have a wording of their own."""

import re

from pipeline.cards.text.yugioh.assumptions import EXTRA_DECK_COST
from pipeline.cards.text.yugioh.model import Clause, ParsedAbility, ParsedCard, SmallWorld
from pipeline.cards.text.yugioh.nouns import EXTRA_FRAMES
from pipeline.cards.text.yugioh.traits import MONSTER, NO_SPECIAL_SUMMON, OWN_WAY_FIRST
from pipeline.cards.text.yugioh.wording import NAME, hidden

_OWN_SUMMON = re.compile(
    r"(?:Must (?P<first>first )?be|This card can only be|This card cannot be Special Summoned,? except) "
    r"(?:Special Summoned )?"
    r"(?P<zones>\(from [^)]+\) )?(?P<how>by \w+ing .+?|(?:while|if) .+?)(?:, and cannot be Special "
    r"Summoned by other ways)?\."
)
_SMALL_WORLD = re.compile(
    r"Reveal 1 monster in your hand, choose 1 monster from your Deck that has exactly 1 of the same"
)
_SUMMONS_ITSELF = re.compile(r"Special Summon this card|Must (?:first )?be Special Summoned \(")
_THIS_WAY = re.compile(r"^(?:If|When) (?:this card is )?(?:Special )?Summoned this way: ")
_BY_REVEALING = ", by revealing monster in your hand with the listed Attribute"
_UNLIKE_ITSELF = re.compile(r"monster you control with a different Type and Attribute than this card")
_EXTRA_SUMMON = re.compile(
    r"(?:During your Main Phase, you|While this card is face-up on the field, you|You) "
    r"can (Normal Summon 1 .+?)(?: during your Main Phase each "
    r"turn)?,? in addition to "
    r"your Normal Summon/Set(?: \(you can only gain this effect once per turn\))?\."
)
_POT = re.compile(r"Banish 3 or 6 (?:random face-down )?cards (?:of your choice )?from your Extra Deck, face-down; ")
_RITUAL_SPELL = re.compile(
    r"This card (?:is|can be) used to Ritual Summon (?:any |1 )?(.+?)\. "
    r"You must also Tribute (.+?) (whose total Levels? [^.]+?)(?: from the field or your hand)?\."
)
_SUMMON_OR_SET = re.compile(
    r"(.+: )You can ([^;]+); (Special Summon 1 [^,]+), or (Set 1 [^,]+), (from your hand\.) "
    r"The Set [\w ]+? (can be activated this turn\.)"
)
_RESTATED = (
    (r"\bby having (?=\w+ \w+ .* in your GY\.)", "if you have "),
    (
        r"^This card returns to (?:its|the) owner's hand during the End Phase of the turn (?:that )?it (?:is|was) "
        r"Normal Summoned,? or flipped face-up\.",
        "During the End Phase of the turn this card is Normal Summoned or flipped face-up: Return it to the hand.",
    ),
    (
        r"^This card returns to (?:its|the) owner's hand during the End Phase of the turn it is Special Summoned\.",
        "During the End Phase, if this card was Special Summoned this turn: Return it to the hand.",
    ),
    (r"\bby controlling ", "if you control "),
    (r"(?<=your opponent controls), or you can target 2 if [^;]+(?=;)", ""),
    (rf", or you can target 2 if you control an? (?:{NAME} )?(?:{EXTRA_FRAMES}) Monster(?=;)", ""),
    (r"^(If this card is Normal Summoned), or (?=Special Summoned (?:by|from) )", r"\1, or if this card is "),
    (r"\b([Ss]end) (from your [\w ]+? to the GY), (1 [^,;]+?)(?=, then |, and if |, also |\.$)", r"\1 \3 \2"),
    (
        r"(?<=Special Summon )2 ((?:(?!with different)[^,;(])+?)s \(1 (from your \w+),? and 1 (from your \w+)\)",
        r"1 \1 \2 and 1 \1 \3",
    ),
    (r", or you can (?:Special Summon|target|add|draw) [^,;.]+? if your opponent controls an? [^,;.]+(?=[;.])", ""),
    (rf"^The effect of ({NAME}) can only be used once per", r"You can only use the effect of \1 once per"),
    (rf"^You can only activate ({NAME}) once per turn", r"You can only activate 1 \1 per turn"),
    (
        r"^(You can banish this card from your GY), (except the turn [^;,]+)",
        r"During your Main Phase, \2: \1",
    ),
    (
        r"([Ff]or the rest of this turn), you can only Special Summon (Level\S* \d+ or \w+ monsters)",
        r"\1, you cannot Special Summon, except \2",
    ),
    (
        r"^(Special Summon(?: in Defense Position,)? 1) (.+? monster) (from your [^.]+?), but if you control no "
        r"(.+?)s?, you can only Special Summon \4s? with this effect",
        r"\1 \4 \3, or if you control 1 \4, you can \1 \2 \3 instead",
    ),
    (
        r"if you have an? (.+?) or an? (.+?) in your hand, discard 1 of them, or your entire hand if you don't",
        r"discard 1 \1 or 1 \2, or if you have no \1 or \2 in your hand, discard your entire hand instead",
    ),
    # A cost or a number of targets that the player may choose becomes a choice among effects.
    (
        r"^When you activate this card, you can also ([^;]+); (.+?), then,? if you (?:sent another card to the GY"
        r"|Tributed a monster) (?:at activation|when you activated this card), (.+)",
        r"Activate 1 of these effects; ● \2. ● \1; \2, then \3",
    ),
    (
        r"^When you activate this card, you can also ([^;]+); apply 1 of these effects, or if you Tributed a monster "
        r"at activation, you can apply both effects in sequence\. ● ([^●]+)\. ● Take (\d+) damage, "
        r"then you can ([^●]+)",
        r"Activate 1 of these effects; ● \2. ● take \3 damage, then you can \4 ● \1; \2, then you can \4",
    ),
    (
        r"^You can ([^;:]*target up to) (\d) ([^;]+?), or up to (\d) if ([^;]+); (.+)",
        r"You can activate 1 of these effects; ● \1 \2 \3; \6 ● If \5: \1 \4 \3; \6",
    ),
    (
        r"^Target 1 ([^;]+?), or you can target 2 if ([^;]+); (.+)",
        r"Activate 1 of these effects; ● Target 1 \1; \3 ● If \2: Target 2 \1; \3",
    ),
    (
        r"^(Reveal [^;(]+) \(or if ([^;)]+), you can activate this effect without revealing a card\), then (.+)",
        r"Activate 1 of these effects; ● \1, then \3 ● If \2: \3",
    ),
    (r"for the rest of this turn after this card resolves, any damage your opponent takes is halved, also ", ""),
    (
        r"excavate cards from the top of your Deck equal to the number of cards banished",
        "excavate the top 6 cards of your Deck",
    ),
    (r"draw 1 card for every 3 cards banished", "draw 2 cards"),
    (
        r"(banish 1 (\w+ monster) from your hand, or, if you) do not have any in your hand, (.+)\.",
        r"\1 have no \2 in your hand, \3 instead.",
    ),
    (r", or if you activated this card during the Battle Phase, you can apply any of them, in sequence", ""),
    # A card that chooses without targeting may choose itself.
    (r"^Choose 1 card on the field, and until the end of the next turn, [^.]*not destroyed", "Activate this effect"),
    (
        r"^Choose (1 \w+ on the field), and until the end of the next turn, [^.]*(?:cannot be|is not) destroyed[^.]*",
        r"Target \1; it is safe",
    ),
    (r"^After choosing a card, then you can|^You can also immediately(?= apply)", "Then you can"),
    (r"(?:You can )?declare 1 Normal Monster Card name; (Special Summon 1) declared", r"You can \1"),
    (
        r"your opponent randomly chooses 1 card from your entire hand, then you discard the chosen card",
        "discard 1 random card",
    ),
    (
        rf"^Then, if the discarded card was not ({NAME}), Special Summon 1 {NAME}",
        r"Then, if it is a non-\1 card, Special Summon this card",
    ),
    (
        r"^(Reveal 1 [^,]+ in your) hand or Extra Deck, (.+)",
        r"Activate 1 of these effects; ● \1 hand, \2 ● \1 Extra Deck, \2",
    ),
    (r"(?:, then )?declare (?:Level \d or \d|a Level from \d to \d); (.*) with the declared Level", r"; \1"),
    (r"You can ; ", "You can "),
    (
        r"(?:, then d|D)eclare 1 Normal Monster Card name; .*, "
        r"(then if you control no monsters, you can Special Summon 1) declared",
        r"; it is safe, \1",
    ),
    (r"^; ", ""),
    (
        rf"(add 1 {NAME} from your Deck to your hand, or, if [^,]+, you can add 1 [^,]+) instead",
        r"\1 from your Deck to your hand instead",
    ),
    (
        r"You can (Tribute) up to 3 ([^;]+); (.+), then, you can apply the following effect in sequence, depending on "
        r"the number of Tributed monsters\. ● 2\+: Destroy 1 card your opponent controls\. ● 3: Draw (\d cards)\.",
        r"You can activate 1 of these effects; ● \1 up to 2 \2; \3. ● \1 3 \2; \3, then you can draw \4.",
    ),
    (r"You can have both players draw", "You can draw"),
    (
        r"Look at (the top \d cards of your Deck), then you can reveal 1 of them that is (.+), and add it to",
        r"Excavate \1, then you can add 1 \2 to",
    ),
    (
        r"^Take 1 Field Spell from your Deck, and either activate it or add it to your hand\.",
        r"Activate 1 of these effects; ● Activate 1 Field Spell from your Deck. ● Add 1 Field Spell from "
        r"your Deck to your hand.",
    ),
    (r"reveal (.+?) in your hand and place them on", r"place \1 from your hand on"),
    (r"● 2 ([A-Z]+): ", r"● reveal 2 \1 monsters in your hand; "),
    (r"^Activate this card by targeting (.+?); ", r"When this card is activated: Target \1; "),
    (r"1 of the Fusion Materials (?:whose name is )?(?:mentioned|specifically listed) on", "1 monster mentioned on"),
    (r"Special Summon, (from your [\w ]+), (1 .+?)(?=, also|\.)", r"Special Summon \2 \1"),
    (
        r"(Xyz Monster in your Extra Deck) that has a number between \S+ and \S+ in its name",
        " or ".join(hidden(str(number)) for number in range(101, 108)) + r" \1",
    ),
    (
        r"You can (send .+) from your hand or Deck to the GY; apply the following effect based on where "
        r"you sent it from\. "
        r"● Hand: (.+) ● Deck: (.+), then if you placed this card from your hand, (.+)",
        r"You can activate 1 of these effects; ● \1 from your hand to the GY; \2 "
        r"● If this card is in your hand: \1 from your Deck to the GY; \3, then \4 "
        r"● If this card is in your GY: \1 from your Deck to the GY; \3.",
    ),
    (
        r"^Declare 1 card name; banish 1 of that declared card from your Deck, and if you do, negate .*",
        "Banish 1 card from your Deck, also you cannot activate cards, or the effects of cards, with that name.",
    ),
)


def restated(sentences: list[str], card: ParsedCard) -> list[str]:
    if sentences and _SMALL_WORLD.match(sentences[0]):
        card.abilities.append(ParsedAbility(0, "hand", clauses=[Clause(SmallWorld())], sort="activation"))
        return [each for each in sentences if each.startswith("You can only")]
    found: list[str] = []
    for sentence in sentences:
        if found and (pair := _RITUAL_SPELL.fullmatch(f"{found[-1]} {sentence}")):
            found[-1] = pair.expand(r"Ritual Summon 1 \1, by Tributing \2 \3.")
        elif found and (pair := _SUMMON_OR_SET.fullmatch(f"{found[-1]} {sentence}")):
            found[-1] = pair.expand(r"\1You can activate 1 of these effects; ● \2; \3 \5 ● \2; \4 \5 It \6")
        elif extra := _EXTRA_SUMMON.fullmatch(sentence):
            found += [f"During your Main Phase: You can {extra[1]}.", "(You can only gain this effect once per turn.)"]
        else:
            found.append(_restated(sentence, card))
    return found


def _revealing(found: re.Match[str]) -> str:
    costs = (f"reveal 1 {attribute} monster in your hand" for attribute in re.findall("[A-Z]+", found[1]))
    return f"● {' and '.join(costs)}; "


def _restated(sentence: str, card: ParsedCard) -> str:
    if found := _OWN_SUMMON.fullmatch(sentence):
        card.tags.add(OWN_WAY_FIRST if found["first"] else NO_SPECIAL_SUMMON)
        how = re.sub(r"^by having(?= .* in your GY$)", "if you have", re.sub(r"^while", "if", found["how"]))
        how = re.sub(r"^by controlling", "if you control", how)
        return f"You can Special Summon this card {found['zones'] or '(from your hand) '}{how}."
    if len(_SUMMONS_ITSELF.findall(card.profile.text)) == 1 and "without Tributing" not in card.profile.text:
        sentence = _THIS_WAY.sub("If this card is Special Summoned by its own effect: ", sentence)
    if _POT.search(sentence):
        card.assumes.append(EXTRA_DECK_COST)
        sentence = _POT.sub("", sentence)
    if MONSTER not in card.profile.tags:
        sentence = re.sub(r"(?<=this face-up card) from (?:your|the) Spell & Trap Zone", " from the field", sentence)
    race, attribute = card.profile.detail("race"), card.profile.detail("attribute")
    sentence = _UNLIKE_ITSELF.sub(f"non-{race} non-{attribute} monster you control", sentence)
    if _BY_REVEALING in sentence:
        sentence = re.sub(r"● ([A-Z]+(?:(?:,| &|, &) [A-Z]+)*): ", _revealing, sentence.replace(_BY_REVEALING, ""))
    for pattern, words in _RESTATED:
        sentence = re.sub(pattern, words, sentence)
    return sentence
