"""Rock: something to get in the way."""

from ocean_widgets.core.grid.actor import Actor
from ocean_widgets.drawing.color import Color


class Rock(Actor):
    """Sits in its cell and does nothing."""

    color = Color(0, 0, 0)
    image = "rock"
