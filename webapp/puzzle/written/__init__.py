"""Written solutions: `reader` finds the moves in a text, and `checker` replays them.

The reader works in stages, a module each: `spelling` evens out characters, `columns` narrows a
table, `numbering` takes off step numbers, `phrases` gives each line a shape from its `tokens`,
and `prose` tells a title from a move that went wrong. The words are all in `vocabulary`.
"""
