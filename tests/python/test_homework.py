"""`nine-rings check` on attempts. The page is tested with the same values, in Node."""

import csv
import json
from pathlib import Path

import pytest

from webapp.homework.finding import LARGEST_FILE

CASES = json.loads((Path(__file__).parents[1] / "data/attempts.json").read_text("utf-8"))
HEADER = "file,name,rings,start,goal,counting,solved,moves,shortest,helped,reply,remarks"
LINK = "https://school.example/?rings=3&mode=replay&moves=1_0_d5"


@pytest.mark.parametrize("case", CASES.values(), ids=list(CASES))
def test_the_table_is_the_one_that_the_page_saves(run, case):
    _status, output, _errors = run("check", "--csv", *case["files"], **case["files"])
    table = "".join(f"{row}\r\n" for row in [HEADER, *case["rows"]])
    assert output == (table if table.isascii() else f"\ufeff{table}")


def test_attempts_and_written_solutions_share_a_table_with_what_cannot_be_read(run, client):
    files = {
        "ann.txt": "-1 -2",
        "links.txt": f"{LINK}#by=Bo\n{LINK.replace('3', '4')}#by=Cy".encode("utf-16"),
        "di.html": client.get(f"/offline?{LINK.partition('?')[2]}").data,
        "large.html": b" " * LARGEST_FILE + LINK.encode(),
    }
    status, output, errors = run("check", "--csv", "--rings", "3", *files, **files)
    rows = list(csv.DictReader(output.splitlines()))
    assert [(row["name"], row["solved"], row["moves"], row["remarks"][:33]) for row in rows] == [
        ("ann", "no", "1", "Move 2, on line 1, is illegal. Ri"),
        ("Bo", "yes", "5", ""),
        ("Cy", "no", "5", "It is for another puzzle than the"),
        ("di", "yes", "5", ""),
        ("large", "no", "", "It is over the limit of 2 MB for "),
    ]
    assert rows[2]["remarks"].endswith("the flags name.")
    assert (status, errors.count("\n"), "large.html" in errors) == (2, 1, True)


def test_each_attempt_gets_a_line(run):
    links = f"{LINK}&helped=1#by=Ann&reply=Five%0A%1B\n{LINK}u1#by=Bo"
    assert run("check", "links", links=links) == (
        1,
        "links: Ann: Solved. Moves: 5; shortest: 5. There was help. Answer: Five  \n"
        "links: Bo: Not solved. Legal moves: 6; shortest: 5.\n",
        "",
    )


def test_json_never_says_that_there_was_no_help(run):
    status, output, _errors = run("check", "--json", "ann.txt", **{"ann.txt": LINK})
    assert status == 0
    assert json.loads(output) == {
        **{"file": "ann.txt", "name": "ann", "reply": "", "remarks": [], "helped": None},
        **{"rings": 3, "start": "111", "goal": "000", "counting": "single"},
        **{"solved": True, "move_count": 5, "shortest": "5"},
    }
