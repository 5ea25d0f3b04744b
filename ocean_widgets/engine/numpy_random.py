"""The state behind `numpy.random.rand()`, whether or not that module has been loaded.

Most notebooks never use it, and loading it would delay their first picture. But numpy loads it on first use, which
may be in the middle of a step. So until then the state is only noted, and it is put in place as the module loads.
"""

import random
import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, NamedTuple, TypeAlias

_NAME = "numpy.random"


class Seeded(NamedTuple):
    """A generator that has just been given this seed: numpy's usual one, or the one that simulations use."""

    seed: int | None
    is_simulations: bool


class SetAside(NamedTuple):
    """A generator, and its state unless nothing will draw from it before it is put back."""

    bit_generator: Any
    state: dict[str, Any] | None


State: TypeAlias = Seeded | SetAside | dict[str, Any]  # a dict is the state of the generator that simulations use

_module: Any = None
_usual: Any = None
_simulations: Any = None  # a kind with a tiny state: copying the usual kind's takes as long as a small world's step
_noted: State = Seeded(None, is_simulations=False)


def get_state() -> State:
    if _module is None:
        return _noted
    bits, state = _module.get_bit_generator(), _module.get_state(legacy=False)
    return state if bits is _simulations else SetAside(bits, state)


def set_aside() -> State:
    """Enough of the state to come back to after a simulation's own, which leaves any other generator alone."""
    if _module is not None and (bits := _module.get_bit_generator()) is not _simulations:
        return SetAside(bits, None)
    return get_state()


def set_state(state: State) -> None:
    global _noted
    if _module is None:
        _noted = state
    elif isinstance(state, dict):
        _module.set_bit_generator(_simulations)
        _module.set_state(state)
    elif isinstance(state, Seeded):
        _module.set_bit_generator(_simulations if state.is_simulations else _usual)
        _module.seed(state.seed)
    else:
        _module.set_bit_generator(state.bit_generator)
        if state.state is not None:
            _module.set_state(state.state)


def seed(source: int | str) -> None:
    """Seed whichever generator is in use."""
    number = random.Random(source).getrandbits(32)
    if _module is None:
        set_state(Seeded(number, not isinstance(_noted, Seeded) or _noted.is_simulations))
    else:
        _module.seed(number)


def _take_up(module: Any) -> None:
    global _module, _usual, _simulations
    _usual, _simulations, _module = module.get_bit_generator(), module.PCG64(0), module


class _Finder:
    """Finds the module as Python would, and puts the noted state in place once it has run."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == _NAME and _module is None else None
        if spec is not None:
            loader: Any = spec.loader
            run = loader.exec_module

            def exec_module(module: Any) -> None:
                del loader.exec_module
                run(module)
                _take_up(module)
                set_state(_noted)

            loader.exec_module = exec_module
        return spec


if _NAME in sys.modules:
    _take_up(sys.modules[_NAME])
else:
    sys.meta_path.insert(0, _Finder())
