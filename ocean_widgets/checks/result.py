"""The result of a check, as data."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ocean_widgets.checks.feedback import Picture
from ocean_widgets.errors import ErrorContext

Status: TypeAlias = Literal["passed", "failed", "unfinished"]
Outcome: TypeAlias = Literal["kept", "broken", "unfinished", "untried", "faulty"]

SIGNS: dict[Outcome, str] = {"kept": "✓", "broken": "✗", "unfinished": "…", "untried": "○", "faulty": "?"}


class Line(NamedTuple):
    words: str
    outcome: Outcome
    worth: float | None = None  # set only where points are shown
    earned: float = 0


class Finding(NamedTuple):
    """How one rule was broken. `error` is set if the student's code failed."""

    rule: str
    sentence: str
    hint: str
    pictures: tuple[Picture, ...]
    error: ErrorContext | None
    after_todo: bool


class Result(NamedTuple):
    """All that a report shows."""

    class_name: str
    exercise: str
    status: Status
    lines: tuple[Line, ...]
    points: float
    out_of: float
    finding: Finding | None = None
    todos: tuple[str, ...] = ()  # in the order to fill them in
    faulty_rules: tuple[str, ...] = ()  # for the teacher: how and where each crashed
    excuse: str = ""  # why a rule could not be judged, though none is broken
    has_hints: bool = False
    notes: tuple[str, ...] = ()
    cells_to_run: str = ""  # set, in place of a verdict, when the class is built on an old copy of its parent
    failed_cell: str = ""  # the name of the error, if that is because the answer's cell has just failed
    last_defined: str = ""
    hidden_rules: int = 0  # those that only the teacher has
    blank_in: str = ""  # the name of the second class, if the next blank is in that one
    spares_untried: bool = False  # a single slip is not charged for the rules that it kept from being judged
    adjustment: str = ""  # the reason for `other_points`

    def with_points(self, rules: Sequence[tuple[str, float]]) -> "Result":
        """With what each line is worth and earned, for a marked report. `rules` has each rule's words and points."""
        left, lines = list(rules), []
        for line in self.lines:
            place = next((place for place, (words, _) in enumerate(left) if words == line.words), None)
            worth = 0 if place is None else left.pop(place)[1]
            earns = line.outcome == "kept" or (line.outcome == "untried" and self.spares_untried)
            lines.append(line._replace(worth=worth, earned=worth * earns))
        return self._replace(lines=tuple(lines))

    @property
    def other_points(self) -> float:
        """What the mark has above or below the sum of the lines of `with_points`."""
        return round(self.points - sum(line.earned for line in self.lines), 2)

    @property
    def headline(self) -> str:
        more = f" Your teacher will try {self.hidden_rules} more rule{'s' * (self.hidden_rules > 1)}."
        return self._verdict + more * (self.hidden_rules > 0 and not self.cells_to_run)

    @property
    def _verdict(self) -> str:
        name, total = self.class_name, len(self.lines)
        kept = sum(line.outcome == "kept" for line in self.lines)
        score = f"{name} keeps {kept} of the {total} rules" if total > 1 else f"{name} does not keep the rule"
        if self.status == "passed":
            rules = {1: "the rule", 2: "both rules"}.get(total, f"all {total} rules")
            return f"Passed. {name} keeps {rules}{' shown here' * (self.hidden_rules > 0)}."
        if self.status == "failed":
            return f"Not yet. {score}."
        if self.failed_cell:
            return f"Not checked yet. A cell that {name} needs has just failed with {self.failed_cell}."
        if self.cells_to_run:
            return f"Not checked yet. {name} is out of date."
        if not self.todos and not self.faulty_rules:
            return f"Not fully checked. {score} so far, and the check could not judge the rest."
        if not self.todos:
            return "Not fully checked. A rule crashed, and that is not your mistake."
        if kept and not self.blank_in:
            return f"Unfinished. {score} so far."
        needed = f"{name} needs {self.blank_in}, which" if self.blank_in else name
        return f"Unfinished. {needed} still has a blank to fill in."

    @property
    def _next_blank(self) -> str:
        return f"Still to do{self.blank_in and f' in {self.blank_in}'}: {self.todos[0]}"

    @property
    def broken_rule(self) -> str:
        return "" if self.finding is None else self.finding.rule.replace("`", "")

    @property
    def detail(self) -> str:
        """One line on what is wrong or still to do; empty for a pass."""
        finding = self.finding
        if self.status == "unfinished":
            text = self.cells_to_run or (self._next_blank if self.todos else (*self.faulty_rules, self.excuse)[0])
        else:
            text = "" if finding is None else f"{finding.sentence} {finding.error.where if finding.error else ''}"
        return " ".join(text.replace("`", "").split())

    @property
    def shown(self) -> Finding | None:
        """The finding worth showing. After a blank there is only one if the code ran far enough to be judged."""
        finding = self.finding
        return None if finding is None or (finding.after_todo and finding.error is not None) else finding

    @property
    def next_steps(self) -> list[str]:
        """What to do now, besides fixing a broken rule. Of several blanks, only the next is named."""
        if self.status == "passed":
            return [f"It works, so you can take out this todo: {message}" for message in self.todos]
        steps = [self.cells_to_run] if self.cells_to_run else []
        if self.todos:
            later = len(self.todos) - 1
            more = f"\nAfter that, {later} more blank{'s' * (later > 1)}." if later else ""
            steps.append(self._next_blank + more)
        return steps + [f"Please tell your teacher. {fault}" for fault in self.faulty_rules]
