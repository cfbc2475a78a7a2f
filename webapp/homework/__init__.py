"""Marking the attempts that pupils hand in, as the page does in static/js/session/homework/."""
