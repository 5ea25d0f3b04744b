"""Walking and leaving a trail as a Bug does."""

from collections.abc import Iterator
from typing import ClassVar

from ocean_widgets.checks.feedback import HintTable
from ocean_widgets.checks.grid.grid_run import ActorState
from ocean_widgets.checks.grid.judge import Expected, Judge
from ocean_widgets.checks.grid.scenarios import Scenario, from_maps, scattered
from ocean_widgets.checks.grid.turn import Aspect, Outcome, Turn
from ocean_widgets.checks.grid.variables import color_of
from ocean_widgets.checks.shades import spell
from ocean_widgets.creatures.flower import Flower
from ocean_widgets.drawing.color import Color
from ocean_widgets.errors import with_article
from ocean_widgets.grid.actor import Actor
from ocean_widgets.grid.appearance import look_of
from ocean_widgets.grid.direction import EIGHT, NORTH


class Hints(HintTable):
    NO_TRAIL = (
        "`make_trail` must `return` the thing that it makes. Bug's own `move` then puts it in the square just left.",
        "return Rock",
        "return Flower",
    )
    WRONG_TRAIL = "Override `make_trail`, and return a new thing of the right class from it."
    REPAINTED = "Work out the new color in a variable of its own, and leave `self.color` as it is."


def walk(turn: Turn, acts: int) -> Outcome:
    """Where that many of a Bug's acts lead. In two acts it cannot reach its own new trail, so that is ignored."""
    place, facing, born, gone = turn.start, turn.facing, [], []
    for _ in range(acts):
        ahead = place.neighbor(facing)
        if turn.is_free(ahead) or isinstance(turn.at(ahead), Flower):
            born.append(place)
            gone += [] if turn.is_free(ahead) else [ahead]
            place = ahead
        else:
            facing = facing.turned(45)
    return Outcome(place, facing, frozenset(born), frozenset(gone))


class BugJudge(Judge):
    """Judges the trail that a bug leaves. A subclass says when it walks."""

    trail: ClassVar[type[Actor]]
    leaves: ClassVar[str]  # the rule about the trail

    def shade(self, color: Color) -> Color:
        """The color of the trail of a bug of that color."""
        return color

    def shade_hint(self, own: Color, found: Color) -> str:
        """The hint for a trail of the wrong color."""
        raise NotImplementedError

    def newborn(self, turn: Turn) -> ActorState:
        actor = self.trail()
        return ActorState(actor, turn.start, NORTH, self.shade(turn.own.color), look_of(actor))

    def blame(self, turn: Turn, expected: Expected, aspect: Aspect) -> Expected:
        due = expected.outcomes[0]
        if aspect in ("born", "gone") and (turn.did.place, turn.did.facing) != (due.place, due.facing):
            return expected
        if aspect == "born" and due.born:
            return expected.blamed_on(self.leaves, "" if turn.did.born else Hints.NO_TRAIL)
        return super().blame(turn, expected, aspect)

    def check_more(self, turn: Turn) -> None:
        own = turn.own.color
        if (now := turn.after[turn.record].color) != own:
            words = f"changed color, from {spell(own)} to {spell(now)}."
            raise self.violation(turn, self.leaves, words, Hints.REPAINTED)
        for child in turn.newcomers:
            self.tried.add(self.leaves)
            name, due = self.trail.__name__, self.shade(color_of(self.trial, self.actor))
            if not isinstance(child.actor, self.trail):
                words = f"left {with_article(type(child.actor).__name__)} behind it, in place of a {name}."
                raise self.violation(turn, self.leaves, words, Hints.WRONG_TRAIL, compare=True)
            if (found := color_of(self.trial, child.actor)) != due:
                words = f"had the color {spell(own)}, so its {name} should be {spell(due)}. It is {spell(found)}."
                raise self.violation(turn, self.leaves, words, self.shade_hint(own, found), compare=True)


def bug_scenarios(steps: int) -> Iterator[Scenario]:
    """Worlds with each thing that a bug can meet, and then bugs of other colors in worlds of all sorts."""
    rows = (".>...", ".>#..", ".>.#.", ".>f..", ".>ff.", ".>b..", "....>", "...>.")
    yield from from_maps(*(f"..... {row} ....." for row in rows), "..#. .>#. ..#.", "...# .... ./.. ....", steps=steps)
    for color in (Color(70, 130, 255), Color(250, 200, 40)):
        yield from scattered(11, "##fffbc", ways=EIGHT, steps=4 * steps, color=color)
