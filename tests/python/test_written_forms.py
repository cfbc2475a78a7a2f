"""What is read, what is passed over and what is refused."""

import json
import re
from pathlib import Path

import pytest

from webapp.checker.refusals import UnreadableError
from webapp.puzzle import Puzzle, check

EXAMPLES = json.loads((Path(__file__).parents[1] / "data/written-moves.json").read_text("utf-8"))


def checked(text, start="11111"):
    return check(text, Puzzle(len(start), int(start, 2), 0, "pair"))


def replayed(text, start="11111"):
    """The moves in pair counting, with the first illegal one after a `!`."""
    verdict = checked(text, start)
    illegal = [f"!{verdict.first_illegal.move}"] if verdict.first_illegal else []
    return " ".join([*map(str, verdict.moves), *illegal])


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["form"])
def test_examples(example):
    assert replayed(example["text"], example["start"]).split() == example["moves"]
    assert f"{checked(example['text'], example['start']).position:05b}" == example["position"]


@pytest.mark.parametrize(
    "text",
    [
        # Signs.
        "-1-3+1-2",
        "−1 –3 ＋1 —2",
        "1- 3- 1+ 2-",
        "1-3-1+2-",
        "1- -> 3- -> 1+ -> 2-",
        "Start: 11111\n1. Toggle ring 1\n2. Toggle ring 3\n3. Toggle ring 1\n4. Toggle ring 2",
        "1、Ring 1 off; 2、Ring 3 off; 3、Ring 1 on\n4、Ring 2 off",
        "-1\n- 3\n+1\n-2",
        "- 1\n- 3\n+ 1\n- 2",
        "- -1\n- -3\n- +1\n- -2",
        "-1 -> -3 -> +1 -> -2",
        "-1 -- -3 -- +1 -- -2",
        "[-1, -3, 1, -2]",
        "-1\n-3\n1\n-2",
        '["-1", "-3", "+1", "-2"]',
        "[(1, 'off'), (3, 'off'), (1, 'on'), (2, 'off')]",
        "↓1 ↓3 ↑1 ↓2",
        "1⬇️ 3⬇️ 1⬆️ 2⬇️",
        # Words and letters.
        "1 off 3 off 1 on 2 off",
        "off 1 off 3 on 1 off 2",
        "D1D3U1D2",
        "1d3d1u2d",
        "R1 off, R3 off, R1 on, R2 off",
        "Take ring 1 off, remove ring 3, then put ring 1 back on and take off ring 2.",
        "take the first ring off\nthird ring off\nring one on\n2nd ring off the bar",
        "take 1, take 3, put 1, take 2",
        "1 out; 3 out; 1 in; 2 out",
        "remove 1 remove 3 put 1 remove 2",
        "take 1, drop 3 down, put 1 back, take 2 back off",
        "take 1 off 3 off 1 on 2 off",
        "解1下3套1下2",
        "take off 1 out, off 3, put on 1 back, off 2",
        "\x1b[31moff 1\x1b[0m \x1b[1;31moff 3\x1b[0m on 1 off 2",
        "Take off the first\nthe third off\non 1\noff 2",
        "张三：下1 下3 上1 下2",
        "1. off 1, which is easy\n2. off 3\n3. on 1\n4. off 2 at last",
        "Solution: 1 off\n3 off\n1 on\n2 off. Done!",
        "off-1 off-3 on-1 off-2",
        "Ring 1 - off\nRing 3 - off\nRing 1 - on\nRing 2 - off",
        "ring #1 off\nring #3 off\nring #1 on\nring #2 off",
        "ＯＦＦ　１，ＯＦＦ　３，ＯＮ　１，ＯＦＦ　２",
        # Chinese.
        "一下三下一上二下",
        "下①下③上①下②",
        "①下 ③下 ❶上 ⑵下",
        "把第一个环取下来，再把第三个环卸下，然后把第一个环套上去，最后拿下第二个环。",
        "將第1環從劍上取下\n將第3環從劍上取下\n將第1環裝上\n將第2環脫下",
        "解1 解3 套1 解2",
        "解1\n下一步：解3\n下一步：套1\n下一步：解2",
        "1号环下 3号环下 1号环上 2号环下",
        # Step numbers and bullets.
        "1. take ring 1 off\n2. take ring 3 off\n3. put ring 1 on\n4. take ring 2 off",
        "Step 11: remove ring 1\nStep 12: remove ring 3\nStep 13: add ring 1\nStep 14: remove 2",
        "第1步：下第1环\n第二步：下第3环\n第3步：上第1环\n第4步：下第2环",
        "Move 1: ring 1 off\nMove 2: ring 3 off\nMove 3: ring 1 on\nMove 4: ring 2 off",
        "1 1 off\n2 3 off\n3 1 on\n4 2 off",
        "1 off 1\n2 off 3\n3 on 1\n4 off 2",
        "1 -1\n2 -3\n3 1\n4 -2",
        "1 - -1\n2 - -3\n3 - +1\n4 - -2",
        "1. off 1 2. off 3 3. on 1 4. off 2",
        "1. Off 1. 2. Off 3. 3. On 1. 4. Off 2.",
        "(1)下1 (2)下3\n(3)上1 (4)下2",
        "①下1②下3③上1④下2",
        "一、下1\n二、下3\n三、上1\n四、下2",
        "1. off 1\n1. off 3\n1. on 1\n1. off 2",
        "1. off 1, off 3\n2. on 1, off 2",
        "1. off 1\n2. off 3\n3. on 1\n4. off 2\n5.\n6.",
        "a) off 1\nb) off 3\nc) on 1\nd) off 2",
        "(A) 1\n(B) 3\n(C) 1\n(D) 2",
        "d) 1\nd) 3\nu) 1\nd) 2",
        "• off 1\n* **off 3**\n- on 1\n🔹 off 2 ✓",
        "off 1 # it is free\noff 3 // so is this\non 1\noff 2",
        "My answer for 5 rings: -1 -3 +1 -2",
        "moves = [-1, -3, +1, -2]",
        "In [3]: solve(5)\nOut[3]: [-1, -3, 1, -2]",
        " [1] -1 -3  1 -2",
        " 8. off 1\n 9. off 3\n10. on 1\n11. off 2",
        # Bare rings.
        "[1] 1\n[1] 3\n[1] 1\n[1] 2",
        "1 3 1 2",
        "[(1, 1), (2, 3), (3, 1), (4, 2)]",
        *(
            str(list(enumerate(moves)))
            for moves in ([1, 3, 1, 2], [-1, -3, 1, -2], ["off 1", "off 3", "on 1", "off 2"])
        ),
        "1312",
        "一三一二",
        "1-3-1-2",
        "1→3→1→2",
        "1、3、1、2",
        "1.3.1.2",
        "①③①②",
        "Ring 1: 11110\nRing 3: 11010\nRing 1: 11011\nRing 2: 11001",
        # 1 for on and 0 for off.
        "1 0\n3 0\n1 1\n2 0",
        "1: 0\n3: 0\n1: 1\n2: 0",
        "[[1, 0], [3, 0], [1, 1], [2, 0]]",
        "[(1, False), (3, False), (1, True), (2, False)]",
        "1 0 -> 3 0 -> 1 1 -> 2 0",
        "1\n3\n1\n2",
        "1 off 1, 2 off 3\n3 on 1, 4 off 2",
        "1 1 11110 2 3 11010 3 1 11011 4 2 11001",
        "1\t\n3\t\n\t1\n2\t",
        "1\n\t3\n1\n2",
        "- 1\n- 3\n- 1\n- 2",
        "1. 1\n2. 3\n3. 1\n4. 2",
        "1) 1 2) 3 3) 1 4) 2",
        "1\t1\n2\t3\n3\t1\n4\t2",
        "1 3\n1 2",
        "1-1\n2-3\n3-1\n4-2",
        "1 3 1 2 (4 moves)",
        "1.0\n3.0\n1.0\n2.0",
        "Move ring 1\nMove ring 3\nMove ring 1\nMove ring 2",
        # Positions.
        "11111 11110 11010 11011 11001",
        "11110→11010→11011→11001",
        "Ann: 10101\n11110\n11010\n11011\n11001",
        "1 11110, 2 11010, 3 11011, 4 11001",
        "1) 11110 2) 11010 3) 11011 4) 11001 (4 moves)",
        "0: 11111\n1: 11110\n2: 11010\n3: 11011\n4: 11001",
        "1 11110\n2 11010\n3 11011\n4 11001",
        "1 11110\n3 11010\n1 11011\n2 11001",
        "11111 -> 11110\n11110 -> 11010\n11010 -> 11011\n11011 -> 11001",
        "[1, 1, 1, 1, 0]\n[1, 1, 0, 1, 0]\n[1, 1, 0, 1, 1]\n[1, 1, 0, 0, 1]",
        "11111\n↓\n11110\n↓\n11010\n↓\n11011\n↓\n11001",
        "11111 to 00000\n11111\n11110\n11010\n11011\n11001",
        "11111 -> 00000\n11110 11010\n11011 11001",
        "11111 to 11110\n11110 to 11010\n11010 to 11011\n11011 to 11001",
        "Start: 11111\nGoal: 00000\n11110\n11010\n11011\n11001",
        "11111\noff 1 -> 11110\noff 3 -> 11010\non 1 -> 11011\noff 2 -> 11001",
        "1 1 1 1 0\n1 1 0 1 0\n1 1 0 1 1\n1 1 0 0 1",
        "(1,1,1,1,0) (1,1,0,1,0) (1,1,0,1,1) (1,1,0,0,1)",
        "1 1 1 1 1 0\n3 1 1 0 1 0\n1 1 1 0 1 1\n2 1 1 0 0 1",
        # Tables.
        "ring,note\n1,off\n3,off\n1,on\n2,off",
        "Step,Ring,Off,On\n1,1,x,\n2,3,x,\n3,1,,x\n4,2,x,",
        "ring,on?\n1,no\n3,no\n1,yes\n2,no",
        "ring\tState (1 = on)\n1\t0\n3\t0\n1\t1\n2\t0",
        "Step Ring On/Off\n1 1 0\n2 3 0\n3 1 1\n4 2 0",
        "Step,Removed,Put back\n1,1,\n2,3,\n3,,1\n4,2,",
        "步骤,下,上\n1,1,\n2,3,\n3,,1\n4,2,",
        "ring;direction\n1;-1\n3;-1\n1;1\n2;-1",
        "step,ring,move\n1,1,off 1\n2,3,off 3\n3,1,on 1\n4,2,off 2",
        "1\toff\r3\toff\r1\ton\r2\toff\r",
        "1\t1\toff\t11110\n2\t3\toff\t11010\n3\t1\ton\t11011\n4\t2\toff\t11001",
        "\ufeffStep;Ring;Direction\r\n1;1;off\r\n2;3;off\r\n3;1;on\r\n4;2;off\r\n;;\r\nTotal;4;",
        '"direction","ring","note"\n"off","1","easy, 2 next"\noff,3,\non,1,\noff,2,hard',
        "| # | Move | State |\n|-|:-:|-|\n|1|-1|11110|\n|2|-3|11010|\n|3|+1|11011|\n|4|-2|11001|",
        "步骤\t环号\t上/下\n1\t1\t下\n2\t3\t下\n3\t1\t上\n4\t2\t下",
        "move,position\n1,11110\n2,11010\n3,11011\n4,11001",
        "Position,Seconds\n11110,9\n11010,31\n11011,4\n11001,12",
        "Step,Disk,Action\n1,1,no\n2,3,no\n3,1,yes\n4,2,no",
        "ring,is_on\n1,False\n3,False\n1,True\n2,False",
        "step,disk,direction,left\n1,1,off,20\n2,3,off,19\n3,1,on,18\n4,2,off,17",
        "Take off,Put on\n1,\n3,\n,1\n2,",
        "move,ring\n1,1\n2,3\n3,1\n4,2",
        "step,ring,remaining\n1,1,20\n# no,5,off\n2,3,19\n3,1,18\n4,2,17",
        "ring,note\n1,30\n3,26\n1,27\n2,25",
        "step,direction,disk\n1,off,1\n2,off,3\n3,on,1\n4,off,2",
        "step,ring,way\n1,1,off\n2,3,off\n3,1,on\n4,2,off",
        json.dumps(
            [
                {"direction": direction, "ring": ring}
                for ring, direction in [(1, "off"), (3, "off"), (1, "on"), (2, "off")]
            ],
            indent=2,
        ),
    ],
)
def test_ways_to_write_four_moves(text):
    assert replayed(text) == "-1 -3 +1 -2"


