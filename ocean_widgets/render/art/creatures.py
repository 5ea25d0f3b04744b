"""Everything that is not a swimmer, seen from above. The last few never turn."""

from ocean_widgets.render.art.sketch import (
    GLINT,
    INK,
    LINE,
    OWN,
    SHADE,
    WHITE,
    Paint,
    Part,
    corners,
    curve,
    eye,
    inked,
    lighter,
    limb,
    oval,
    turn,
)
from ocean_widgets.render.mesh import Array


def _both_sides(parts: list[Part]) -> list[Part]:
    return parts + [(points.conj(), paint) for points, paint in parts]


def arrow() -> list[Part]:
    head = corners(38, -30 - 30j, -15, -30 + 30j)
    return [*inked((head, OWN)), (corners(38, -30 - 30j, -15), lighter(0.35))]


def bug() -> list[Part]:
    legs = [(8 - 18j, 17 - 31j, 26 - 34j), (-6 - 20j, -5 - 33j, -9 - 40j), (-18 - 16j, -27 - 29j, -37 - 31j)]
    feeler = [*limb(30 - 5j, 39 - 9j, 43 - 16j, weight=2.4, paint=INK), (oval(43 - 16j, 3), INK)]
    spots = [(oval(at, radius), LINE) for at, radius in ((6 - 11j, 4.4), (-9 - 15j, 5), (-22 - 8j, 4.2))]
    return [
        *_both_sides([part for leg in legs for part in limb(*leg, weight=3.6, paint=INK)] + feeler),
        (oval(23, 13.5, 15), INK),
        *inked((oval(-7, 29, 25), OWN)),
        (oval(-4 - 13j, 17, 6, 5), GLINT),
        *limb(21, -35, weight=2.2),
        *_both_sides([*spots, (oval(29 - 6.5j, 3.8), WHITE), (oval(30.2 - 6.5j, 1.9), INK)]),
    ]


def crab() -> list[Part]:
    legs = [(-2 - 22j, 1 - 38j, -6 - 44j), (-10 - 21j, -14 - 36j, -23 - 40j), (-16 - 15j, -26 - 27j, -35 - 28j)]
    claw = curve(20 - 26j, 24 - 42j, 42 - 33j, 35 - 31j, 31 - 27j, 36 - 25j, 41 - 21j, 26 - 12j, steps=4)
    side = [part for leg in (*legs, (5 - 18j, 22 - 26j)) for part in limb(*leg, weight=4.2)]
    return [
        *_both_sides([*side, *inked((claw, OWN), weight=2.2)]),
        *inked((oval(-5, 19, 27), OWN)),
        (oval(-8, 8, 16), GLINT),
        *_both_sides(eye(15 - 8j, 5.6)),
    ]


def octopus() -> list[Part]:
    def arm(angle: float) -> Array:
        reach = curve(-6j, 20 - 9j, 34 - 3j, 42 + 1j, 43 + 9j, 37 + 4j, 31 + 3j, 18 + 1j, 6j, -3 + 0j, steps=3)
        return (reach if angle > 0 else reach.conj()) * turn(180 + angle) + 1

    arms = [(arm(side * angle), SHADE) for angle in (80, 57, 34, 11) for side in (1, -1)]
    return [
        *inked(*arms, (oval(15, 27, 24), OWN), weight=2),
        (oval(29 - 7j, 5, 9, -30), GLINT),
        *_both_sides(eye(6 - 10j, 6.6)),
    ]


def starfish() -> list[Part]:
    star = curve(*((44 if point % 2 == 0 else 2) * turn(point * 36) for point in range(10)))
    dots = [(oval(reach * turn(arm * 72), 2.2), lighter(0.7)) for arm in range(5) for reach in (9, 19)]
    return [*inked((star, OWN), weight=3), *dots]


def flower() -> list[Part]:
    leaf = curve(10 + 0j, 26 - 14j, 42 + 0j, 26 + 14j, steps=4)
    leaves = [(leaf * turn(angle), Paint(0, (62, 140, 74))) for angle in (150, 210)]
    petals = [(oval(18 * turn(angle), 13.5, 10, angle), OWN) for angle in range(0, 360, 60)]
    heart = Paint(0.15, (217, 180, 40))
    return [*leaves, *inked(*petals, weight=1.8), (oval(0, 14), GLINT), *inked((oval(0, 8), heart), weight=1.5)]


def rock() -> list[Part]:
    """Sketched the right way up. Even a black rock is stone grey, so that its faces show."""
    whole = corners(-39 + 20j, -34 - 8j, -16 - 29j, 11 - 32j, 32 - 14j, 40 + 16j, 27 + 31j, -25 + 32j)
    top = corners(-34 - 8j, -16 - 29j, 11 - 32j, 17 - 9j, -8 + 3j)
    dark = corners(17 - 9j, 32 - 14j, 40 + 16j, 27 + 31j, 6 + 31.4j, 19 + 14j)
    return [
        *inked((whole, Paint(0.66, (62, 66, 74)))),
        (top, Paint(0.55, (108, 112, 115))),
        (dark, Paint(0.5, (38, 42, 52))),
        *limb(-8 + 3j, -12 + 15j, -6 + 22j, weight=1.8),
    ]


def egg() -> list[Part]:
    """Sketched the right way up."""
    return [
        *inked((oval(0, 21), lighter(0.72)), weight=2),
        (oval(1 + 2j, 11.5), OWN),
        (oval(5, 2.6), INK),
        (oval(-9 - 12j, 5.5, 2.8, -35), WHITE),
    ]
