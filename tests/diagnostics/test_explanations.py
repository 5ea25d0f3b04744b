"""What a student is told when their code fails."""

import traceback

import pytest

from ocean_widgets import OceanError
from tests.notebook import ocean_of, run_cell

# These classes are wrong on purpose, and test_proofreading.py holds the warnings.
pytestmark = pytest.mark.filterwarnings("ignore::ocean_widgets.diagnostics.shell.OceanWarning")


def failure_of(ocean, steps=3):
    with pytest.raises(OceanError) as failure:
        ocean.step(steps)
    return failure.value


def test_a_message_says_who_when_where_and_what_to_try():
    assert str(failure_of(ocean_of("def move(self):\n    self.move_to(self.ahead())"))).splitlines() == [
        "Odd at (0, 1) tried to swim to (-1, 1), which is outside the ocean.",
        "Step 2, in move, line 3:    self.move_to(self.ahead())",
        "Ask first:    if self.can_move_to(self.ahead()):",
    ]


def test_advice_to_a_cells_own_code_does_not_speak_of_self():
    with pytest.raises(OceanError, match=r"outside the ocean.\nAsk it first, with its can_move_to method.$"):
        run_cell("fish = Ocean(1, 1).add(Minnow())\nfish.move_to(fish.ahead())")


def test_a_bug_is_told_to_ask_its_own_question():
    with pytest.raises(OceanError, match=r"Ask first:    if self.can_move\(\):$"):
        run_cell("bug = World(1, 1).add(Bug())\nbug.move()")


