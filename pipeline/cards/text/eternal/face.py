"""The abilities of one card, as they are collected line by line."""

from dataclasses import dataclass, field

from pipeline.cards.text.eternal.context import PlayOption, PlayOptions
from pipeline.language.abilities import Mode, Static, Trigger, Use, Way
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps


@dataclass
class EternalFace:
    played: PlayOptions = field(default_factory=lambda: [PlayOption()])  # a spell's text, or a Summon
    extras: PlayOptions = field(default_factory=list)  # paid bonuses, such as Amplify
    attack: Steps = ()  # what happens when it attacks
    when: list[Node] = field(default_factory=list)
    cheaper: list[Node] = field(default_factory=list)
    tapped: Node | None = None
    provides: Cost = field(default_factory=Cost)
    tags: set[str] = field(default_factory=set)
    uses: list[Use] = field(default_factory=list)
    triggers: list[Trigger] = field(default_factory=list)
    statics: list[Static] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    modes: list[Mode] = field(default_factory=list)
