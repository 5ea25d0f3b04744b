"""Reading the numbers that students pass in."""

from numbers import Real

from ocean_widgets.drawing.errors import OceanError, brackets_advice, brief

FURTHEST = 1e9


def as_whole(value: object) -> int | None:
    """The value as an int if it is a whole number (3, 3.0 or numpy's 3, but not True), else None."""
    if type(value) is int:
        return value
    if isinstance(value, Real) and not isinstance(value, bool) and float(value).is_integer():
        return int(float(value))
    return None


def whole_number(value: object, name: str, least: int, most: int) -> int:
    """The value as an int, or an OceanError that calls it `name`."""
    whole = as_whole(value)
    if whole is None or not least <= whole <= most:
        raise OceanError(f"{name} must be a whole number from {least:,} to {most:,}, not {brief(value)}.")
    return whole


def number(value: object, name: str, least: float = -FURTHEST, most: float = FURTHEST) -> float:
    """The value as a finite float, or an OceanError that calls it `name`."""
    if type(value) is not int and type(value) is not float:
        if not isinstance(value, Real) or isinstance(value, bool):
            advice = "Leave out the quotes." if isinstance(value, str) else brackets_advice(value)
            raise OceanError(f"{name} must be a number, not {brief(value)}.", advice)
        value = float(value)
    if least <= value <= most:
        return float(value)
    if value != value:
        raise OceanError(f"{name} must be a number, not NaN.", "Print the values that it is worked out from.")
    if least == 0 > value:
        raise OceanError(f"{name} cannot be negative, but it is {brief(value)}.", "Try max(0, ...) around it.")
    raise OceanError(f"{name} must be from {least:,.10g} to {most:,.10g}, not {brief(value)}.")