# The class body, the line to blame, what went wrong, and what to try.
MISTAKES = [
    ("def next_location(self):\n    self.ahead()", 2, "its next_location returned None", "return self.location"),
    ("def next_location(self):\n    return EAST", 2, "returned EAST", "a direction, not a location"),
    ("def next_location(self):\n    return self.ahead", 2, "the method ahead itself", "ahead()"),
    ("def next_location(self):\n    return self.ahead()", 2, "outside the ocean", "next_location chose that square"),
    ("def possible_moves(self):\n    moves = []", 2, "its possible_moves returned None", "return []"),
    ("def possible_moves(self):\n    return [EAST]", 2, "its possible_moves listed EAST", "neighbor(direction)"),
    ("def __init__(self):\n    self.move = True", 3, "hides its move method", "self.should_move"),
    ("def act(self):\n    self.location = (0, 0)", 3, "tried to set its location", "self.move_to(location)"),
    ("def act(self):\n    self.location.row += 1", 3, "can only be read", "Location(row + 1, col)"),
    ("def possible_moves(self):\n    return self.ahead()", 2, "not a list of locations", "return [location]"),
    ("def act(self):\n    self.direction += 90", 3, "arithmetic on a direction", "self.turn_right(45)"),
    ("def act(self):\n    self.move_to(self.location + 1)", 3, "arithmetic on a location", "neighbor(direction)"),
    ("def act(self):\n    self.ahead() - self.location", 3, "arithmetic on a location", "row and col"),
    ("def act(self):\n    age += 1", 3, "used age before giving it a value", "self.age"),
    ("def act(self):\n    self.make_child()", 3, "nothing called make_child", "def make_child(self):"),
    ("def act(self):\n    self.world.add(type(self))", 3, "Odd is a class", "type(self)()"),
    ("def act(self):\n    self.ahead().die()", 3, "asked for die", "actor_at(location)"),
    ("def act(self):\n    self.ahead().ahead()", 3, "asked for ahead", "neighbor(self.direction)"),
    ("def act(self):\n    self.row", 3, "nothing called row", ".location.row"),
    ("def __init__(self):\n    pass\ndef act(self):\n    Odd('red')", 5, "nothing but self", "Write Odd()"),
    ("def act(self):\n    max(random.shuffle([1]))", 3, "used None as if it were a list", "shuffle"),
    ("def act(self):\n    len([1].sort())", 3, "used None as if it were a list", "sort"),
    ("def act(self):\n    self.alive = False", 3, "tried to set its alive", "self.die()"),
    ("def act(self):\n    self.move_to(self.ahead)", 3, "the method ahead itself", "Add parentheses to call it"),
    ("def act(self):\n    self.can_move_to(self.ahead)", 3, "the method ahead itself", "ahead()"),
    ("def act(self):\n    self.ahead.row", 3, "used the method ahead without calling it", "ahead()"),
    ("def act(self):\n    self.location()", 3, "a value and not a method", "Leave out the parentheses"),
    ("def act(self):\n    super.act()", 3, "used super without its parentheses", "super().act()"),
    ("def act(self):\n    self.getLocation()", 3, "has nothing called getLocation", "self.location"),
    ("def act(self):\n    self.removeSelfFromGrid()", 3, "nothing called removeSelfFromGrid", "self.die()"),
    ("def act(self):\n    self.moveTo((0, 0))", 3, "nothing called moveTo", "it is spelled move_to"),
    ("def act(self):\n    self.is_empty((0, 0))", 3, "nothing called is_empty", "self.world.is_empty"),
    ("def act(self):\n    self.age += 1", 3, "nothing called age", "starting value in __init__"),
    ("def __init__(self):\n    age = 0\ndef act(self):\n    self.age", 5, "nothing called age", "self.age = ..."),
    ("def _init_(self):\n    self.age = 0\ndef act(self):\n    self.age", 5, "_init_", "two underscores"),
    ("def act(self):\n    self.die()\n    self.move_to((0, 0))", 4, "after it had died", "Put return after it"),
    ("def act(self):\n    self.die()\n    self.move()", 4, "after it had died", "if self.alive:"),
    ("def act(self):\n    self.die()\n    self.world.add(Odd())", 4, "add an actor after it had died", "return"),
    ("def act(self):\n    prey = self\n    prey.die()\n    self.move()", 5, "had died", "if prey is not self:"),
    ("def act(self):\n    min([1], key=self.gap())\ndef gap(self, x):\n    pass", 3, "gap wrongly", "key=self.gap"),
    ("def act(self):\n    self.color = self", 3, "A color was needed", "add .color"),
    ("def next_location(self):\n    import numpy\n    return numpy.array([0, 1])", 2, "array", "Location(*array)"),
    ("def act(self):\n    self.act()", 3, "act keeps calling itself", "super().act()"),
    ("def move(self):\n    self.act()", 3, "keeps calling itself", "super().move()"),
    ("def act(self):\n    input()", 3, "input() would freeze", "Ask in a cell"),
    ("def act(self):\n    sys.exit()", 3, "called sys.exit()", "self.die()"),
    ("def act(self):\n    self.world.step()", 3, "in the middle of a step", "Only call step() from a cell"),
    ("def act(self):\n    turn_left()", 3, "the name turn_left", "self.turn_left"),
    ("def act(self):\n    self.getX()", 3, "nothing called getX", "def getX(self):"),
    ("def act(self):\n    self.location.getRow()", 3, "asked for getRow", "location.row"),
    ("def act(self):\n    math.pi", 3, "the name math", "import math"),
    ("def act(self):\n    self.seen = true", 3, "the name true", "True"),
    ("def act(self):\n    random.choice([])", 3, "pick from an empty list", "if len(...) > 0:"),
    ("def act(self):\n    self.world.actor_at((0, 0)).die()", 3, "asked None for its die", "is not None"),
    ("def act(self):\n    self.move_to(0, 1)", 3, "called move_to wrongly", "its own parentheses"),
    ("def act():\n    pass", 2, "has no self", "def act(self):"),
    ("def act(self):\n    1 / 0", 3, "ZeroDivisionError", "Print the values"),
    ("def draw(self, pen):\n    pen.circle(0, 0, self.sise)", 3, "nothing called sise", "self.sise = ..."),
    ("def draw(self, pen):\n    circle(0, 0, 9)", 3, "the name circle", "pen.circle"),
    ("def act(self):\n    str(self)\ndef __str__(self):\n    return 7", 4, "did not return a string", "return f"),
    ("def act(self):\n    str(self)\ndef __str__(self):\n    return f'{self}'", 5, "calling itself", "super()"),
]