@pytest.mark.parametrize(
    "pair",
    [
        *("1&2", "1 & 2", "2&1", "1+2", "1,2", "1, 2", "1 2", "1/2", "1-2", "1、2", "12", "21"),
        *("1 and 2", "rings 1 and 2", "ring 1 and ring 2", "both", "the first two rings"),
        *("一二", "一、二", "①②", "⑿", "１２", "第1和第2环", "第1环和第2环", "前两个环"),
    ],
)
@pytest.mark.parametrize("layout", ["off {0} off 4 on {0}", "{0} 下\n4 下\n{0} 上"])
def test_ways_to_write_the_pair(pair, layout):
    assert replayed(layout.format(pair), "1111") == "-1&2 -4 +1&2"


@pytest.mark.parametrize(
    ("text", "start", "moves"),
    [
        ("-12 -4 +12", "1111", "-1&2 -4 +1&2"),
        ("-1+2 -4 +1+2", "1111", "-1&2 -4 +1&2"),
        ("-1,2 -4 +1,2", "1111", "-1&2 -4 +1&2"),
        ("12 4 1+2", "1111", "-1&2 -4 +1&2"),
        ("1111 1100 0100", "1111", "-1&2 -4"),
        ('{"rings": [1.0, 2.0], "direction": "off"}', "1111", "-1&2"),
        ('{"step": 1.0, "rings": [2.0], "direction": "off"}', "1111", "-2"),
        ('{"rings": ["1", "2"], "direction": "off"}', "1111", "-1&2"),
        ("1 2", "11", "-1 !-2"),
        ("[(0, 2), (1, 1)]", "11", "-2 -1"),
        ("1. 2 off", "1111", "-2"),
        ("11111 11010\n11011 11001", "11111", "!None"),
        ("1 2 off\n2 1 off", "1111", "-2 -1"),
        ("1. Take off rings 1 and 2.\n2. Take off ring 4.", "1111", "-1&2 -4"),
        ("下十二", "1111", "!-12"),
        ("下12", "1" * 12, "-1&2"),
        ("下12", "11" + "0" * 10, "-12"),
        ("-12", "1" * 12, "!-12"),
        ("+12", "01" + "0" * 10, "+12"),
        ("上第12环", "01" + "0" * 10, "+12"),
        ("上十二", "01" + "0" * 10, "+12"),
        ("ring 12", "01" + "0" * 10, "+12"),
        ("1 1", "1", "-1 +1"),
        ("11 01 00", "11", "-2 -1"),
        ("11 10 11", "11", "-1 +1"),
        ("Toggle ring 2\nToggle ring 1", "11", "-2 -1"),
        ("down(1), down(3)\nup(1), down(2)", "111", "-1 -3 +1 -2"),
        ("1 in; 2 in\n2 out; 1 out", "00", "+1 +2 -2 -1"),
        ("2\n1\n4", "1111", "-2 -1 -4"),
        ("1 → 1 → 2 → 2", "1111", "-1 +1 -2 +2"),
        ("1) off 2 (431); 2) off 1 (43); 3) off 4 (3); 4) on 1", "1111", "-2 -1 -4 +1"),
        ("[1&2] 1100\n[4] 0100\n[1] 0101", "1111", "-1&2 -4 +1"),
        ("-1\n1", "1111", "-1 +1"),
        ("1 2 3\n3 1 2\n1 4 1\n2 1 3\n1 2 1", "00000", "+1 +2 !+3"),
        ("1) (off 1,2) 1100\n2) (off 4) 0100", "1111", "-1&2 -4"),
        ("1 1 2 2", "1111", "-1 +1 -2 +2"),
        ("2 0\n1 0", "1111", "-2 -1"),
        ("2: 0\n1: 0\n4: 0", "1111", "-2 -1 -4"),
        ("卸下第一二个环", "1111", "-1&2"),
        ("1 2 3 4 5", "11111", "-1 !-2"),
        ("1-. 3-.", "111", "-1 -3"),
        ("1 110", "111", "-1"),
        ("[1&2] 1100\n[4] 0100", "1111", "-1&2 -4"),
        ("1. 下2 (1)", "11", "-2"),
        ("Li Ming Hua: 4\n3\n1", "11111", "!-3"),
        ("1. 2 0\n2. 1 0\n3. 1 1\n4. 2 1\n5. 2 0\n6. 2 1\n7. 2 0", "11", "-2 -1 +1 +2 -2 +2 -2"),
        ("解第9环：\n下1 (98765432)\n下3 上1 下12 (987654)", "1" * 9, "-1 -3 +1 -1&2"),
        ("上12 下1（2）上3", "000", "+1&2 -1 +3"),
    ],
)
def test_readings_that_depend_on_the_puzzle(text, start, moves):
    assert replayed(text, start) == moves


