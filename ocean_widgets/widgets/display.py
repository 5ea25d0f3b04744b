"""A simulation showing itself. This loads no widget library until there is a notebook to show it in."""

import sys
import zlib
from string import Template
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ocean_widgets.engine.engine import FASTEST, Engine
from ocean_widgets.engine.simulation import Simulation, Sliders, engine_of
from ocean_widgets.errors import whole_number

# JupyterLab with no kernel prefers a widget that it cannot find to the PNG beside it, and prints "model not
# found". So does nbconvert's HTML where its scripts cannot load. This rule, saved just before the widget, shows
# the picture in its place. A front end that strips styles shows nothing of it. JupyterLite says
# "Loading widget..." for good instead, so that gets advice too.
_WHEN_LOST = Template(
    """<style>
.jp-OutputArea-child:has(.$name){display:none!important}
$lost:not(:has(:not(script))){font-size:0}
$lost:not(:has(*))::before{content:"$advice";display:block;font:italic 15px/2 sans-serif}
$lost:not(:has(:not(script)))::after{content:"";display:block;$picture}
$loading:not(.jupyter-widgets,:has(*))::after{content:" If nothing appears, run the cells from the top."}
</style><span class="$name"></span>"""
)
_ADVICE = "To play this again, run the cells from the top: Run, then Run All Cells."


class Shown(NamedTuple):
    """What `show` has been asked for, which a saved page keeps."""

    speed: int
    chart: bool


_shown: WeakKeyDictionary[Engine, Shown] = WeakKeyDictionary()


def as_shown(simulation: Simulation) -> Shown:
    engine = engine_of(simulation)
    return _shown.get(engine, Shown(engine.speed, chart=False))


def bundle(simulation: Simulation) -> tuple[dict[str, Any], dict[str, Any]] | None:
    """The live Player, with a PNG and a line of text for where widgets do not run."""
    shell = _notebook()
    if shell is None:
        return None
    from ocean_widgets.widgets.open_players import player_for

    data, metadata = player_for(simulation, shell).bundle()
    shell.display_pub.publish({"text/html": _when_lost(data, metadata)})
    return data, metadata


def show(simulation: Simulation, *, speed: int | None, chart: bool, sliders: Sliders | None) -> None:
    """Display the Player with these options, or outside a notebook say what to do instead."""
    from ocean_widgets.widgets.tools.sliders import read_sliders

    shell = _notebook()
    speed = None if speed is None else whole_number(speed, "speed", 1, FASTEST)
    bound = (
        None
        if sliders is None
        else read_sliders(sliders, simulation, shell.user_ns if shell else vars(sys.modules["__main__"]))
    )
    before = as_shown(simulation)
    _shown[engine_of(simulation)] = Shown(speed or before.speed, bool(chart) or before.chart)
    if shell is None:
        print(simulation)
        print("show() needs a Jupyter notebook. To open one, run:    ocean-widgets")
        print('Here, you can use step() and print(), or make a file with save("run.gif", steps=30).')
        return
    from IPython.display import display

    from ocean_widgets.widgets.open_players import player_for

    player_for(simulation, shell).configure(speed=speed, chart=chart, sliders=bound)
    display(simulation)  # type: ignore[no-untyped-call]


def _when_lost(data: dict[str, Any], metadata: dict[str, Any]) -> str:
    png, picture = data.get("image/png", ""), ""
    if png:
        width, height = (metadata["image/png"][side] for side in ("width", "height"))
        picture = (
            f"max-width:{width}px;aspect-ratio:{width}/{height};background:url(data:image/png;base64,{png}) 0/100%"
        )
    name = f"ow-still-{zlib.crc32(png.encode()):x}"  # a style applies to the whole page, so each needs its own class
    output = f".jp-OutputArea-child:has(.{name})+.jp-OutputArea-child .jp-OutputArea-output"
    lost, loading = f"{output}.jupyter-widgets", f"{output}.lm-Panel"
    return _WHEN_LOST.substitute(name=name, lost=lost, loading=loading, advice=_ADVICE, picture=picture)


def _notebook() -> Any:
    """The IPython shell, if it is a notebook's."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None
