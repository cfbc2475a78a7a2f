"""Checking written solutions. A text is read by its shape, and refused if it has two meanings.

`verdict.check` takes a text through these stages, each of which is a file:

1. `spelling` and `tokens` turn each line into numbers, directions, positions and other words.
2. `header` lets the header of a table say what the cells under it mean.
3. `listing` finds the run of lines that are alike, and `asides` cuts names and remarks off them.
4. `columns` sets aside the numbers that are not rings, such as those that count the steps.
5. `notation` reads what is left as moves in one notation, with nothing left over.
6. `replay` makes the moves, and `claims` compares the positions that were written beside them.
7. Before a list is said to fail, `second_look` tries other conventions, and `doubts` refuses
   the text if the failure could be the reader's own, as it can be where moves have no directions.

The stages share a `Reading`, which holds the `lines`, and any may raise one of the `refusals`.
"""
