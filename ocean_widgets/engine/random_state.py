"""The state behind `random.random()` and `numpy.random.rand()`, and a simulation's own copy of it."""

import random
from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias

from ocean_widgets.engine import numpy_random
from ocean_widgets.engine.snapshot import Restorable

State: TypeAlias = tuple[tuple[Any, ...], numpy_random.State]


class SharedRandom(Restorable):
    """What all the code in the process draws from. A Snapshot puts it back only if `SHARED` is one of its roots."""

    saved: ClassVar[tuple[str, ...]] = ("state",)

    @property
    def state(self) -> State:
        return random.getstate(), numpy_random.get_state()

    @state.setter
    def state(self, state: State) -> None:
        random.setstate(state[0])
        numpy_random.set_state(state[1])

    def set_aside(self) -> State:
        """Enough of the state to come back to after a simulation's own."""
        return random.getstate(), numpy_random.set_aside()

    def seed(self, seed: int | str) -> None:
        random.seed(seed)
        numpy_random.seed(seed)


SHARED = SharedRandom()


class OwnRandom(Restorable):
    """A simulation's own state, which takes the place of the shared one while its code runs."""

    saved: ClassVar[tuple[str, ...]] = ("python", "numpy")
    walked: ClassVar[tuple[str, ...]] = ("python",)

    def __init__(self) -> None:
        self._seed = random.getrandbits(64)
        self.numpy: numpy_random.State = numpy_random.Seeded(self._seed, is_simulations=True)
        # Seeding a generator and copying its state each cost as much as a turn, so both wait until it is asked for.
        self._python: random.Random | None = None
        self._reached: tuple[Any, ...] | None = None  # a later state than that generator has

    @property
    def python(self) -> random.Random:
        """The generator to draw from between steps."""
        if self._python is None:
            self._python = random.Random(self._seed)
        if self._reached is not None:
            self._python.setstate(self._reached)
            self._reached = None
        return self._python

    @python.setter
    def python(self, generator: random.Random) -> None:
        self._python, self._reached = generator, None

    def swap_in(self) -> None:
        random.setstate(self._reached or self.python.getstate())
        numpy_random.set_state(self.numpy)

    def keep_draws(self) -> None:
        """Take on the state that the running code has reached."""
        self._reached, self.numpy = random.getstate(), numpy_random.get_state()


def reseed(generators: Iterable[Any], source: random.Random) -> None:
    """Give each of a student's own generators a new seed, so that one that was put back does not repeat itself."""
    for generator in generators:
        seed = source.getrandbits(32)
        if hasattr(generator, "seed"):
            generator.seed(seed)
        else:
            generator.bit_generator.state = type(generator.bit_generator)(seed).state
