import pytest
from hypothesis import strategies as st

from webapp.puzzle import Puzzle

# Around the widths at which machine numbers give out.
EDGE_RINGS = [1, 2, 14, 15, 32, 33, 53, 54, 64, 127, 128]


def sampled(values, *always):
    """Parameters of a test, of which all but these few run only with --sweep."""
    return [v if v in always else pytest.param(v, marks=pytest.mark.sweep) for v in values]


@st.composite
def puzzles(draw, rings=None):
    rings = rings or draw(st.sampled_from(EDGE_RINGS) | st.integers(1, 128))
    random = draw(st.randoms(use_true_random=False))
    positions = st.sampled_from([0, 2**rings - 1]) | st.builds(lambda: random.getrandbits(rings))
    return Puzzle(
        rings, draw(positions), draw(positions), draw(st.sampled_from(["single", "pair"]))
    )
