from functools import reduce
from operator import xor
from random import Random

import pytest

import webapp
from tests.python.test_written_walks import walk
from webapp.formats import walks
from webapp.puzzle import Puzzle, check


@pytest.mark.parametrize("counting", ["single", "pair"])
def test_the_moves_of_a_link_read_back(counting):
    random = Random(1)
    for _ in range(200):
        rings = random.randint(2, 6)
        puzzle = Puzzle(rings, random.getrandbits(rings), random.getrandbits(rings), counting)
        text = " ".join(move for move, _position in walk(random, rings, puzzle.start, 30))
        moves = check(text, puzzle).moves
        runs = walks.write_runs(puzzle, moves)
        changes = (sum(1 << ring - 1 for ring in move.rings) for move in moves)
        assert walks.read_runs(puzzle, runs) == (len(moves), reduce(xor, changes, puzzle.start))


def test_a_winding_walk_is_played_whole_up_to_the_limit(monkeypatch):
    # This is still far more than a link holds.
    monkeypatch.setattr(walks, "MOST_MOVES", 10_000)
    at_the_limit = webapp.show(Puzzle.take_off(3), [-1, 1] * 5000, step=10_000)
    assert "d1u1" * 5000 in at_the_limit.page
    assert "are played" not in repr(at_the_limit)
    past_it = webapp.show(Puzzle.take_off(3), [-1, 1] * 5001)
    assert "The first 10,000 moves are played" in repr(past_it)


@pytest.mark.parametrize("link", [{"step": 99}, {"lesson": "none"}, {"colour": 1}, {"rings": 4}])
def test_a_bad_link_raises_a_value_error(link):
    with pytest.raises(ValueError, match=r"step|lesson|colour|rings"):
        webapp.show(Puzzle.take_off(3), **link)
