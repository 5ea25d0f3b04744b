"""Saving a world or a scene as one HTML file, which plays it with no Jupyter."""

import base64
import hashlib
import html
import io
import json
import os
import pickle
import zipfile
from importlib.resources import files
from pathlib import Path
from string import Template

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from ocean_widgets.drawing.frame import Frame
from ocean_widgets.engine.engine import FASTEST
from ocean_widgets.engine.fresh_start import at_start
from ocean_widgets.engine.simulation import Simulation, engine_of
from ocean_widgets.errors import OceanError, whole_number
from ocean_widgets.publishing.page.freeze import freeze
from ocean_widgets.publishing.page.imports import packed_files
from ocean_widgets.publishing.page.play import GAME_FILE, Saved
from ocean_widgets.publishing.site import pyodide
from ocean_widgets.render import still
from ocean_widgets.render.layout import Layout, View
from ocean_widgets.render.save import file_to_save, write_saved
from ocean_widgets.widgets.channel import browser_files
from ocean_widgets.widgets.display import as_shown
from ocean_widgets.widgets.game_features import features_of

_POSTER_ROOM = 1000, 640
_NO_CODE = "# This is made only of classes that ocean-widgets provides."
_SEAL = b"<!-- Saved by ocean-widgets, with the SHA-256 "


def save(simulation: Simulation, path: str | os.PathLike[str], *, steps: int | None, speed: int | None) -> None:
    if steps is not None:
        raise OceanError("A page plays from the start for as long as you like, so it has no steps.", "Leave steps out.")
    engine, shown = engine_of(simulation), as_shown(simulation)
    speed = shown.speed if speed is None else whole_number(speed, "speed", 1, FASTEST)
    file = file_to_save(path, _is_unedited)
    engine.refuse_redefined()
    with at_start(simulation):
        frozen, contents = freeze(simulation)
        frame = engine.frame()
        features = features_of([type(simulation), *engine.census.by_kind])
        has_chart = shown.chart or (frame.is_grid and not features.keys and not features.clicks)
    saved = Saved(frozen, speed, has_chart, is_game=features.keys or features.clicks or not has_chart)
    news = [f'Saved the {engine.noun} as "{file}". Open it in a browser to play.']
    if names := contents.files.names():
        news.append(f"It holds your file{'s' * (len(names) > 1)} {', '.join(names)}.")
    write_saved(file, _sealed(_page(_title(file), saved, frame)), _is_unedited, "\n".join(news + contents.remarks))


def _title(file: Path) -> str:
    words = file.stem.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def _page(title: str, saved: Saved, frame: Frame) -> bytes:
    here = files(__package__)
    downloads = files(pyodide.__package__) / "downloads.js"
    worker = "".join(file.read_text("utf-8") for file in (downloads, here / "worker.js"))
    data = {"address": pyodide.ADDRESS, "worker": worker, "archive": base64.b64encode(_archive(saved)).decode()}
    formatter = HtmlFormatter(style="github-dark", cssclass="code", linenos="inline", wrapcode=True)
    code = saved.frozen.code if saved.frozen.addresses else _NO_CODE
    colors = formatter.get_token_style_defs(".code")  # type: ignore[no-untyped-call]
    layout = Layout.fit(frame, *_POSTER_ROOM, View.showing([frame]), fill=True)
    page = Template((here / "page.html").read_text("utf-8")).substitute(
        title=html.escape(title),
        kind=("game" if saved.is_game else "model") + " wide" * (layout.width > 1.3 * layout.height),
        address=pyodide.ADDRESS,
        poster=base64.b64encode(still.png_bytes(still.picture(frame, layout))).decode(),
        shape=f"{layout.width / layout.height:.4f}",
        code=highlight(code, PythonLexer(stripnl=False), formatter),
        style="\n".join([browser_files(".css"), *colors, (here / "page.css").read_text("utf-8")]),
        data=json.dumps(data).replace("<", "\\u003c"),
        script=browser_files(".js") + (here / "page.js").read_text("utf-8"),
    )
    return page.encode(errors="replace")


def _archive(saved: Saved) -> bytes:
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in packed_files().items():
            archive.writestr(name, text)
        archive.writestr(GAME_FILE, pickle.dumps(saved, protocol=4))
    return contents.getvalue()


def _sealed(page: bytes) -> bytes:
    return b"%s%s%s -->\n" % (page, _SEAL, hashlib.sha256(page).hexdigest().encode())


def _is_unedited(file: Path) -> bool:
    """Git or an e-mail may have changed its line ends, which is no one's work."""
    found = file.read_bytes().replace(b"\r\n", b"\n")
    return found == _sealed(found.rpartition(_SEAL)[0])