LISTS = ["off 1\noff 3\non 1", "1 3 1", "1. 1\n2. 3\n3. 1", "-1\n-3\n+1", "11110\n11010\n11011"]


@pytest.mark.parametrize("moves", LISTS)
@pytest.mark.parametrize(
    "title",
    [
        *("Taking off 9 rings", "Take off 5 rings", "Take off", "How to take the rings off"),
        *("九连环解法 (341步)", "以下是5连环的解法", "三年级二班 张三", "上海中学", "取下"),
        *(
            "Homework 3",
            "Solution 2",
            "Rings: 5",
            "n = 5",
            "2024-03-05",
            "Chinese rings, 5-ring toy",
        ),
        *(
            "Chinese Rings (5)",
            "Solution for 5 rings",
            "Name: Li Ming",
            "3 March 2024",
            "11111 to 00000",
            "解",
            ">>> solve(5)",
        ),
        *("# 3 off", "=====", "Name: Li Ming, Class 4", "Solution:", "Step Ring Direction"),
    ],
)
def test_a_title_is_passed_over(title, moves):
    text = f"{title}\n\n{moves}"
    assert (replayed(text), checked(text).passed_over) == ("-1 -3 +1", [(1, title)])


@pytest.mark.parametrize("moves", LISTS)
@pytest.mark.parametrize(
    "closing",
    [
        *("Total: 21 moves", "Moves: 21", "共21步", "Done!", "Solved in 3 moves"),
        *("All rings are off", "Process finished with exit code 0"),
    ],
)
def test_a_closing_line_is_passed_over(closing, moves):
    text = f"{moves}\n{closing}"
    assert replayed(text) == "-1 -3 +1"
    assert [line for _number, line in checked(text).passed_over] == [closing]


