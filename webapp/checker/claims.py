"""Comparing what stands beside the moves with the replay: positions, checkpoints and steps."""

from collections.abc import Iterator
from itertools import islice, pairwise, product

from webapp.checker.lines import Token
from webapp.checker.reading import Reading
from webapp.checker.replay import Replay
from webapp.puzzle.rules import all_on, bits, is_on

# A list keeps to one convention, so its first positions are enough to show which.
_SAMPLE = 50


def check_claims(reading: Reading, result: Replay) -> None:
    rows = reading.lines.having("s").items()
    steps = [(at, step.value) for at, line in rows for step in line.all("s") if step.value]
    if len(steps) >= len(reading.moves) > 0 and steps[0][1] <= steps[-1][1]:
        for (_at, before), (at, step) in pairwise(steps):
            if step != before + 1 and reading.line_numbers[at] not in reading.in_step:
                reading.leave_out("step", at, str(step))
    if reading.form == "chain" or not reading.lines.count("pc"):
        return

    def wrong(convention: tuple[int, int, int], most: int | None) -> list[tuple[int, Token]]:
        way, inverted, offset = convention
        return [
            (at, claim)
            for at, claim, made in islice(_claims(reading, offset), most)
            if 0 <= made < len(result.positions)
            and not _agrees(claim, result.positions[made], reading.puzzle.rings, way, inverted)
        ]

    # Ring 1 may be at either end, 1 may mean off, and a line may show the position before its
    # move or after it, wherever the position stands.
    conventions = product((1, -1), (0, all_on(reading.puzzle.rings)), (0, -1, 1))
    for at, claim in wrong(min(conventions, key=lambda each: len(wrong(each, _SAMPLE))), None):
        if claim.kind == "c" and reading.form == "bare" and claim.value <= reading.puzzle.rings:
            raise reading.refusal("move or remark", at, [claim])
        reading.leave_out("position", at, claim.text)


def _claims(reading: Reading, offset: int) -> Iterator[tuple[int, Token, int]]:
    """Each position or checkpoint, with the number of moves that should lead to it."""
    made = 0
    for place, line in reading.lines.items():
        # Of "before -> after", only the second is news.
        is_one_move = line.shape.count("n") == 1
        last = line.shape.rfind("p")
        for at, token in enumerate(line.tokens):
            made += token.kind == "n"
            if token.kind == "c" or (token.kind == "p" and not is_one_move):
                yield place, token, made
            elif at == last:
                yield place, token, made + offset


def _agrees(claim: Token, position: int, rings: int, way: int, inverted: int) -> bool:
    if claim.kind == "p":
        return claim.text[::way] == bits(position ^ inverted, rings)
    on = [str(ring) for ring in range(1, position.bit_length() + 1) if is_on(position, ring)]
    return claim.text in ("".join(on) or "0", "".join(reversed(on)))