@pytest.mark.parametrize(("body", "line", "problem", "advice"), MISTAKES)
def test_each_mistake_is_explained_and_the_world_survives_it(body, line, problem, advice):
    ocean = ocean_of(body)
    (fish,) = ocean.actors()
    error = failure_of(ocean)
    what, where, remedy = str(error).splitlines()
    assert what.startswith("Odd at (")
    assert problem in what
    assert where.startswith("Step ")
    assert f"line {line}:    {body.splitlines()[line - 2].strip()}" in where
    assert advice in remedy
    assert error.context.culprit is fish
    assert all(ocean.actor_at(each.location) is each for each in ocean.actors())
    ocean.reset()
    assert (ocean.actors(), fish.location, ocean.step_count) == ([fish], (1, 1), 0)


def test_using_the_world_in_init_is_explained_at_once():
    with pytest.raises(OceanError, match=r"Odd used self\.world in __init__, but it is not in a world yet"):
        ocean_of("def __init__(self):\n    self.room = self.world.rows")


def test_a_skipped_parent_init_is_named():
    parent = "class Elder(Minnow):\n    def __init__(self):\n        self.age = 0"
    ocean = ocean_of("def __init__(self):\n    pass\ndef act(self):\n    self.age += 1", "Elder", parent)
    message = str(failure_of(ocean))
    assert "Elder's __init__ sets it, but Odd's __init__ skips that." in message
    assert "super().__init__()" in message


def test_a_child_whose_constructor_needs_arguments_is_explained():
    ocean = run_cell("""
        class Named(Minnow):
            def __init__(self, name):
                self.name = name
            def act(self):
                self.world.add(type(self)())
        ocean = Ocean()
        ocean.add(Named("Wanda"), (0, 0))""")["ocean"]
    assert str(failure_of(ocean)).splitlines() == [
        "Named at (0, 0) had a problem. A new Named could not be made, because its __init__ needs name.",
        "Step 1, in act, line 5:    self.world.add(type(self)())",
        "Pass a value in, or give each a default:    def __init__(self, name=...):",
    ]


def test_the_traceback_holds_only_the_students_frames_and_the_full_one_is_kept():
    error = failure_of(ocean_of("def move(self):\n    self.helper()\ndef helper(self):\n    random.choice([])"))
    assert [frame.name for frame in traceback.extract_tb(error.__cause__.__traceback__)] == ["move", "helper"]
    assert "minnow.py" in error.context.full_traceback


def test_a_blank_never_raises_and_what_goes_wrong_after_it_is_unfinished_work(capsys):
    ocean_of("def act(self):\n    todo('swim')").step(3)
    assert capsys.readouterr().out == "Still to do: swim\n"
    ocean_of("def next_location(self):\n    todo('choose')").step(3)
    assert "because its code is unfinished" in capsys.readouterr().out


def test_a_name_that_was_not_imported_is_given_its_import():
    ocean = ocean_of("def act(self):\n    Rock()", before="del Rock")
    assert failure_of(ocean).advice == (
        "Run the notebook's first cell, or put this at the top of this one:    from ocean_widgets import Rock"
    )


ASK = "Ask first:    if {} is not None:"


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("None.location", "None stands for nothing, so it has no location. Use an object that has one."),
        ("self.home = friend.location", "__init__ was called with friend as None. " + ASK.format("friend")),
        ("friend.location = (1, 1)", "__init__ was called with friend as None. " + ASK.format("friend")),
        ("self.pal = None; self.pal.location", "self.pal is None here. " + ASK.format("self.pal")),
        ("friend.location; self.world", "__init__ was called with friend as None. " + ASK.format("friend")),
        (
            "pal = Ocean().actor_at((0, 0)); pal.location",
            "actor_at gives None for an empty square. " + ASK.format("pal"),
        ),
        (
            "pal = self.act2(); pal.location\n    def act2(self): pass",
            "act2 gave None, as a method does when it reaches no return. " + ASK.format("pal"),
        ),
    ],
)
def test_none_in_init_is_traced_to_where_it_came_from(body, advice):
    with pytest.raises(OceanError) as failure:
        run_cell(f"class Odd(Minnow):\n    def __init__(self, friend=None):\n        {body}\nOdd()")
    assert str(failure.value) == f"Odd asked None for its location.\n{advice}"


