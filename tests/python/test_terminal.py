"""`nine-rings solve` and `nine-rings check`."""

import json
import subprocess
import sys
import tomllib

import pytest

from tests.rig import ROOT

COMMAND = [sys.executable, "-m", "webapp"]
RIGHT, WRONG = "下1 下3 上1 下2 下1", "-1 -2"


def test_the_version_is_that_of_the_package_and_heads_the_changelog(run):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("--version") == (0, f"nine-rings {version}\n", "")
    assert (ROOT / "CHANGELOG.md").read_text("utf-8").split("\n## ")[1].startswith(version)


@pytest.mark.parametrize(
    "query",
    [
        {"rings": "5", "counting": "pair"},
        {"start": "101100", "goal": "on", "format": "ndjson"},
        {"rings": "100", "format": "csv", "offset": "1,000,000", "limit": "3"},
        {"start": "off", "format": "folded"},
    ],
)
def test_solve_writes_the_bytes_of_the_api(run, client, query):
    with client.get("/api/moves", query_string={"format": "text", **query}) as answer:
        assert run("solve", *(f"--{k}={v}" for k, v in query.items())) == (0, answer.text, "")


@pytest.mark.parametrize(
    "arguments",
    [
        ("solve", "--rings", "0"),
        ("solve", "--offset", "342"),
        ("solve", "--format", "folded", "--limit", "1"),
        ("check", "-", "--start", "012"),
        ("check", "-", "--encoding", "base64"),
    ],
)
def test_a_bad_flag_is_named_on_standard_error(run, arguments):
    status, output, errors = run(*arguments)
    assert (status, output) == (2, "")
    assert arguments[-2] in errors


def test_each_file_gets_a_line_and_the_worst_sets_the_status(run):
    files = {"right": RIGHT, "book": b"PK\x03\x04\x14\x00", "typo": "-1\nof 3\x1b[2J\n+1"}
    status, output, errors = run("check", "--rings", "3", *files, "gone", "no", no=WRONG, **files)
    assert status == 2
    assert output.splitlines() == [
        "right: Solved. Moves: 5; shortest: 5.",
        *(f"{name}: Cannot be read." for name in ("book", "typo", "gone")),
        "no: Not solved. Legal moves: 1; shortest: 5. Move 2, on line 1, is illegal. "
        "Ring 2 cannot move while its neighbour, ring 1, is off.",
    ]
    for cause, line in zip(["as CSV", "line 2", "No such"], errors.splitlines(), strict=True):
        assert cause in line
        assert line.isprintable()
    assert run("check", "--rings", "3", "right", "no")[0] == 1


@pytest.mark.parametrize("text", ["下1 下3 上1 下12", "↓1 ↓3 ↑1 ↓2 ↓1", "-1\r\n-3\r\n+1\r\n-1&2"])
def test_a_class_may_mix_its_encodings(run, text):
    files = {name: text.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "gbk")}
    _status, output, _errors = run("check", "--json", "--rings", "3", *files, **files)
    answers = [json.loads(line) for line in output.splitlines()]
    assert [(each["solved"], each["read_as"]) for each in answers] == [
        (True, "Read as moves with directions.")
    ] * len(files)


def test_a_wrong_list_in_an_encoding_that_was_not_named_is_not_called_solved(run):
    status, _output, errors = run("check", "--rings=3", "a", a="下1 下3 下1 下2 下1".encode("big5"))
    assert (status, "garbled" in errors) == (2, True)


def test_a_named_encoding_is_the_only_one_tried(run):
    big5 = "下1 下3 上1 下12".encode("big5")
    assert run("check", "--rings", "3", "--encoding", "big5", "ann", ann=big5)[0] == 0
    assert "not text in utf-8" in run("check", "--encoding", "utf-8", "ann")[2]


def test_a_folder_is_refused_in_the_language_asked_for(run):
    assert "文件夹" in run("check", "--lang", "zh", ".")[2]


def test_json_is_the_answer_of_the_api_with_the_file(run, client):
    files = {"right": RIGHT, "wrong": WRONG, "unread": "off"}
    _status, output, _errors = run("check", "--json", "--rings=3", "--lang=zh", *files, **files)
    for line, (name, text) in zip(output.splitlines(), files.items(), strict=True):
        answer = client.post("/api/check?lang=zh", json={"rings": 3, "text": text}).json
        assert json.loads(line) == {"file": name, **answer}


def test_an_endless_solution_is_cut_off_quietly_by_its_reader():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": ROOT}
    with subprocess.Popen([*COMMAND, "solve", "--rings", "128"], **pipes) as solver:
        checker = subprocess.run(
            [*COMMAND, "check", "-"], stdin=solver.stdout, check=False, **pipes
        )
        solver.stdout.close()
        assert (solver.stderr.read(), solver.wait()) == (b"", 0)
    assert (checker.returncode, b"limit of 2 MB" in checker.stderr) == (2, True)


def test_export_writes_the_file_that_the_server_gives(run, client, tmp_path):
    assert run("export", "a.html", "--rings", "5", "--lang", "zh", "--note", "Why?") == (0, "", "")
    served = client.get("/offline?rings=5&lang=zh&note=Why?")
    assert (tmp_path / "a.html").read_bytes() == served.data


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere/a.html"], "Cannot write nowhere/a.html: No such file"),
        (["a.html", "--rings", "0"], "--rings takes"),
        (["a.html", "--note", "x" * 301], "--note takes at most 300 characters"),
    ],
)
def test_export_says_why_it_wrote_nothing(run, tmp_path, arguments, cause):
    status, _output, errors = run("export", *arguments)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert cause in errors
