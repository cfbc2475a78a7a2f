"""The verdict on an attempt, which is worked out from its moves, and the remarks on a class's."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from urllib.parse import parse_qsl

from webapp.formats import walks
from webapp.i18n import _, figure
from webapp.parameters import BadParameter
from webapp.puzzle import Puzzle, Solution
from webapp.user_text import plain, plain_name
from webapp.web import links

# The parameters that a verdict rests on.
_NEEDED = {
    *("rings", "start", "goal", "counting"),
    *("mode", "origin", "moves", "fault", "helped", "by", "reply"),
}


@dataclass(frozen=True)
class Mark:
    """What is not known is None, as it is for a file that is no attempt."""

    file: str
    name: str
    remarks: tuple[str, ...] = ()
    puzzle: Puzzle | None = None
    solved: bool = False
    moves: int | None = None
    # False also stands for "cannot tell".
    helped: bool = False
    reply: str = ""

    @property
    def shortest(self) -> int | None:
        return Solution(self.puzzle).total if self.puzzle else None

    def with_remark(self, remark: str) -> "Mark":
        return replace(self, remarks=(*self.remarks, remark))

    def __str__(self) -> str:
        """The verdict on an attempt, on one line."""
        counts = {"count": figure(self.moves or 0), "shortest": figure(self.shortest or 0)}
        if self.solved:
            said = [_("Solved. Moves: %(count)s; shortest: %(shortest)s.") % counts]
        else:
            said = [_("Not solved. Legal moves: %(count)s; shortest: %(shortest)s.") % counts]
        said += [_("There was help.")] if self.helped else []
        said += self.remarks
        said += [_("Answer: %(reply)s", reply=self.reply)] if self.reply else []
        return " ".join(said)


def name_of(file: str) -> str:
    """The file's name stands for the pupil's where there is no other. Standard input has none."""
    return "" if file == "-" else re.sub(r"(?a)(?<=.)\.\w+$", "", PurePath(file).name)


def damaged() -> str:
    return _("It is damaged or cut short. Ask for it again.")


def _no_attempt() -> str:
    return _("It is not an attempt that was handed in.")


def mark_of(file: str, link: str) -> Mark:
    pairs = [(plain_name(name), value) for name, value in parse_qsl(link, keep_blank_values=True)]
    given = dict(reversed(pairs))
    by = given.get("by", "")
    name = (len(by) <= links.table()["by"]["longest"] and by.strip()) or name_of(file)
    if "tour" in given:
        return Mark(file, name, (_no_attempt(),))
    try:
        puzzle, values = links.read_link(pair for pair in pairs if pair[0] in _NEEDED)
    except BadParameter:
        return Mark(file, name, (damaged(),))
    mode, origin = values.get("mode"), values.get("origin")
    # A value that cannot be read has become "".
    if "" in values.values() or (origin and len(origin) != puzzle.rings):
        return Mark(file, name, (damaged(),))

    helped = values.get("helped") == "1"
    mark = Mark(file, name, puzzle=puzzle, helped=helped, reply=values.get("reply", ""))
    if "moves" not in values:
        if mode == "hand" and origin:
            return mark.with_remark(_("It holds only a position, because its moves were too many."))
        return Mark(file, name, (damaged() if mode == "replay" else _no_attempt(),))
    way = replace(puzzle, start=int(origin, 2)) if origin else puzzle
    walk = walks.read_runs(way, values["moves"])
    # A pupil may send the address of their game, which will do if it stands at its last move.
    if not walk or not (mode == "replay" or _is_game(mode, given.get("step"), walk)):
        return Mark(file, name, (_no_attempt(),))
    if walks.start_of_runs(way, values["moves"]) != puzzle.start:
        mark = mark.with_remark(_("It did not begin at the puzzle’s start."))
    if "fault" in values:
        mark = mark.with_remark(_("It ends with an illegal move."))
    solved = not mark.remarks and walk.end == puzzle.goal
    return replace(mark, moves=walk.length, solved=solved, helped=helped or mode == "hand")


def _is_game(mode: str | None, step: str | None, walk: walks.Walk) -> bool:
    return mode in ("hand", "challenge") and step == str(walk.length)


def compared(marks: Sequence[Mark], named: Puzzle | None = None) -> list[Mark]:
    """The marks, with what only shows beside the others, or beside the puzzle that was named."""
    names = ["".join(plain(mark.name).split()) for mark in marks]
    namesakes = Counter(names)
    puzzles = Counter(mark.puzzle for mark in marks if mark.puzzle)
    # In a class set each pupil has their own puzzle, so a puzzle is usual only if half have it.
    usual = next((each for each, count in puzzles.items() if 2 * count >= puzzles.total()), None)

    def remarked(mark: Mark, name: str) -> Mark:
        if name and namesakes[name] > 1:
            mark = mark.with_remark(_("This name comes more than once."))
        if not mark.puzzle or (named or usual) in (None, mark.puzzle):
            return mark
        if named:
            return mark.with_remark(_("It is for another puzzle than the flags name."))
        return mark.with_remark(_("It is for another puzzle than the rest."))

    return list(map(remarked, marks, names))
