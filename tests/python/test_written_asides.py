"""Names, dates and remarks round a list whose moves have their directions."""

from random import Random

import pytest

from tests import oracle
from webapp.checker.refusals import UnreadableError
from webapp.puzzle import Puzzle, Solution, check

THREE = Puzzle.take_off(3)
ORDINALS = ["", "1st", "2nd", "3rd", "4th", "5th", "6th"]
WORDINGS = [
    *[(f"{on}{{n}}", f"{off}{{n}}") for on, off in ("+-", "UD", "上下", "↑↓")],
    ("on {n}", "off {n}"),
    ("{n} on", "{n} off"),
    ("{n}上", "{n}下"),
    ("ring {n} on", "ring {n} off"),
    ("put ring {n} on", "take ring {n} off"),
    ("Replace ring {n}", "Remove ring {n}"),
    ("put the {nth} ring back", "take the {nth} ring off"),
    ("套上第{n}环", "解下第{n}环"),
]
OPENINGS = [
    *("Kim", "Sam Lee 7B", "Mia 3D", "Week 1", "Maths homework Q2", "Page 1 of 2", "12/03/2026"),
    *("1/2/26", "Due on 1 March", "2026-03-12", "王小明", "张三", "学号：12", "学号：2"),
    *("2026年3月12日", "三年级二班 李安", "Name: Li Ming, Class 4"),
]
CLOSINGS = [
    *("Done!", "it took 10 moves :)", "all rings are off", "not hard", "by Kim, 12/03/2026"),
    *("that was fun", "完成！", "共10步", "终于解开了"),
]


def illegal_moves(position, rings):
    every = [f"{sign}{ring}" for sign in "+-" for ring in range(1, rings + 1)]
    return [move for move in every if move not in oracle.legal_moves(position, rings)]


def random_writer(random):
    """A function that writes moves down, always in one way and between the same asides."""
    wording, gap = random.choice(WORDINGS), random.choice(["\n", "\n", "\n\n", ", ", " ", "→"])
    step = random.choice(["", "{}. ", "{}) "]) * ("\n" in gap)
    width = random.choice([3, 5, 100, 100])
    name, *headings = random.sample(OPENINGS, random.randint(1, 3))
    above = "".join(f"{each}\n" for each in headings)
    before = random.choice(["", name + random.choice([": ", " - ", ", ", " "])])
    after = random.choice(["", random.choice(["\n", ", ", ". "]) + random.choice(CLOSINGS)])

    def write(moves):
        rows = [
            step.format(at) + wording[move[0] == "-"].format(n=move[1], nth=ORDINALS[int(move[1])])
            for at, move in enumerate(moves, 1)
        ]
        lines = [gap.join(rows[at : at + width]) for at in range(0, len(rows), width)]
        return above + before * (not step) + "\n".join(lines) + after

    return write


def test_one_illegal_move_never_turns_a_verdict_into_a_refusal():
    random = Random(1)
    for _ in range(600):
        puzzle = random.choice([Puzzle.take_off, Puzzle.put_on])(random.randint(3, 5))
        solution, write = Solution(puzzle), random_writer(random)
        moves, at = [*map(str, solution)], random.randint(0, solution.total)
        wrong = random.choice(illegal_moves(solution.position_at(at), puzzle.rings))
        assert check(write(moves), puzzle).moves == [*solution], write(moves)
        text = write([*moves[:at], wrong, *moves[at:]])
        illegal = check(text, puzzle).first_illegal
        assert illegal, text
        assert (illegal.number, illegal.move) == (at + 1, wrong), text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kim - off 1, off 3", "Kim"),
        ("Sam Lee 7B 12/03/2026 off 1\noff 3", "Sam Lee 7B 12/03/2026"),
        ("张三 下1 下3", "张三"),
        ("1下→3下，共2步", "共2步"),
        ("off 1 again, off 3", "again"),
        ("off 1, which took us up to lunch, off 3", "which took us up to lunch"),
        ("off 1\noff 3\nI got stuck on 2", "I got stuck on 2"),
        ("Take it off\noff 1\noff 3", "Take it off"),
        ("1. off 1\n2. off 3\n3. same as before", "3. same as before"),
    ],
)
def test_what_is_passed_over_is_quoted_as_it_was_written(text, words):
    verdict = check(text, THREE)
    assert ([*map(str, verdict.moves)], verdict.legal) == (["-1", "-3"], True)
    assert [each.text for each in verdict.left_out] == [words]


@pytest.mark.parametrize("gap", ["\n", ", ", " "])
@pytest.mark.parametrize("at", range(5))
@pytest.mark.parametrize(
    ("on", "off", "slip"),
    [("on ", "off ", "Of "), ("上", "下", "吓"), ("Add ring ", "Remove ring ", "Restore ring ")],
)
def test_a_ring_that_cannot_be_read_is_refused_by_its_word(on, off, slip, at, gap):
    ways = [off, off, on, off, off]
    ways[at] = slip
    with pytest.raises(UnreadableError, match=f": “{slip.split()[0]}” ") as refusal:
        check(gap.join(map("".join, zip(ways, "13121", strict=True))), THREE)
    assert "#" not in str(refusal.value)
