"""A random walk, printed in a random layout, comes back as that walk or is refused."""

from random import Random

import pytest

from tests.python.layouts import LAYOUTS, random_case
from webapp.checker.refusals import UnreadableError
from webapp.puzzle import check


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_walk_comes_back_as_itself_or_is_refused(layout):
    random, refused, trials = Random(1), 0, 500
    for _ in range(trials):
        case = random_case(random, layout)
        try:
            verdict = check(case.text, case.puzzle)
        except UnreadableError:
            refused += 1
            continue
        assert ([*map(str, verdict.moves)], verdict.legal) == (case.moves, case.legal), case.text
    assert refused < trials / 10


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_right_list_with_one_mistyped_word_is_never_called_wrong(layout):
    random = Random(2)
    slips = {"off": "of", "on": "om", "下": "吓", "上": "尚", "ring": "rign", "Move": "Mvoe"}
    for _ in range(300):
        case = random_case(random, layout, kind="solution")
        lines = case.text.split("\n")
        at = random.randrange(len(lines))
        word = random.choice([word for word in slips if word in lines[at]] or [*slips])
        lines[at] = lines[at].replace(word, slips[word], 1)
        try:
            verdict = check("\n".join(lines), case.puzzle)
        except UnreadableError:
            continue
        assert (verdict.solved, [*map(str, verdict.moves)]) == (True, case.moves), "\n".join(lines)
