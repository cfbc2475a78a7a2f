import doctest
import json
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import webapp.puzzle
from tests.oracle import legal_moves, search
from tests.python.strategies import EDGE_RINGS, puzzles, sampled
from webapp.puzzle import Puzzle, Solution

PUBLISHED = json.loads((Path(__file__).parent.parent / "data/published.json").read_text())


@pytest.mark.parametrize("counting", ["single", "pair"])
@pytest.mark.parametrize("rings", sampled(range(1, 8), *range(1, 7)))
def test_every_puzzle_matches_breadth_first_search(rings, counting):
    for start in range(2**rings):
        for goal, route in search(start, rings, counting).items():
            solution = Solution(Puzzle(rings, start, goal, counting))
            assert solution.total == len(route)
            assert [str(move) for move in solution] == route


@pytest.mark.parametrize("case", PUBLISHED, ids=lambda case: f"{case['source']}: {case['kind']}")
def test_published_values(case):
    answer = case["answer"]
    if case["kind"] == "count_by_rings":
        for make in (Puzzle.take_off, Puzzle.put_on):
            totals = [Solution(make(n + 1, case["counting"])).total for n in range(len(answer))]
            assert totals == answer
        return
    rings = case["rings"]
    solution = Solution(
        Puzzle(rings, int(case["start"], 2), int(case["goal"], 2), case["counting"])
    )
    match case["kind"], case["source"]:
        case "distance", _:
            found = str(solution.total)
        case "state_at_step", _:
            found = f"{solution.position_at(case['step']):0{rings}b}"
        case "states", _:
            found = [f"{solution.position_at(k):0{rings}b}" for k in range(solution.total + 1)]
        case "moves", _:
            found = [str(move) for move in solution]
        case "sequence", "OEIS A003188":
            found = [solution.position_at(step) for step in range(len(answer))]
        case _:
            found = [move.rings[0] for move in islice(solution, len(answer))]
    assert found == answer


@pytest.mark.parametrize("rings", [*EDGE_RINGS, None])
@settings(max_examples=40)
@given(data=st.data())
def test_any_step_is_a_legal_move_one_nearer_the_goal(rings, data):
    puzzle = data.draw(puzzles(rings))
    solution = Solution(puzzle)
    assert solution.position_at(0) == puzzle.start
    assert solution.position_at(solution.total) == puzzle.goal
    if solution.total:
        for step in (1, data.draw(st.integers(1, solution.total)), solution.total):
            before, after = solution.position_at(step - 1), solution.position_at(step)
            options = legal_moves(before, puzzle.rings, puzzle.counting)
            assert options[str(solution.move_at(step))] == after
            left = {
                there: Solution(Puzzle(puzzle.rings, there, puzzle.goal, puzzle.counting)).total
                for there in options.values()
            }
            assert left[after] == min(left.values()) == solution.total - step


@pytest.mark.parametrize("rings", range(1, 129))
def test_totals_follow_the_closed_forms(rings):
    assert Solution(Puzzle.take_off(rings)).total == 2 ** (rings + 1) // 3
    assert Solution(Puzzle.put_on(rings, "pair")).total == 2 ** (rings - 1) - (rings % 2 == 0)


@pytest.mark.parametrize(
    "arguments", [(0, 0, 0), (129, 0, 0), (3, 8, 0), (3, 0, -1), (3, 7, 0, "double")]
)
def test_impossible_puzzles_are_refused(arguments):
    with pytest.raises(ValueError, match=r"rings|counting"):
        Puzzle(*arguments)


def test_steps_outside_the_solution_are_refused():
    solution = Solution(Puzzle.take_off(9))
    for ask, step in [(solution.position_at, 342), (solution.move_at, 0), (solution.moves, -1)]:
        with pytest.raises(IndexError):
            ask(step)


def test_the_library_does_not_load_flask():
    script = "import sys, webapp.puzzle; print('flask' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_the_example_in_the_docstring():
    assert doctest.testmod(webapp.puzzle) == (0, 2)


def test_the_examples_in_the_manual():
    manual = Path(__file__).parents[2] / "docs/api.md"
    assert doctest.testfile(str(manual), module_relative=False, encoding="utf-8") == (0, 14)
