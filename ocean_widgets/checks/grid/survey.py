"""Running a class through many worlds once, and sharing out what was seen among the rules."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NoReturn

from ocean_widgets.checks.exercise import Breach, Mistake, Rule, Untried
from ocean_widgets.checks.grid import story
from ocean_widgets.checks.grid.referee import Foul, Observation, Referee
from ocean_widgets.checks.grid.setups import Setup
from ocean_widgets.checks.grid.tank import Tank
from ocean_widgets.checks.grid.turn import Turn
from ocean_widgets.checks.grid.variables import no_method
from ocean_widgets.checks.odds import Tally
from ocean_widgets.checks.trial import TooSlow, Trial

OWN_MEMORY = "Each one keeps track for itself, whoever else is there and whenever it arrives."
_MOST_CRASHES = 40


class Slip(Mistake):
    SHARED_MEMORY = (
        "One alone does well, but several get mixed up, so they must be sharing a variable. "
        "Give each its own: make it in `__init__`, and write `self.` before it, not the name of the class."
    )
    WORLD_CLOCK = (
        "It does well if it is there from the start, but not if it is added later. "
        "`world.step_count` counts the world's steps. Keep a variable on `self` that counts its own."
    )
    USED_CHILD = (
        "The first ones do well, but their young do not. Make each one brand new, with `type(self)()`, "
        "and give it none of its parent's variables."
    )


class Survey:
    """What happened in some worlds: which rules came up, and the first failure against each."""

    def __init__(self, trial: Trial, referee: type[Referee], setups: Iterable[Setup]) -> None:
        self.tried: set[str] = set()
        self.failures: dict[str, Callable[[], NoReturn]] = {}
        self._trial = trial
        self._referee = referee
        self._crashes = 0
        self._counts: Counter[Observation] = Counter()
        self._examples: dict[Observation, Turn] = {}
        for setup in setups:
            if (missing := no_method(trial, setup.method)) is not None:
                self.failures.setdefault(referee.methods[setup.method], partial(_raise, missing))
                continue
            self._run(setup)
            if self._crashes > _MOST_CRASHES:
                self.tried.clear()  # too little was seen to vouch for any rule
                return
        self._judge_the_odds()

    def _run(self, setup: Setup) -> None:
        tank = Tank(self._trial, setup, self._referee.usual)
        referees = [self._referee(tank, actor) for actor in tank.judged]
        for _ in range(setup.steps):
            living = [each for each in referees if each.actor._ow_home is not None]
            if not living or not all(self._take_turn(each, referees) for each in sorted(living, key=_cell)):
                break
            tank.finish_step()
        for referee in referees:
            self.tried.update(referee.tried)
            for observation, turn in referee.observations:
                self._counts[observation] += 1
                self._examples.setdefault(observation, turn)

    def _take_turn(self, referee: Referee, referees: list[Referee]) -> bool:
        """Let one actor act, and judge it. False if the run cannot go on."""
        trial, tank, actor = self._trial, referee.tank, referee.actor
        if actor._ow_home is None:
            return True
        referee.turns += 1
        turn = Turn(tank, actor, referee.turns)
        trial.backdrop, trial.step_number = lambda: [story.opening(turn)], turn.step
        crash = None
        try:
            turn.result = trial.call(actor, lambda: getattr(actor, tank.setup.method)())
        except TooSlow:
            raise
        except Exception as error:
            crash = error
        turn.close()
        try:
            referee.judge(turn)
        except Foul as foul:
            failure = partial(_tell, foul.tell) if crash is None else partial(self._crash_again, turn, crash)
            self.failures.setdefault(foul.rule, failure)
        else:
            if crash is None:
                self._see_to_children(turn, referees)
                return True
            self.failures.setdefault(referee.at_stake, partial(self._crash_again, turn, crash))
        self._crashes += crash is not None
        return False

    def _see_to_children(self, turn: Turn, referees: list[Referee]) -> None:
        for child in turn.newcomers:
            if turn.tank.setup.children == "removed":
                turn.tank.world._ow_remove(child.actor)
            elif turn.tank.setup.children == "judged":
                referees.append(self._referee(turn.tank, child.actor))

    def _crash_again(self, turn: Turn, error: Exception) -> NoReturn:
        """Raise a kept error during the test of the rule that it belongs to, where it will be explained."""
        self._trial.backdrop, self._trial.step_number = lambda: [story.opening(turn)], turn.step
        self._trial.call(turn.actor, _raise, error)

    def _judge_the_odds(self) -> None:
        tallies: dict[object, tuple[Tally, Turn]] = {}
        for observation, times in self._counts.items():
            for event, details, chance, won in observation[0](*observation[1:]):
                if (event, details) not in tallies:
                    tallies[event, details] = Tally(event, details), self._examples[observation]
                tallies[event, details][0].add(times, times * won, chance)
        unfair = [pair for pair in tallies.values() if pair[0].is_unfair]
        if self.failures:  # the turns that broke a rule were not counted, which may be all that skews the rest
            self.tried -= {tally.event.rule for tally, _ in unfair}
        else:
            # A thing that never happens is the easiest to understand, and after that the one seen most.
            for tally, turn in sorted(unfair, key=lambda pair: (pair[0].wins > 0, -pair[0].tries)):
                self.failures.setdefault(tally.event.rule, partial(_tell, partial(_unfair, tally, turn)))


class Course:
    """The worlds in which an exercise is tried, and the referee who judges it there."""

    def __init__(self, referee: type[Referee], setups: Callable[[], Iterable[Setup]]) -> None:
        self._referee = referee
        self._setups = setups

    def __call__(self, trial: Trial) -> Survey:
        return Survey(trial, self._referee, self._setups())

    def rules(self, *rules: str) -> list[Rule]:
        """Rules that the referee rules on. It is a fault to leave out one that the referee can quote."""
        return [Rule(words, partial(self.test, words)) for words in rules]

    def in_company(self, words: str, setups: Callable[[], Iterable[Setup]]) -> Rule:
        """The rule that each keeps its own state. Once one alone does well, any failure here is put down to that."""

        def test(trial: Trial) -> None:
            if trial.shared(self).failures:
                raise Untried
            for setup in setups():
                for failure in Survey(trial, self._referee, [setup]).failures.values():
                    try:
                        failure()
                    except Breach as breach:
                        raise Breach(breach.sentence, _likely_cause(setup), breach.pictures) from None

        return Rule(words, test)

    def test(self, rule: str, trial: Trial) -> None:
        """Raise the first failure against one rule."""
        survey = trial.shared(self)
        if rule in survey.failures:
            survey.failures[rule]()
        if rule not in survey.tried:
            raise Untried


def _likely_cause(setup: Setup) -> str:
    return Slip.WORLD_CLOCK if setup.clock else Slip.USED_CHILD if setup.children == "judged" else Slip.SHARED_MEMORY


def _cell(referee: Referee) -> Any:
    return referee.actor._ow_cell


def _raise(error: Exception) -> NoReturn:
    raise error


def _tell(complaint: Callable[[], Exception]) -> NoReturn:
    raise complaint()


def _unfair(tally: Tally, turn: Turn) -> Breach:
    example = story.opening(turn)._replace(caption="One of the tries")
    return tally.breach(turn.tank.trial.name, (example,))
