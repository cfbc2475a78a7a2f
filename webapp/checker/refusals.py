"""Why a text is refused. Each reason names the cause and a way to write it instead."""

from webapp.i18n import _


class UnreadableError(ValueError):
    """The text has no moves, or two meanings."""


def reasons() -> dict[str, str]:
    return {
        "move or remark": _(
            "“%(word)s” could belong to a move or a remark. Write each move like the others, "
            "as in “off 3”, and delete a remark."
        ),
        "unclear columns": _(
            "These numbers could be steps, rings, or lists side by side. Check one list at a time, "
            "with one move to a line, or name the columns in a header such as “step,ring,note”."
        ),
        "laid across": _("The steps run across the sheet. Give each step a row, and not a column."),
        "backwards": _("The steps count down. Put the first move at the top."),
        "several lists": _("Another solution seems to begin here. Check each one by itself."),
        "no direction": _("“%(word)s” has no direction. Write a move as “off 3”, a step as “1.”."),
        "no ring": _("“%(word)s” has no ring. Give each direction its own, as in “off 3”."),
        "two directions": _("“%(word)s” says both on and off. Keep one direction for each move."),
        "hidden direction": _(
            "“%(word)s” may or may not say which way a ring goes. Write each move like “off 3” "
            "or “on 3”, or use tabs or commas under a header such as “off,on”."
        ),
        "garbled": _("Some characters are garbled. Save the file as UTF-8, and try again."),
        "not a ring": _(
            "%(word)s is neither a ring nor a position. Number the rings from 1 to %(rings)s, "
            "with spaces between them, or write each position as a 0 or a 1 for every ring."
        ),
        "twelve": _("%(word)s could be one ring, or rings 1 and 2. Write ring %(word)s, or 1&2."),
    }
