"""The steps of what a card does: the node for one step, and one record for each verb."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from pipeline.language.cost import Cost, quoted_cost
from pipeline.language.nodes import Located, Node
from pipeline.language.words import Pointer

MOST_MOVED = 1_000  # by one step, and created in one game
MOST_STEPS = 50
MOST_MEMOS = 4  # the names that one ability remembers

Place = Literal[
    "hand", "play", "play tapped", "top", "under", "deck", "graveyard", "exile", "prizes", "side", "command", "permit"
]
# may: the player can decline it, or stop early. other: it spares the card whose step it is. untapped: it takes only
# untapped cards, whose mana the turn must do without. each: it hits every opponent.
# random: the dice choose the cards. destroy: it is no sacrifice, and spares what is indestructible. base: it sets power
# and toughness. later: a move waits for the end step, and a permit for the next turn. free: no mana cost is paid.
# own: only the card's ways from "permit" are allowed. exiles: a spell that is cast so ends in exile.
# for_uses: mana that is only for some cards pays for their uses too.
# distinct: a look sees matching cards of different names from all over the deck. bottom: it sees the lowest cards.
# together: all the cards go to one Pokemon. apart: each goes to another. skip: a Stage 2 goes onto its Basic.
Flag = Literal[
    "may", "other", "untapped", "each", "random", "destroy", "base", "later", "free", "own", "exiles", "for_uses",
    "together", "apart", "skip", "distinct", "bottom",
]  # fmt: skip
Until = Literal["now", "turn", "next turn", "ever"]
# What a verb's quoted text names.
Text = Literal["mana", "cost", "token", "limit", "counter", "mode", "keywords", "memo", "event"]

ALL = Node("word", "all")
ONE = Node("number", "1")


@dataclass(frozen=True)
class Verb:
    """The record of one sort of step: how it is written and put into English, and what it reads and writes."""

    name: str
    example: str
    english: str  # its fields are those of `english.steps._fields`
    needed: tuple[str, ...] = ("n",)
    optional: tuple[str, ...] = ()  # these may follow without their names
    by_name: tuple[str, ...] = ()  # beside its places, and `when` and `may`, which every step has
    text: Text | None = None
    # The places that cards come from and go to, the default first. A verb that moves no card has none.
    source: tuple[Place, ...] = ()
    to: tuple[Place, ...] = ()
    rest: tuple[Place, ...] = ()
    chooser: Literal["take", "discard"] | None = None  # the player's rules that choose its cards
    on_itself: bool = False  # it acts on the very copy whose step it is, or on the cards that `on` points at
    on: tuple[Pointer, ...] = ()
    onto: tuple[Pointer, ...] = ()
    until: tuple[Until, ...] = ()

    @property
    def settings(self) -> Mapping[str, tuple[str, ...]]:
        """Return the quoted words that a step may give, by argument, with the default first."""
        others = {"on": self.on, "onto": self.onto, "until": self.until}
        return {**self.places, **{key: known for key, known in others.items() if known}}

    @property
    def places(self) -> Mapping[str, tuple[Place, ...]]:
        """Return the places that a step may name, by argument."""
        every = {"from": self.source, "to": self.to, "rest": self.rest}
        return {key: places for key, places in every.items() if len(places) > 1}


AWAY: tuple[Place, ...] = ("graveyard", "exile")
INTO_PLAY: tuple[Place, ...] = ("play", "play tapped")
_TAKEN_TO: tuple[Place, ...] = ("hand", *INTO_PLAY, "top", *AWAY, "under")
_CARDS: tuple[Pointer, ...] = ("this", "it", "that", "host", "attached")
_OTHER_CARDS: tuple[Pointer, ...] = ("it", "this", "that", "host", "attached")
_LASTING: tuple[Until, ...] = ("turn", "ever")
# The events that a step may raise by name. The second line is Yu-Gi-Oh's, and the third Lorcana's and One Piece's.
SIGNALS = (
    *("cycled", "targeted", "discarded", "scried", "surveilled", "resolved"),
    *("added", "banished", "sent", "destroyed", "tributed", "thrown", "moved"),
    *("inked", "sings", "quests", "tucked", "returned"),
)

_OF_A_BENCH = (
    Verb(
        "attach_to",
        'attach_to("basic")',
        "attach {it} to {pokemon}",
        needed=(),
        optional=("S",),
        by_name=("together", "apart"),
        source=("play",),
        chooser="take",
        on=("it", "this"),
    ),
    Verb(
        "evolve",
        "evolve(not just_entered)",
        "put {it} onto {pokemon} to evolve it",
        needed=(),
        optional=("S",),
        by_name=("skip",),
        source=("play",),
        chooser="take",
        on=("it", "this"),
    ),
    Verb(
        "switch",
        "switch()",
        "switch your Active Pokemon with {pokemon}",
        needed=(),
        optional=("S",),
        source=("play",),
        chooser="take",
    ),
    Verb(
        "pay_retreat",
        "pay_retreat()",
        "discard Energy from this card for its Retreat Cost",
        needed=(),
        source=("play",),
        to=("graveyard",),
        chooser="discard",
    ),
    Verb("hurt", "hurt(2)", "put {damage} on {it}", on_itself=True, on=_CARDS),
    Verb("end_turn", "end_turn()", "take no further action this turn", needed=()),
)
BENCH_VERBS = frozenset(verb.name for verb in _OF_A_BENCH)

VERBS = {
    verb.name: verb
    for verb in (
        Verb("draw", "draw(2)", "draw {cards}{at_random}", optional=("S",), source=("deck",), to=("hand",)),
        Verb("draw_until", "draw_until(6)", "draw until your hand has {cards}", source=("deck",), to=("hand",)),
        Verb("mill", "mill(3)", "put {cards} from the top {to}", source=("deck",), to=AWAY),
        Verb(
            "search",
            'search(1, "land", to="play")',
            "search {source} for {cards} and put {them} {to}",
            optional=("S",),
            by_name=("other", "random"),
            source=("deck", *AWAY, "prizes", "side"),
            to=(*_TAKEN_TO, "deck"),
            chooser="take",
        ),
        Verb(
            "look",
            'look(5, take=1, only="land")',
            "look at {any_cards} from the top{taken} and put {the_rest} {rest}",
            optional=("take", "only"),
            by_name=("distinct", "bottom"),
            source=("deck",),
            to=_TAKEN_TO,
            rest=("under", *AWAY, "deck", "top"),
            chooser="take",
        ),
        Verb(
            "scry",
            "scry(2)",
            "look at {cards} from the top and put {any_of_them} {rest}",
            source=("deck",),
            to=("top",),
            rest=("under", "graveyard"),
            chooser="take",
        ),
        Verb(
            "discard",
            'discard(1, "land")',
            "put {cards} from {source} {to}",
            optional=("S",),
            by_name=("other", "untapped", "random", "destroy"),
            source=("hand", "play"),
            to=(*AWAY, "under", "top", "deck", "hand"),
            chooser="discard",
        ),
        Verb(
            "put",
            'put(1, "land")',
            "put {cards} from your hand {to}",
            optional=("S",),
            source=("hand",),
            to=INTO_PLAY,
            chooser="take",
        ),
        Verb(
            "create",
            'create(1, "Treasure")',
            "create {tokens} and put {them} {to}",
            needed=("n", "text"),
            text="token",
            to=(*INTO_PLAY, "hand"),
        ),
        Verb("shuffle", "shuffle()", "shuffle the deck", needed=()),
        Verb(
            "add",
            'add("BBB")',
            "add {text}{times}{only}",
            needed=("text",),
            by_name=("times", "only", "for_uses"),
            text="mana",
        ),
        Verb("pay", 'pay("2")', "pay {text}{times}", needed=("text",), by_name=("times",), text="cost"),
        Verb("income", "income(1)", "have {n} more to spend on each later turn"),
        Verb(
            "allow",
            'allow(1, "land")',
            "you may play {tokens} more than usual this turn",
            needed=("n", "text"),
            text="limit",
        ),
        Verb("untap", 'untap(2, "land")', "untap {cards}", optional=("S",), source=("play",), chooser="take"),
        Verb("untap_itself", "untap_itself()", "untap {it}", needed=(), on_itself=True, on=_CARDS),
        Verb(
            "move_itself",
            'move_itself(to="hand")',
            "put it from {source} {to}",
            needed=(),
            source=("play", *AWAY),
            to=(*AWAY, "hand", *INTO_PLAY, "top", "under", "deck"),
            on_itself=True,
        ),
        Verb("transform", 'transform("back")', 'turn it into "{text}"', needed=("text",), text="mode", on_itself=True),
        Verb(
            "add_counters",
            'add_counters(1, "charge")',
            "put {counters} on {it}",
            needed=("n", "text"),
            text="counter",
            on_itself=True,
            on=get_args(Pointer),
        ),
        Verb(
            "remove_counters",
            'remove_counters(1, "charge")',
            "remove {counters} from {it}",
            needed=("n", "text"),
            text="counter",
            on_itself=True,
            on=get_args(Pointer),
        ),
        Verb("damage", "damage(3)", "deal {n} damage to {opponents}", by_name=("each",), on=_CARDS),
        Verb("drain", "drain(2)", "make {opponents} lose {n} life", by_name=("each",)),
        Verb("add_poison", "add_poison(1)", "give {opponents} {n} poison", by_name=("each",)),
        Verb("give_life", "give_life(1)", "make {opponents} gain {n} life", by_name=("each",)),
        Verb("gain_life", "gain_life(2)", "gain {n} life"),
        Verb("lose_life", "lose_life(2)", "lose {n} life"),
        Verb("win", "win()", "you win the game", needed=()),
        Verb("lose", "lose()", "you lose the game", needed=()),
        Verb("extra_turn", "extra_turn()", "take another turn after this one", needed=()),
        Verb("extra_combat", "extra_combat()", "have one more combat this turn", needed=()),
        Verb(
            "dig",
            'dig(1, "land")',
            "turn up cards until you find {cards}, put {them} {to} and the rest {rest}",
            optional=("S",),
            source=("deck",),
            to=_TAKEN_TO,
            rest=("under", *AWAY, "deck", "hand", "top"),
        ),
        Verb(
            "choose",
            'choose(1, "creature")',
            "choose {cards} in {source}",
            optional=("S",),
            by_name=("other", "untapped", "random"),
            source=("play", "hand", *AWAY, "command"),
            chooser="take",
        ),
        Verb("sink", "sink(1, 10)", "move {cards} from the top to random places among the top {m}", needed=("n", "m")),
        Verb("keep", "keep()", "call {it} that card", needed=(), on=_OTHER_CARDS),
        Verb(
            "move",
            'move(to="exile")',
            "put {it} {to}",
            needed=(),
            by_name=("destroy", "later"),
            to=(*AWAY, "hand", *INTO_PLAY, "top", "under", "deck"),
            on_itself=True,
            on=_CARDS,
        ),
        Verb("tap", "tap()", "tap {it}", needed=(), on_itself=True, on=_CARDS),
        Verb("join_attack", "join_attack()", "make {it} attack", needed=(), on_itself=True, on=_CARDS),
        Verb(
            "pump",
            "pump(3, 3)",
            "give {it} {body}{until}",
            needed=("n", "m"),
            by_name=("base",),
            on_itself=True,
            on=_CARDS,
            until=_LASTING,
        ),
        Verb(
            "grant",
            'grant("haste")',
            "give {it} {text}{until}",
            needed=("text",),
            text="keywords",
            on_itself=True,
            on=_CARDS,
            until=_LASTING,
        ),
        Verb(
            "animate",
            "animate(2, 2)",
            "make {it} a {body} creature{until}",
            needed=("n", "m"),
            on_itself=True,
            on=_CARDS,
            until=_LASTING,
        ),
        Verb("wound", "wound(2)", "deal {n} damage to {it}", on_itself=True, on=_CARDS),
        Verb("attach", "attach()", "attach {it} to {onto}", needed=(), on_itself=True, on=_CARDS, onto=_OTHER_CARDS),
        Verb(
            "copy",
            "copy(1)",
            "create {n} copies of {it} and put {them} {to}",
            to=(*INTO_PLAY, "hand", "top"),
            on=_CARDS,
        ),
        Verb("become", "become()", "make this card a copy of {it}{until}", (), on=_OTHER_CARDS, until=("ever", "turn")),
        Verb("copy_spell", "copy_spell(1)", "do {n} more times what {it} does as a spell", on=_CARDS),
        Verb(
            "permit",
            "permit()",
            "you may play {it}{terms}{until}",
            needed=(),
            by_name=("later", "free", "own", "exiles"),
            on=_OTHER_CARDS,
            until=("turn", "now", "next turn", "ever"),
        ),
        Verb("decide", "decide(2)", "choose a number from 0 to {n}"),
        Verb("roll", "roll(6)", "roll a number from 1 to {n}"),
        Verb("remember", 'remember(2, "cards")', 'note {n} as "{text}"', needed=("n", "text"), text="memo"),
        Verb("repeat", "repeat(when=0)", "do all this again", needed=()),
        Verb("signal", 'signal("cycled")', 'count {it} as "{text}"', needed=("text",), text="event", on=_CARDS),
        *_OF_A_BENCH,
    )
}


@dataclass(frozen=True)
class Step(Located):
    """One step, with its defaults filled in. `build.step` and the parser make them."""

    verb: str
    n: Node = ONE  # a number rule, or ALL; for add, how many times
    selector: Node | None = None  # the cards that it may take; for add, those that the mana may pay for
    text: Node | None = None
    take: int = 0
    source: Place | None = None
    to: Place | None = None
    rest: Place | None = None
    when: Node | None = None  # it is skipped unless this holds
    flags: frozenset[Flag] = field(default=frozenset())
    is_snow: bool | None = None  # for mana that another card adds through this one, whether that card is snow
    m: Node | None = None  # the toughness, where `n` is a power; for sink, how deep
    on: Pointer | None = None
    onto: Pointer | None = None
    until: Until | None = None

    @property
    def record(self) -> Verb:
        return VERBS[self.verb]

    def rules(self) -> Iterator[Node]:
        """Yield the step's numbers and its condition."""
        yield from (node for node in (self.n, self.m, self.when) if node and node != ALL)

    def changed(self, rule: Callable[[Node], Node], selector: Callable[[Node], Node]) -> "Step":
        """Return a copy with each of the step's rules, and its selector, put through a function."""
        n = self.n if self.n == ALL else rule(self.n)
        m, when = self.m and rule(self.m), self.when and rule(self.when)
        return replace(self, n=n, m=m, when=when, selector=self.selector and selector(self.selector))

    def canonical(self) -> str:
        nodes = [node.canonical() if node else "-" for node in (self.n, self.selector, self.text, self.when)]
        places = [place or "-" for place in (self.source, self.to, self.rest)]
        on = None if self.on == "this" else self.on
        further = filter(None, (self.m.canonical() if self.m else None, on, self.onto, self.until))
        return f"({' '.join([self.verb, *nodes, str(self.take), *places, *sorted(self.flags), *further])})"


Steps = tuple[Step, ...]


def starts_with_price(steps: Steps) -> bool:
    """Return whether the first step is a discard that the action cannot do without."""
    if not steps or (first := steps[0]).when or first.flags & {"may", "untapped"}:
        return False
    return first.verb == "discard" and first.n.shape == "number"


def plain_mana(steps: Steps) -> Cost | None:
    """Return the mana of steps that do nothing but add a fixed amount, which may pay for anything."""
    if len(steps) != 1:
        return None
    step = steps[0]
    is_plain = step.verb == "add" and (step.n, step.selector, step.when) == (ONE, None, None)
    return quoted_cost(step.text) if is_plain and step.text else None
