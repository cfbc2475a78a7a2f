"""Random walks, and the product's own output, written down and read back."""

import contextlib
import csv
import io
import json
import re
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import oracle
from tests.python.layouts import blocked_step, walk
from tests.python.strategies import puzzles, sampled
from webapp import create_app
from webapp.checker.refusals import UnreadableError
from webapp.puzzle import Puzzle, Solution, check

CLIENT = create_app().test_client()
CHINESE = dict(zip(map(str, range(1, 12)), [*"一二三四五六七八九十", "十一"], strict=True))
FULL_WIDTH = str.maketrans("0123456789+-", "０１２３４５６７８９＋－")

# A row's pattern, the words for on and off, the pair, and what stands between two moves.
FORMS = {
    "signed": ("{way}{ring}", "+", "-", "1&2", " "),
    "signed, run together": ("{way}{ring}", "+", "−", "1&2", ""),
    "sign after": ("{ring}{way}", "+", "-", "12", ", "),
    "integers": ("{way}{ring}", "", "-", "12", ", "),
    "letters": ("{way}{ring}", "U", "D", "12", ""),
    "word after": ("{ring} {way}", "on", "off", "1,2", " "),
    "word before": ("{way} {ring}", "up", "down", "1 2", "\r"),
    "ring: letter": ("{ring}: {way}", "U", "D", "1+2", "\n"),
    "sentences": ("{step}. Take ring {ring} {way}.", "up", "off", "1 and 2", "\r\n"),
    "labels on one line": ("{step}) {way} {ring}", "on", "off", "both", " "),
    "named steps": ("Step {step}: {way} ring {ring}", "add", "remove", "1 & 2", "\n"),
    "unmarked steps": ("{step} {ring} {way}", "UP", "DOWN", "1&2", "\n"),
    "unmarked steps on one line": ("{step} {way} {ring}", "on", "off", "1&2", ", "),
    "bullets": ("- {way} {ring}", "on", "off", "1/2", "\n"),
    "Chinese": ("{way}{chinese}", "上", "下", "一二", ""),
    "Chinese steps": ("第{step}步：{way}第{wide}個環", "掛上", "取下", "1、2", "\n"),
    "cells": ("{step}\t{ring}\t{way}\t{bits}", "on", "off", "1&2", "\r\n"),
    "quoted cells": ('"{step}";"{way}";"{ring}"', "on", "off", "1,2", "\n"),
    "Markdown": ("| {step} | {way}{ring} | {bits} |", "+", "-", "1&2", "\n"),
    "bare": ("{ring}", "", "", "12", ", "),
    "bare, numbered": ("{step}. {ring}", "", "", "1&2", "\n"),
    "bare cells": ("{step}\t{ring}", "", "", "12", "\n"),
    "chain": ("{bits}", "", "", "", " -> "),
    "chain, numbered": ("{step}: {bits}", "", "", "", "\n"),
}


def written(form, steps, rings):
    pattern, on, off, pair, between = FORMS[form]
    rows = []
    for step, (move, position) in enumerate(steps, 1):
        ring = pair if move[1:] == "1&2" else move[1:]
        rows.append(
            pattern.format(
                step=step,
                way=on if move[0] == "+" else off,
                ring=ring,
                chinese=CHINESE.get(ring, ring),
                wide=ring.translate(FULL_WIDTH),
                bits=f"{position:0{rings}b}",
            )
        )
    return between.join(rows)


@pytest.mark.parametrize("form", FORMS)
def test_random_walks_read_back(form):
    random, refused = Random(form), 0
    for _ in range(60):
        rings = random.randint(2, 11)
        start = random.getrandbits(rings)
        legal = walk(random, rings, start, random.choice([4, 7, 30, 120]), "pair")
        end, steps = legal[-1][1], legal
        if rings > 2 and random.random() < 0.5:
            wrong = blocked_step(random, rings, end)
            steps = [*legal, wrong, *walk(random, rings, wrong[1], 3)]
        if form == "integers" and "-" not in written(form, steps, rings):
            continue
        text = random.choice(["", "My homework\n\n"]) + written(form, steps, rings)
        try:
            verdict = check(text, Puzzle(rings, start, 0, "pair"))
        except UnreadableError:
            refused += 1
            continue
        assert [*map(str, verdict.moves)] == [move for move, _position in legal], text
        assert (verdict.position, verdict.legal) == (end, steps is legal), text
    assert refused <= 6


@pytest.mark.parametrize("row", ["{}. {}", "{} {}", "{},{}", "Step {}: {}"])
@pytest.mark.parametrize("skipped", [50, 201, 202, 500])
def test_a_long_list_is_read_whole_and_its_one_miscount_is_found(row, skipped):
    puzzle = Puzzle.take_off(10)
    moves = list(Solution(puzzle))
    rows = (row.format(step + (step >= skipped), move) for step, move in enumerate(moves, 1))
    verdict = check("\n".join(rows), puzzle)
    assert (verdict.moves, verdict.lines) == (moves, [*range(1, len(moves) + 1)])
    (miscount,) = verdict.left_out
    assert miscount[:2] == (skipped, str(skipped + 1))
    assert "like it" not in miscount.sentence


