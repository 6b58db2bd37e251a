"""Which trades of lands are offered to a deck whose colours are thin."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from pipeline.answers.sources.changes import Copies, Trades, basic_for, gives_one_mana, is_basic, with_colour
from pipeline.answers.sources.demands import FEW, Demand, main_colour
from pipeline.answers.sources.report import TOLERABLE
from pipeline.answers.sources.supply import ManaSource, ManaSupply
from pipeline.cards.deck import COMMANDER, Card

_BAD, _BAD_IN_THE_MEAN = 0.6, 0.75  # the chances below which a colour is badly short


class Mending:
    """The search for the trades of lands that mend a deck's thin colours.

    Only a colour that is badly short may cost other lands than basics, and duals are its last resort. A land that gives
    two mana, or none, is cut only for the deck's main colour, and only if it gives no wanted colour.
    """

    def __init__(
        self, trades: Trades, supply: ManaSupply, asked: Mapping[str, Sequence[Demand]], thin: list[str]
    ) -> None:
        self._trades, self._supply, self._asked, self._thin = trades, supply, asked, thin
        self._lands = sorted(filter(gives_one_mana, supply.lands), key=lambda land: not is_basic(land))
        self._basics = [*filter(is_basic, self._lands)]
        self._idle = [*filter(self._is_idle, self._lands)]
        self._special = [each for each in supply.lands if not gives_one_mana(each) and self._is_idle(each)]
        self._new_duals = {each.card.name for each in supply.lands if not each.card.count and not is_basic(each)}
        self._bad = [letter for letter in thin if self._is_bad(letter, {})]

    def best(self) -> Counter[str]:
        """Return the copies to add to each land, or to take from it."""
        return self._trades.best(self._other_trades, self._trades.best(self._basic_trades, {}))

    def _basic_trades(self, more: Copies) -> Iterator[Counter[str]]:
        for letter in self._thin:
            cuts = self._idle * (letter in self._bad and self._lowest(letter, more) < TOLERABLE) + self._basics
            if self._misses_a_target(letter, more):
                yield from self._helping(letter, more, basic_for(letter, self._supply), cuts)

    def _other_trades(self, more: Copies) -> Iterator[Counter[str]]:
        for letter in self._bad:
            lowest, is_bad = self._lowest(letter, more), self._is_bad(letter, more)
            is_main = letter == main_colour(self._supply)
            if lowest < TOLERABLE:
                cuts = self._lands * (is_bad and lowest < _BAD_IN_THE_MEAN) + self._special * is_main
                yield from self._helping(letter, more, basic_for(letter, self._supply), cuts)
            # A dual in place of a basic costs no colour anything, so a deck that needs some gets as many as it wants.
            has_duals = any(copies > 0 and name in self._new_duals for name, copies in more.items())
            if lowest < _BAD_IN_THE_MEAN:
                yield from [*self._duals(letter, more, self._basics)] or self._duals(letter, more, self._lands * is_bad)
            elif has_duals and self._misses_a_target(letter, more):
                yield from self._duals(letter, more, self._basics)

    def _misses_a_target(self, letter: str, more: Copies) -> bool:
        return any(each.chance(self._supply, more) < each.target for each in self._asked[letter])

    def _duals(self, letter: str, more: Copies, lands: Sequence[ManaSource]) -> Iterator[Counter[str]]:
        for land in lands:
            if dual := with_colour(land, letter, self._supply):
                yield from self._helping(letter, more, dual, [land])

    def _helping(self, letter: str, more: Copies, added: Card, cuts: Sequence[ManaSource]) -> Iterator[Counter[str]]:
        """Yield the trades that help a colour, and take nothing from one that is then badly short.

        A first source or two can be of no use alone, so a colour that is badly short may take several at a time.
        """
        most = max(each.symbols for each in self._asked[letter]) if letter in self._bad else 1
        now = {each: self._lowest(each, more) for each in self._asked}
        for trade in self._trades.trading(more, added, cuts, most):
            hurt = (each for each in now if each != letter and self._lowest(each, trade) < now[each])
            if self._lowest(letter, trade) > now[letter] and not any(self._is_bad(each, trade) for each in hurt):
                yield trade

    def _is_idle(self, land: ManaSource) -> bool:
        """Return whether a land gives no colour that the deck asks for."""
        return all(ability.colours.isdisjoint(self._asked) for ability in land.abilities)

    def _lowest(self, letter: str, more: Copies) -> float:
        """Return the chance of a colour's hardest demand."""
        return min(each.chance(self._supply, more) for each in self._asked[letter])

    def _is_bad(self, letter: str, more: Copies) -> bool:
        """Return whether a colour fails its spells in the mean, or fails a commander or several cards badly."""
        demands = self._asked[letter]
        chances = [(each, each.chance(self._supply, more)) for each in demands]
        mean = sum(each.weight * chance for each, chance in chances) / sum(each.weight for each in demands)
        failed = [each.card for each, chance in chances if chance < _BAD]
        if sum(card.count for card in failed) >= FEW * self._supply.deck.size:
            return True
        is_a_splash = all(each.delay == "splash" for each in demands)
        return any(card.zone == COMMANDER for card in failed) or mean < (_BAD if is_a_splash else _BAD_IN_THE_MEAN)
