"""Measure what each choice for one given hand is worth, in games that start with that hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from pipeline.answers.advice.candidates import Cards, dearest_first, may_go_under, subsets_to_throw, unwanted_kinds
from pipeline.answers.advice.deck_mana import DeckMana
from pipeline.answers.advice.forcing import Forced
from pipeline.answers.advice.one_hand import Action, HandOption, Ranking, action_of
from pipeline.answers.advice.playtest import POSITIONS, Playtest, Sample, Trial
from pipeline.answers.advice.wording import action_in_words, in_prose
from pipeline.answers.figures import Mean
from pipeline.answers.naming import count_names, quoted
from pipeline.engines.exact import NamedCard
from pipeline.rules.scenario import NewHand, Redraw, Replace, Swap

_MOST_CANDIDATES = 7  # for what goes under
_FEWEST_PROBING = 64
_SHARED_FIGURE_FACTOR = 2.5  # times the usual games, for a figure that is measured once
_PROBE, _IF_PLAIN = 0.1, 0.4  # as shares of the usual games
_PLAIN = 3  # a gap is plain if it is this many times the reach of its interval


@dataclass(frozen=True)
class Weighed:
    """A hand's ranked choices. The samples are of keeping it and of its best rival, and are None if all is exact."""

    ranking: Ranking
    gap: Mean | None = None  # what keeping gains over that rival, or None if there is none
    kept: Sample | None = None
    rival: Sample | None = None

    @classmethod
    def exactly(cls, ranking: Ranking) -> "Weighed":
        kept, rival = cls(ranking).sides
        return cls(ranking, Mean(kept.probability - rival.probability) if rival else None)

    @property
    def sides(self) -> tuple[HandOption, HandOption | None]:
        """The best way to keep the hand, and the best of the other options."""
        options = self.ranking.options
        kept = next(each for each in options if each.action == "keep")
        return kept, next((each for each in options if each.action != "keep"), None)


def weigh(test: Playtest, mana: DeckMana, hand: Cards, taken: int, thrown: Cards, as_players_do: bool) -> Weighed:
    """Play games after each choice for this hand, and return what each is worth.

    With `as_players_do`, only those cards are given up that a player would think of.
    """
    match test.scenario.mulligan:
        case Replace() | Swap():
            return _weigh_single_cards(test, mana, hand, thrown, as_players_do)
        case Redraw():
            return _weigh_redraw(test, mana, hand, taken, as_players_do)
    return _weigh_fixed_hand(test, hand)


def redrawn(test: Playtest, mana: DeckMana, taken: int, hand: Cards = ()) -> Sample | None:
    """Return the games after one more redraw, if there is one. The old hand matters only where it is set aside."""
    hands, rules = redraw_hands(mana), test.scenario.mulligan
    if taken >= len(hands):
        return None
    hand = hand if isinstance(rules, Redraw) and rules.sets_aside else ()

    def play() -> Sample:
        forced = (test.usual.dealt(hand) if hand else test.usual).decided(hands, taken, redraws=True)
        return Trial(forced).play("redraw", test.games(_SHARED_FIGURE_FACTOR * POSITIONS))

    return play() if hand else test.cached(("redraw", taken), play)


def any_hand(test: Playtest) -> Sample:
    """Return a sample of games that start with a random hand."""
    return test.cached("any", lambda: Trial(test.usual).play("any", test.games(_SHARED_FIGURE_FACTOR * POSITIONS)))


def redraw_hands(mana: DeckMana) -> list[NewHand]:
    """Return the hand that each redraw deals in this seat."""
    return [NewHand(*each) for each in mana.ruleset.redraws(mana.seat)]


def _weigh_redraw(test: Playtest, mana: DeckMana, hand: Cards, taken: int, as_players_do: bool) -> Weighed:
    """Weigh keeping the hand, with the best cards put under, against redrawing it."""
    hands, dealt = redraw_hands(mana), test.usual.dealt(hand)
    going = hands[taken - 1].under if taken else 0
    sensible = [each for each in _subsets(hand, going) if not as_players_do or may_go_under(mana, hand, each)]
    trials = test.trials(
        _likeliest(test, sensible or _subsets(hand, going), lambda under: dealt.kept(hands, taken, under)),
        lambda under: dealt.kept(hands, taken, under),
    )
    under, rival = test.race(trials, POSITIONS, "under")[0], redrawn(test, mana, taken, hand)
    kept = _final_sample(test, trials[under], rival)
    options = [_option(_worded(test, [0, *(kind for kind, _ in under)], hand), kept, "keep", under)]
    return _weighed([*options, *([_option("redraw", rival, "redraw")] if rival else [])], kept, rival)


def _likeliest(test: Playtest, candidates: list[Cards], force: Callable[[Cards], Forced]) -> list[Cards]:
    """Return the few candidates whose cards are missed least when each goes under alone."""
    if len(candidates) <= _MOST_CANDIDATES:
        return candidates
    singles = test.trials(((card,) for each in candidates for card in each), force)
    games = test.games(POSITIONS / 2 / len(singles), fewest=_FEWEST_PROBING)
    without = {cards[0]: trial.play("one under", games).mean.mean for cards, trial in singles.items()}
    return sorted(candidates, key=lambda cards: -sum(map(without.__getitem__, cards)))[: _MOST_CANDIDATES - 1]