@pytest.mark.parametrize(
    "text",
    [
        *("3\n1 off\n3 off\n1 on", "5\n-1 -3 +1", "D1\nD3\nU1\n3"),
        *("5\n1. 1\n2. 3\n3. 1", "5\n11110\n11010\n11011", "11110\n11010\n11011\n3"),
    ],
)
def test_a_tally_is_passed_over(text):
    assert replayed(text) == "-1 -3 +1"


REFUSALS = {
    "no moves": [("", None), ("I could not do it", None)],
    "a move or a remark": [
        ("1. tkae of 1\n2. off 3", 1),
        ("of 1\noff 3", 1),
        ("off 1\nof 3\non 1", 2),
        ("off 1\non 1\nom 1", 3),
        ("off 1\noff x\non 1", 2),
        ("Take off ring 5\noff 1\noff 3\non 1", 1),
        ("off 1\noff 3\nRing 3 is off", 3),
        ("下1\n吓三\n上1", 2),
        ("-1\n-l\n+1", 2),
        ("off 1\nrepeat\noff 3", 2),
        ("off 1\n~~off 2~~\noff 3", 2),
        ("off 1\ndo not take off 3", 2),
        ("off 1\ntake the next one off", 2),
        ("off 1\n下前3环\non 1", 2),
        ("off 1\ntake off 3 rings\non 1", 2),
        ("off 1 on 1 (twice)", 1),
        ("下1 上1 ×2", 1),
        ("下第5环：下1 下3", 1),
        ("11110\n11o10\n11011", 2),
        ("1 3 (1) 2 1 5", 1),
        ("Li Ming Hua: 1\n3\n1\n2\n1", 1),
        ("Ann: 11110\n11010\n11011", 1),
        ("5\n1\n3\n1\n2", 1),
        ("1 3 1 2\n4", 2),
        ("5: -1 -3 1 -2", 1),
        ("2a) -1 -3 1 -2", 1),
        ("5 -> [1, 3, 1, 2]", 1),
        ("3/4\n1 3 1 2", 1),
        ("1 3 1 2 = 4", 1),
        ("off:\n1, 3\non:\n1", 3),
    ],
    "has no direction": [
        ("off 1\n3\non 1", 2),
        ("off 1\noff 3 4", 2),
        ("3 4 off", 1),
        ("1. off 1    9. on 2\n2. off 3    10. on 1", 1),
        ("off 1, 3\non 1", 1),
    ],
    "has no ring": [("1 off 1\n2 off 3\n3 on\n4 off 2\n5 off 1", 3)],
    "both on and off": [
        ("off 1\nremove 3 up", 2),
        ("off 1\nring 3: on -> off", 2),
        ("ring,action,state\n1,remove,off\n3,remove,on", 3),
    ],
    "neither a ring nor a position": [
        ("11110\n1101\n11011", 2),
        ("1, 11, 01, 011", 1),
        ("1 3 1 2 1512", 1),
        ("1\n3\n7\n2", 3),
        ("0 2 0 1 1 4 0", 1),
        ("off " + "9" * 5000, 1),
    ],
    "could be steps, rings, or lists side by side": [
        ("1 1, 2 3, 3 1, 4 2", 1),
        ("1. 1 2. 3 4. 1 2", 1),
        ("1 2 off", 1),
        ("1 -2", 1),
        ("1\t1\n2\t3", 1),
        ("1 4\n3 3\n1 4\n2 3", 1),
        ("step,ring,step,ring\n1,1,3,1\n2,3,4,2", 1),
        ("off 1\toff 1\noff 3\toff 3\non 1\ton 1\noff 2", 1),
        ("1. off 1 | off 2\n2. off 3 | on 1\n3. on 1 | off 1", 1),
        ("1,11110,11110\n2,11010,11010\n3,11011,11000", 2),
    ],
    "garbled": [
        ("Ann\n" + "下1 下3 下1".encode("big5").decode("gb18030"), 2),
        ("\ufffd1 \ufffd3", 1),
    ],
    "steps count down": [("\n".join(f"{6 - at}. {ring}" for at, ring in enumerate("512131")), 1)],
    "run across the sheet": [("Step,1,2,3,4\nRing,1,3,1,2\nWay,off,off,on,off", 1)],
    "which way a ring goes": [
        ("\n".join(f"flip {ring} in turn x" for ring in "131215121"), 1),
        ("baisse 1 baisse 3 monte 1 baisse 2 monte 1", 1),
        ("🔽1 🔽3 🔼1 🔽2 🔼1", 1),
        ("Step Off On\n1 1\n2 3\n3    1\n4 2", 1),
        ("1\t\n3\t\n\t1\n2\t\n\t1\n5\t\n\t1", 5),
    ],
}


