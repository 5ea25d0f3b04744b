"""Saving a simulation as a PNG picture or a GIF animation."""

import base64
import contextlib
import html
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL.PngImagePlugin import PngInfo

from ocean_widgets.drawing.frame import Frame
from ocean_widgets.engine.dry_run import dry_run
from ocean_widgets.engine.engine import FASTEST
from ocean_widgets.engine.progress_bar import with_progress
from ocean_widgets.engine.simulation import Simulation, engine_of
from ocean_widgets.errors import OceanError, brief, whole_number
from ocean_widgets.files import IsOurs, NotOurs, check_replaceable, write_whole
from ocean_widgets.render.animation import gif
from ocean_widgets.render.checksum import is_unedited, with_checksum
from ocean_widgets.render.layout import Layout, View
from ocean_widgets.render.still import missing_letters, picture, png_bytes

MOST_STEPS = 600
_USUAL_STEPS = 30
_SIGNATURE = "Saved by ocean-widgets"
_MEDIA_TYPES = {".png": "image/png", ".gif": "image/gif", ".html": "text/html"}


def save(simulation: Simulation, path: str | os.PathLike[str], *, steps: int | None, speed: int | None) -> None:
    """Write the file. A PNG shows how things stand after `steps` steps; a GIF shows them all."""
    if not isinstance(path, str | os.PathLike) or Path(path).suffix.lower() not in (".png", ".gif"):
        problem = f"save needs a file name that ends in .png, .gif or .html, not {brief(path)}."
        raise OceanError(problem, 'Try "run.png" for a picture, or "game.html" for a page that plays.')
    file = file_to_save(path, is_unedited)
    is_gif = file.suffix.lower() == ".gif"
    steps = _USUAL_STEPS * is_gif if steps is None else whole_number(steps, "steps", 0, MOST_STEPS)
    engine = engine_of(simulation)
    speed = engine.speed if speed is None else whole_number(speed, "speed", 1, FASTEST)
    frames = _run_unseen(simulation, steps, keep_all=is_gif)
    contents = with_checksum(gif(frames, speed, comment=_SIGNATURE, progress=True) if is_gif else _png(frames[-1]))
    first, last = frames[0].step, frames[-1].step
    written = f"step {last}" if len(frames) == 1 else f"steps {first} to {last}"
    stopped = "" if frames[-1].stop_message is None else f", where the {engine.noun} stopped"
    write_saved(file, contents, is_unedited, f'Saved {written}{stopped}{"," if stopped else ""} as "{file}".')
    if missing := missing_letters(frames):
        print(f"These show as boxes there, since its font lacks them: {' '.join(missing[:20])}")
        print("Use pen.image for a picture, or save a page, whose name ends in .html.")


def file_to_save(path: str | os.PathLike[str], is_ours: IsOurs) -> Path:
    """The file that is meant. One that cannot be written is refused now, before the work of making it."""
    file = Path(os.path.expanduser(path))  # noqa: PTH111  (Path's own method raises for a name such as "~draft.png")
    with _explained(file):
        if not file.parent.is_dir():
            raise OceanError(f'There is no folder "{file.parent}" to save in.', "Make the folder first.")
        check_replaceable(file, is_ours)
    return file


def write_saved(file: Path, contents: bytes, is_ours: IsOurs, news: str) -> None:
    """Write the file whole, and print the news."""
    with _explained(file):
        write_whole({file: contents}, is_ours)
    print(news)
    if sys.platform == "emscripten":
        _offer_download(file, contents)


def _run_unseen(simulation: Simulation, steps: int, *, keep_all: bool) -> list[Frame]:
    """The frames of so many steps, or of fewer if it stops; or only the last of them. It is then put back."""
    engine, frames, has_stepped = engine_of(simulation), [], False
    with dry_run(simulation) as snapshot:
        try:
            for _ in with_progress(steps):
                if engine.stop_message is not None:
                    break
                frames += [engine.frame()] if keep_all else []
                has_stepped = True
                engine.advance()
            return [*frames, engine.frame()]
        finally:
            if has_stepped and snapshot.unrestorable:
                print(
                    f"save ran the {engine.noun}'s steps, and cannot put this back: {', '.join(snapshot.unrestorable)}."
                )
                print("Run the cell that makes it again before you go on.")


@contextlib.contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        yield
    except NotOurs:
        problem = f'"{file}" already exists, and it was not made by save, or has been changed since.'
        raise OceanError(problem, "Choose another name, or delete that file first.") from None
    except OSError as error:
        problem = f'"{file}" could not be written: {error.strerror}.'
        raise OceanError(problem, "Nothing was changed. Choose another name or folder, or make some room.") from None


def _png(frame: Frame) -> bytes:
    text = PngInfo()
    text.add_text("Comment", _SIGNATURE)
    room = (800, 600) if frame.is_grid else (frame.width, frame.height)
    layout = Layout.fit(frame, *room, View.showing([frame]))
    return png_bytes(picture(frame, layout, ratio=2 if frame.is_grid else 1), pnginfo=text)


def _offer_download(file: Path, contents: bytes) -> None:
    """Python is running in the browser, where files are lost with the site's data."""
    from IPython.display import display

    name, address = (
        html.escape(file.name),
        f"data:{_MEDIA_TYPES[file.suffix.lower()]};base64,{base64.b64encode(contents).decode()}",
    )
    display({"text/html": f'<a download="{name}" href="{address}">Download {name}</a>'}, raw=True)  # type: ignore[no-untyped-call]
