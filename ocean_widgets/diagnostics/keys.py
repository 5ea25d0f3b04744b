"""The names of keys."""

import difflib
import functools
import re

from ocean_widgets.errors import OceanError, brief

_ARROWS = ("Left", "Right", "Up", "Down")
_BROWSER_NAMES = {
    **{prefix + way.lower(): f"Arrow{way}" for way in _ARROWS for prefix in ("", "arrow", "arrow_", "arrow ")},
    **{name.lower(): name for name in ("Enter", "Backspace", "Delete")},
    "space": " ",
    "spacebar": " ",
    "return": "Enter",
}
# widgets/browser/keyboard.js leaves these to the notebook and the browser.
_NOTEBOOK_KEYS = re.compile(
    r"(left|right|[lr])?[ _]?(shift|control|ctrl|alt|meta|cmd|command)|tab|esc(ape)?|page.?(up|down)|f\d+"
)


def any_key(key: object) -> str:
    """The key, which must be some text."""
    if not isinstance(key, str) or not key:
        raise OceanError(f'A key is a name in quotes, such as "a" or "ArrowLeft", not {brief(key)}.')
    return key


def real_key(key: object) -> str:
    """The key, refusing another tool's name for it, which no real key press would ever match."""
    name = any_key(key)
    if len(name) > 1 and _NOTEBOOK_KEYS.fullmatch(name.lower()):
        advice = 'Choose a letter, an arrow such as "ArrowUp", or the space bar:    " "'
        raise OceanError(f'The key "{name}" belongs to the notebook, so it never reaches a game.', advice)
    if len(name) > 1 and (ours := _meant(name)) != name:
        raise OceanError(f'There is no key called "{name}".', f'Here it is called "{ours}".')
    return name


@functools.lru_cache(maxsize=256)
def _meant(name: str) -> str:
    """The key that the name is another word for, or a misspelling of. Any other name stands for itself."""
    nearest = difflib.get_close_matches(name.lower(), _BROWSER_NAMES, n=1, cutoff=0.85)
    return _BROWSER_NAMES[nearest[0]] if nearest else name