def _weigh_single_cards(test: Playtest, mana: DeckMana, hand: Cards, thrown: Cards, as_players_do: bool) -> Weighed:
    """Weigh keeping every card against throwing back the best subset."""
    rules = test.scenario.mulligan
    assert isinstance(rules, Replace | Swap)
    most = rules.most if isinstance(rules, Replace) else rules.times - len(thrown)
    later = unwanted_kinds(test, mana) if isinstance(rules, Swap) else frozenset()

    def force(going: Cards) -> Forced:
        staying = [*(Counter(hand) - Counter(going)).elements()]
        forced = test.usual.dealt([*going, *staying])
        forced = forced.after_swaps([*going, *staying], thrown) if isinstance(rules, Swap) else forced
        return forced.throwing(later | {kind for kind, _ in going}, Counter(kind for kind, _ in staying))

    trials: dict[Cards, Trial] = {}
    names = [name for _, name in hand]

    def handicap(going: Cards) -> float:
        return sum(mana.reluctance(name, names) for _, name in going) * as_players_do

    def best_of(candidates: Iterable[Cards], stream: str) -> Cards:
        chosen = [each for each in dict.fromkeys(candidates) if 0 < len(each) <= most]
        trials.update(test.trials((each for each in chosen if each not in trials), force))
        racing = {each: trials[each] for each in chosen}
        return test.race(racing, POSITIONS / 2, stream, handicap)[0] if racing else ()

    best = subsets_to_throw(mana, hand, best_of)
    whole = [dearest_first(mana, hand)] if len(hand) <= most and handicap(hand) <= max(handicap(best), 0) else []
    finalists = test.trials([best_of([best, *whole], "or all"), ()], force)
    samples = {each: trial.play("final", test.games(POSITIONS / len(finalists))) for each, trial in finalists.items()}
    options = [
        _option(_plan_in_words(test, hand, each), sample, action_of(test.scenario, each), each)
        for each, sample in samples.items()
    ]
    rival = next((sample for each, sample in samples.items() if each), None)
    return _weighed(options, samples[()], rival, paired=True)


def _plan_in_words(test: Playtest, hand: Cards, going: Cards) -> str:
    if isinstance(test.scenario.mulligan, Swap):
        return "swap " + ", then ".join(quoted(name) for _, name in going) if going else "keep"
    if 0 < 2 * len(going) < len(hand):  # the shorter side is named
        return f"throw back {count_names(quoted(name) for _, name in going)}"
    kinds, ordered = [kind for kind, _ in going], (*(Counter(hand) - Counter(going)).elements(), *going)
    return _worded(test, [kinds.count(kind) for kind in range(len(test.scenario.kinds))], ordered)


def _weigh_fixed_hand(test: Playtest, hand: Cards) -> Weighed:
    """Weigh a hand that cannot be changed. The only choice is which Pokemon to start with."""
    dealt, play, rival = test.usual.dealt(hand), test.scenario.play, any_hand(test)
    basics = {card[0]: card for card in hand if play and play.active and card[0] in play.active.matches}
    average = _option("an average hand", rival, "average")
    if len(basics) < 2:
        kept = _final_sample(test, Trial(dealt), rival)
        return _weighed([_option("this hand", kept, "keep", [*basics.values()]), average], kept, rival, ranked=False)
    trials = test.trials(basics.values(), lambda card: dealt.starting_with(card[0]))
    order = test.race(trials, POSITIONS / 2, "start")
    samples = {card: trials[card].play("final", test.games(POSITIONS / len(order))) for card in order}
    options = [_option(f"start with {in_prose([card[1]])}", samples[card], "keep", [card]) for card in order]
    return _weighed([*options, average], samples[order[0]], rival, ranked=False)


def _final_sample(test: Playtest, trial: Trial, rival: Sample | None) -> Sample:
    """Play a trial's final games.

    A few games tell how many are needed, and are dropped so that the interval stays valid.
    """
    probe = trial.play("probe", test.games(_PROBE * POSITIONS, fewest=_FEWEST_PROBING))
    gap = rival and probe.less(rival)
    is_plain = not gap or gap.high is None or abs(gap.mean) > _PLAIN * (gap.high - gap.mean)
    return trial.play("final", test.games(POSITIONS * (_IF_PLAIN if is_plain else 1), probe))


def _weighed(
    options: list[HandOption], kept: Sample, rival: Sample | None, paired: bool = False, ranked: bool = True
) -> Weighed:
    if ranked:
        options = sorted(options, key=lambda each: (-each.probability, each.action != "keep"))
    return Weighed(Ranking(options, [], len(kept.scores)), kept.less(rival, paired) if rival else None, kept, rival)


def _option(advice: str, sample: Sample, action: Action, cards: Sequence[NamedCard] = ()) -> HandOption:
    score = sample.mean
    return HandOption(advice, score.mean, action, tuple(name for _, name in cards), score.low, score.high)


def _worded(test: Playtest, action: list[int], hand: Cards) -> str:
    return action_in_words(test.scenario, action, [(kind, quoted(name)) for kind, name in hand])


def _subsets(hand: Cards, size: int) -> list[Cards]:
    """Return each choice of `size` cards once. Of cards that the question cannot tell apart, the last are taken."""
    return [*{tuple(sorted(kind for kind, _ in some)): some for some in combinations(hand, size)}.values()]
