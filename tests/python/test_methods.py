"""The taught methods, and the folded form that mirrors two of them."""

import inspect
from itertools import product

import pytest
from hypothesis import given

from tests.python.strategies import puzzles, sampled
from webapp.puzzle import Move, Puzzle, Solution, fold, methods


def signed(puzzle):
    return [int(str(move)) for move in Solution(puzzle)]


@pytest.mark.parametrize("rings", range(1, 15))
def test_all_methods_give_the_solvers_moves(rings):
    for puzzle, chain in [
        (Puzzle.take_off(rings), methods.take_off),
        (Puzzle.put_on(rings), methods.put_on),
    ]:
        expected = signed(puzzle)
        assert list(chain(rings)) == expected
        for method in (methods.reach, methods.count_one_two, methods.gray_code):
            assert list(method(puzzle.start, puzzle.goal)) == expected
    alone = 2 ** (rings - 1)
    assert list(methods.down(rings)) == signed(Puzzle(rings, alone, 0))
    assert list(methods.up(rings)) == signed(Puzzle(rings, 0, alone))


@pytest.mark.parametrize("method", [methods.reach, methods.count_one_two, methods.gray_code])
def test_general_methods_solve_every_puzzle(method):
    for start, goal in product(range(64), repeat=2):
        assert list(method(start, goal)) == signed(Puzzle(6, start, goal))


def unfold(parts, call=None, stack=()):
    """Each move, with the function and slot of every call that it lies in."""
    call = call or list(parts)[-1]
    for does, slot in parts[call].body:
        here = (*stack, (call.function, slot))
        if isinstance(does, Move):
            yield does, here
        else:
            yield from unfold(parts, does, here)


@pytest.mark.parametrize("counting", ["single", "pair"])
@pytest.mark.parametrize("size", sampled([5, 6], 5))
def test_folds_unfold_to_the_solution(size, counting):
    cases = [(Puzzle(size, *ends, counting), "ring") for ends in product(range(2**size), repeat=2)]
    for rings, make in product(range(1, 13), (Puzzle.take_off, Puzzle.put_on)):
        cases += [(make(rings, counting), "chain"), (make(rings, counting), "ring")]
    for puzzle, method in cases:
        assert [move for move, _ in unfold(fold(puzzle, method))] == list(Solution(puzzle))


def live_stack(generator):
    """The function and yield at which each frame of a running method is paused."""
    while generator:
        lines, first = inspect.getsourcelines(generator.gi_code)
        above = lines[: generator.gi_frame.f_lineno - first]
        yield generator.__name__, sum("yield" in line for line in above)
        generator = generator.gi_yieldfrom


@pytest.mark.parametrize(
    ("puzzle", "method"),
    [
        (Puzzle.take_off(5), "chain"),
        *((Puzzle(5, *ends), "ring") for ends in [(31, 0), (0, 31), (16, 0), (0, 16), (22, 13)]),
    ],
)
def test_a_folds_slots_are_the_lines_that_python_runs(puzzle, method):
    running = methods.take_off(5) if method == "chain" else methods.reach(puzzle.start, puzzle.goal)
    for _, (_, stack) in zip(running, unfold(fold(puzzle, method)), strict=True):
        assert tuple(live_stack(running)) == stack


@given(puzzles())
def test_large_folds_are_small_and_have_the_right_length(puzzle):
    parts = fold(puzzle)
    assert list(parts.values())[-1].length == Solution(puzzle).total
    assert len(parts) <= 6 * puzzle.rings


def test_whole_chain_recursion_needs_a_whole_chain():
    with pytest.raises(ValueError, match="all on and all off"):
        fold(Puzzle(4, 0b0110, 0), "chain")
