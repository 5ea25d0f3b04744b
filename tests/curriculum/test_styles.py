"""A right answer is still right when it is written in another style."""

import itertools

import pytest

from tests.curriculum import styles
from tests.curriculum.answer_book import LESSON_OF, RIGHT, check_in, run_cells

TOGETHER = styles.helper_functions, styles.global_constants, styles.annotations
ONE_OF = styles.from_imports, styles.aliased_modules, styles.own_generator


def rewrites():
    """A lesson's first answer that uses `random` or `math` tries every way to spell it. The others take turns."""
    seen, turns = set(), itertools.cycle(ONE_OF)
    for answer in (each for each in RIGHT if not each.is_slow):
        cells = [cell for cell in answer.cells() if any(module in cell for module in styles.MODULES)]
        unchanged = styles.restyled(cells)
        spellings = [each for each in ONE_OF if styles.restyled(cells, each) != unchanged]
        if spellings and LESSON_OF[answer.exercise] in seen:
            spellings = [next(each for each in turns if each in spellings)]
        elif spellings:
            seen.add(LESSON_OF[answer.exercise])
        for spelling in spellings:
            yield pytest.param(answer, (spelling, *TOGETHER), id=f"{answer}, {spelling.__name__}")
        if not spellings:
            yield pytest.param(answer, TOGETHER, id=str(answer))


@pytest.mark.parametrize(("answer", "chosen"), list(rewrites()))
def test_a_right_answer_passes_with_all_its_points_in_other_styles(answer, chosen):
    cells = styles.restyled(answer.cells(), *chosen)
    assert cells != styles.restyled(answer.cells())
    report = check_in(run_cells(cells), answer.exercise)
    assert (report.status, report.points) == ("passed", report.out_of), "\n\n".join([str(report), *cells])
