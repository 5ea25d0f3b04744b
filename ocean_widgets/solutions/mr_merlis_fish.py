"""The answer to `mr_merlis_fish`."""

from ocean_widgets.creatures.minnow import Minnow


class MrMerlisFish(Minnow):
    """Dashes as far as it can, turns around, and dashes back."""

    def __init__(self) -> None:
        super().__init__()
        self.dash_next = True

    def move(self) -> None:
        if self.dash_next:
            while self.can_move_to(self.ahead()):
                self.move_to(self.ahead())
        else:
            self.turn_around()
        self.dash_next = not self.dash_next
