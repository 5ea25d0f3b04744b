"""The answer to `left_turn_fish`."""

from ocean_widgets.solutions.right_turn_fish import RightTurnFish


class LeftTurnFish(RightTurnFish):
    """The mirror image of a RightTurnFish."""

    def turn(self) -> None:
        self.turn_left()
