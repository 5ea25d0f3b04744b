"""The lessons in order, and the exercises in each."""

from typing import NamedTuple

FORMAT = 1  # of the "ocean_widgets" entry in a notebook's metadata


class Exercise(NamedTuple):
    """One thing to check: `check(<class_name>, name, using=<using>)`, with the classes named as in the notebook."""

    name: str
    class_name: str
    using: str | None = None


class Lesson(NamedTuple):
    """One notebook. `stem` is its file name without ".ipynb", and names it in the notebook's metadata."""

    stem: str
    title: str
    teaches: str
    exercises: tuple[Exercise, ...]


LESSONS = (
    Lesson(
        "00_meet_the_ocean",
        "Meet the ocean",
        "objects, methods and your first subclass",
        (Exercise("darter_fish", "DarterFish"),),
    ),
    Lesson(
        "01_breeding_and_dying",
        "Breeding and dying",
        "overriding, `super()`, class variables and chance",
        (Exercise("breeding_minnow", "BreedingMinnow"),),
    ),
    Lesson(
        "02_turn_fish",
        "Turn fish",
        "remembering things between steps, and loops",
        (
            Exercise("right_turn_fish", "RightTurnFish"),
            Exercise("left_turn_fish", "LeftTurnFish"),
            Exercise("mr_merlis_fish", "MrMerlisFish"),
        ),
    ),
    Lesson(
        "03_hungry_fish",
        "Hungry fish",
        "`isinstance`, helper methods and finding the nearest",
        (
            Exercise("hungry_fish", "HungryFish"),
            Exercise("picky_hungry_fish", "PickyHungryFish"),
            Exercise("smart_hungry_fish", "SmartHungryFish"),
        ),
    ),
    Lesson(
        "04_life_cycle",
        "Life cycle",
        "stages of life as state, and drawing your own fish",
        (Exercise("life_cycle_fish", "LifeCycleFish"),),
    ),
    Lesson(
        "05_smelly_fish",
        "Smelly fish",
        "sharing and changing a base class, and nested loops",
        (Exercise("wary_minnow", "WaryMinnow", using="SmellyFish"), Exercise("smelly_fish", "SmellyFish")),
    ),
    Lesson("06_slow_bug", "Slow bug", "constructors and default arguments", (Exercise("slow_bug", "SlowBug"),)),
    Lesson("07_fast_bug", "Fast bug", "calling the parent's method", (Exercise("fast_bug", "FastBug"),)),
    Lesson(
        "08_fish",
        "A fish from nothing",
        "a whole class, shared and own variables, and `__str__`",
        (Exercise("fish", "Fish"),),
    ),
    Lesson(
        "09_octopus_game",
        "The octopus game",
        "objects that work together, drawing and the mouse",
        (
            Exercise("sun", "Sun"),
            Exercise("water", "Water"),
            Exercise("school", "School"),
            Exercise("octopus", "Octopus"),
            Exercise("shark", "Shark"),
            Exercise("sun_extra", "DriftingSun"),
            Exercise("water_extra", "WavyWater"),
            Exercise("octopus_extra", "ReachingOctopus"),
            Exercise("shark_extra", "FierceShark"),
            Exercise("scoreboard_extra", "Scoreboard"),
        ),
    ),
)