@pytest.mark.parametrize("counting", ["single", "pair"])
@pytest.mark.parametrize("rings", sampled(range(4, 10), 4, 7))
def test_bare_rings_wrapped_at_any_width_read_back(rings, counting):
    for start, goal in permutations([0, 2**rings - 1]):
        puzzle = Puzzle(rings, start, goal, counting)
        solution = Solution(puzzle)
        moves = [solution.move_at(step + 1) for step in range(solution.total)]
        numbers = [str(move)[1:] for move in moves]
        # Two lines that begin with 1 and 2 are refused, since those could be steps.
        for width in range(1, min(21, len(moves) // 2)):
            rows = (numbers[at : at + width] for at in range(0, len(numbers), width))
            text = "\n".join(map(" ".join, rows))
            assert check(text, puzzle).moves == moves, text


def test_first_away_agrees_with_a_search():
    random = Random(1)
    for _ in range(200):
        start, goal = random.getrandbits(5), random.getrandbits(5)
        routes = oracle.search(goal, 5, "single")
        body = {"start": f"{start:05b}", "goal": f"{goal:05b}"}
        text = "\n".join(move for move, _position in walk(random, 5, start, 4))
        answer = CLIENT.post("/api/check", json={**body, "text": text}).json
        position, away = start, None
        for number, move in enumerate(answer["moves"], 1):
            before, position = position, oracle.legal_moves(position, 5)[move]
            if away is None and len(routes[position]) > len(routes[before]):
                away = {"number": number, "line": answer["lines"][number - 1]}
        assert answer["first_away"] == away


def resaved(text, delimiter, quoting):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows(csv.reader(io.StringIO(text)))
    return "\ufeff" + saved.getvalue()


def as_array(ndjson, indent=None):
    return json.dumps([*map(json.loads, ndjson.splitlines())], indent=indent)


OUTPUTS = {
    "text": ("text", str),
    "ndjson": ("ndjson", str),
    "json array": ("ndjson", as_array),
    "indented": ("ndjson", lambda text: as_array(text, indent=2)),
    "csv": ("csv", str),
    "csv without its header": ("csv", lambda text: text.partition("\n")[2]),
    "cells": ("csv", lambda text: resaved(text, "\t", csv.QUOTE_MINIMAL)),
    "semicolons and quotes": ("csv", lambda text: resaved(text, ";", csv.QUOTE_ALL)),
}


@pytest.mark.parametrize("output", OUTPUTS)
@settings(max_examples=20)
@given(puzzle=puzzles(), data=st.data())
def test_the_products_own_output_reads_back(output, puzzle, data):
    solution, (name, rewrite) = Solution(puzzle), OUTPUTS[output]
    if solution.total == 0:
        return
    offset = data.draw(st.integers(0, solution.total - 1))
    limit = min(data.draw(st.sampled_from([1, 2, 3, 40])), solution.total - offset)
    if limit < 3 and output == "csv without its header":
        return
    start, goal, middle = (
        f"{position:0{puzzle.rings}b}"
        for position in (puzzle.start, puzzle.goal, solution.position_at(offset))
    )
    query = {"start": start, "goal": goal, "counting": puzzle.counting}
    window = {"format": name, "offset": offset, "limit": limit}
    text = rewrite(CLIENT.get("/api/moves", query_string={**query, **window}).text)
    answer = CLIENT.post("/api/check", json={**query, "start": middle, "text": text}).json
    expected = [str(solution.move_at(offset + step + 1)) for step in range(limit)]
    assert answer.get("moves") == expected, (text, answer)
    assert (answer["legal"], answer["first_away"]) == (True, None)


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("counting", sampled(["single", "pair"], "pair"))
def test_a_whole_solution_with_ring_twelve_reads_back(output, counting):
    name, rewrite = OUTPUTS[output]
    query = {"rings": 12, "start": "off", "counting": counting}
    with CLIENT.get("/api/moves", query_string={**query, "format": name}) as moves:
        answer = CLIENT.post("/api/check", json={**query, "text": rewrite(moves.text)}).json
    assert answer["solved"]
    assert str(len(answer["moves"])) == answer["shortest"]


SCRAPS = [*'0123459 \t\n-+&,.:()|"#上下一二十第步环①⑿²', "on", "off", "step", "ring", "0b", "12"]


def test_any_text_is_replayed_by_the_rule_or_refused_at_one_of_its_lines():
    random = Random(1)
    for _ in range(1500):
        puzzle = Puzzle.take_off(random.choice([1, 2, 3, 5, 13]), "pair")
        text = "".join(random.choices(SCRAPS, k=random.randint(1, 12)))
        try:
            verdict = check(text, puzzle)
        except UnreadableError as refusal:
            lines = map(int, re.findall(r"^In the text, line (\d+)", str(refusal)))
        else:
            position, lines = puzzle.start, verdict.lines
            for move in verdict.moves:
                position = oracle.legal_moves(position, puzzle.rings, "pair")[str(move)]
            assert position == verdict.position, text
        assert set(lines) <= set(range(1, text.count("\n") + 2)), text


@settings(max_examples=200)
@given(puzzles(), st.lists(st.sampled_from(SCRAPS) | st.characters()).map("".join))
def test_no_character_upsets_the_reader(puzzle, text):
    with contextlib.suppress(UnreadableError):
        assert str(check(text, puzzle))