@pytest.mark.parametrize(
    ("cause", "text", "line"), [(cause, *each) for cause in REFUSALS for each in REFUSALS[cause]]
)
def test_a_refusal_names_its_line_and_cause(cause, text, line):
    with pytest.raises(UnreadableError, match=f"line {line}, .*{cause}" if line else cause):
        replayed(text)


@pytest.mark.parametrize("text", ["上12", "12"])
def test_twelve_is_refused_where_both_meanings_are_legal(text):
    with pytest.raises(UnreadableError, match="one ring, or rings 1 and 2"):
        replayed(text, "01" + "0" * 10)


def test_solutions_for_several_sizes_are_not_run_together():
    with pytest.raises(UnreadableError, match=r"line 3, .*Another solution"):
        replayed("n=1: [-1]\nn=2: [-2, -1]\nn=3: [-1, -3, 1, -2, -1]", "111")


def test_a_blank_line_does_not_excuse_a_mistake_above_it():
    assert replayed("2\n1\n3\n\n2\n1\n4\n1\n2\n1\n3\n1\n2", "1111") == "-2 -1 !-3"


@pytest.mark.parametrize(
    "unit", ["take ring 1 off, put 1 on ", "下第一环上1", "-1" + " " * 9 + "+1"]
)
def test_a_line_of_any_length_reads_the_same(unit):
    for padding in range(0, 9000, 613):
        text = "'" * padding + unit * 400 + "=" * padding + " " + unit
        assert replayed(text).split() == ["-1", "+1"] * 401


def table_in_the_manual(header):
    """For each row, the examples in each of its cells."""
    manual = (Path(__file__).parents[2] / "docs/written-solutions.md").read_text("utf-8")
    rows = manual.split(header)[1].partition("\n\n")[0].splitlines()[2:]
    return [[re.findall("`(.+?)`", cell) for cell in row.split("|")[1:-1]] for row in rows]


def test_the_examples_in_the_manual_read_as_it_says():
    rows = table_in_the_manual("| kind | examples |")
    assert {replayed(text, "111") for _kind, texts in rows for text in texts} == {"-1 -3 +1"}


def test_the_manual_is_right_about_what_is_refused_and_what_to_write_instead():
    for refused, _because, mended in table_in_the_manual("| this is refused |"):
        for text in refused:
            with pytest.raises(UnreadableError):
                replayed(text, "111")
        assert all(replayed(text, "111") for text in mended)