def test_a_missing_self_is_blamed_on_the_def_and_not_on_the_call():
    ocean = ocean_of("def act(self):\n    self.can_eat(self)\ndef can_eat(actor):\n    return actor.alive")
    assert str(failure_of(ocean)).splitlines() == [
        "Odd at (1, 1) could not run can_eat. Odd's can_eat has no self. Every method takes self first.",
        "Step 1, in can_eat, line 4:    def can_eat(actor):",
        "Write:    def can_eat(self, actor):",
    ]


ACTORS = "Every path through it must return a list of actors, even an empty one:    return []"
LOCATIONS = "Every path through it must return a list of locations, even an empty one:    return []"
ONE = "Every path through it must return one location. To stay put:    return self.location"


ONLY_ACTORS = "List only actors. actor_at(location) gives the one in a square, or None, which you must leave out."


@pytest.mark.parametrize(
    ("hook", "answer", "gave", "advice"),
    [
        ("get_actors(self)", "None", "returned None", ACTORS),
        ("get_actors(self)", "self", "returned <Odd at (1, 1)>", ACTORS),
        ("get_actors(self)", "[(0, 1)]", "listed (0, 1)", ONLY_ACTORS),
        ("get_move_locations(self)", "None", "returned None", LOCATIONS),
        ("get_move_locations(self)", "{self.ahead()}", "returned a set", LOCATIONS),
        ("get_move_locations(self)", "[self]", "listed <Odd at (1, 1)>", LOCATIONS),
        (
            "get_move_locations(self)",
            "self.ahead()",
            "gave numbers, not a list of locations",
            "Even one location must be in a list:    return [location]",
        ),
        ("select_move_location(self, locations)", "[(0, 0), (0, 1)]", "returned [(0, 0), (0, 1)]", ONE),
        ("select_move_location(self, locations)", "True", "returned True", ONE),
    ],
)
def test_a_critters_wrong_answer_is_blamed_on_the_hook_that_gave_it(hook, answer, gave, advice):
    name = hook.partition("(")[0]
    assert str(failure_of(ocean_of(f"def {hook}:\n    return {answer}", "Critter"))).splitlines() == [
        f"Odd at (1, 1) cannot go on, because its {name} {gave}.",
        f"Step 1, in {name}, line 2:    def {hook}:",
        advice,
    ]


def test_a_critter_that_chooses_a_square_outside_is_told_which_hook_chose_it():
    error = failure_of(ocean_of("def get_move_locations(self):\n    return [(-1, 0)]", "Critter"))
    assert error.advice == "get_move_locations chose that square. Ask first:    if self.world.is_empty(location):"


def test_a_right_answer_is_not_blamed_for_the_next_hooks_own_mistake():
    body = "def get_actors(self):\n    return []\ndef process_actors(self, actors):\n    random.choice(actors)"
    assert failure_of(ocean_of(body, "Critter")).problem == "Odd at (1, 1) tried to pick from an empty list."


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("self.getActors()", "In Python it is spelled get_actors."),
        ("self.getMoveLocations()", "In Python it is spelled get_move_locations."),
        ("self.world.getNeighbors(self.location)", "Here, write:    world.actors_near(location, radius)"),
        ("self.world.getObjectsAt(0, 0)", "Here, write:    world.actors_at(location)"),
        ("self.isKeyDown('a')", "Write:    self.world.is_key_down"),
        ("self.model", "Here, write:    self.world"),
    ],
)
def test_another_tools_name_on_a_grid_is_given_ours(line, advice):
    assert failure_of(ocean_of(f"def act(self):\n    {line}", "Critter")).advice == advice


@pytest.mark.parametrize(("parent", "name"), [("Scene", "scene"), ("World", "world"), ("Ocean", "ocean")])
def test_a_world_that_asks_for_its_world_is_told_that_it_is_self(parent, name):
    odd = run_cell(f"class Odd({parent}):\n    def on_step(self):\n        self.{name}.stop()")["Odd"]()
    with pytest.raises(OceanError, match=f"self is the {name} itself. Write:    self.stop$"):
        odd.step()
