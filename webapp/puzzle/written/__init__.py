"""Written solutions: `reader` finds the moves in a text, and `checker` replays them.

The reader works in stages, a module each: `spelling` evens out characters, `columns` narrows a
table, `numbering` takes off step numbers, `tokens` cuts a row into the words of `vocabulary`,
`phrases` gives it a shape, and `prose` tells a title from a move that went wrong.
"""
