"""The state behind `random.random()` and `numpy.random.rand()`, and a simulation's own copy of it."""

import functools
import importlib
import random
import sys
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from ocean_widgets.engine.snapshot import Restorable


class State(NamedTuple):
    python: tuple[Any, ...]
    bit_generator: Any = None  # numpy's; None while numpy is not loaded
    numpy: Any = None


class SharedRandom(Restorable):
    """What all the code in the process draws from. A Snapshot puts it back only if `SHARED` is one of its roots."""

    saved: ClassVar[tuple[str, ...]] = ("state",)

    @property
    def state(self) -> State:
        state = self.set_aside()
        return state._replace(numpy=_numpy_random().get_state(legacy=False)) if state.bit_generator else state

    @state.setter
    def state(self, state: State) -> None:
        random.setstate(state.python)
        if state.bit_generator is not None:
            _numpy_random().set_bit_generator(state.bit_generator)
        if state.numpy is not None:
            _numpy_random().set_state(state.numpy)

    def set_aside(self) -> State:
        """Enough of the state to come back to after a simulation's own, which leaves numpy's usual generator alone."""
        if (numpy := _numpy_random()) is None:
            return State(random.getstate())
        bits = numpy.get_bit_generator()
        return State(random.getstate(), bits, numpy.get_state(legacy=False) if bits is _own_bit_generator() else None)

    def seed(self, seed: int | str) -> None:
        random.seed(seed)
        if (numpy := _numpy_random()) is not None:
            numpy.seed(random.Random(seed).getrandbits(32))


SHARED = SharedRandom()


class OwnRandom(Restorable):
    """A simulation's own state, which takes the place of the shared one while its code runs."""

    saved: ClassVar[tuple[str, ...]] = ("python", "numpy")
    walked: ClassVar[tuple[str, ...]] = ("python",)

    def __init__(self) -> None:
        self._seed = random.getrandbits(64)
        self.numpy: Any = None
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
        if (numpy := _numpy_random()) is not None:
            self.numpy = self.numpy or numpy.PCG64(self._seed).state
            numpy.set_bit_generator(_own_bit_generator())
            numpy.set_state(self.numpy)

    def keep_draws(self) -> None:
        """Take on the state that the running code has reached."""
        self._reached = random.getstate()
        if self.numpy is not None:
            self.numpy = _numpy_random().get_state(legacy=False)


def reseed(generators: Iterable[Any], source: random.Random) -> None:
    """Give each of a student's own generators a new seed, so that one that was put back does not repeat itself."""
    for generator in generators:
        seed = source.getrandbits(32)
        if hasattr(generator, "seed"):
            generator.seed(seed)
        else:
            generator.bit_generator.state = type(generator.bit_generator)(seed).state


def _numpy_random() -> Any:
    """The module, once anyone has imported numpy. Left to itself, numpy would load it in the middle of a step."""
    return sys.modules.get("numpy.random") or (
        importlib.import_module("numpy.random") if "numpy" in sys.modules else None
    )


@functools.cache
def _own_bit_generator() -> Any:
    """This kind has a tiny state. Copying that of numpy's usual kind takes as long as a small world's step."""
    return _numpy_random().PCG64(0)
