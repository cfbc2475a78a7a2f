"""Joins the page's ES modules into one script, because a hundred requests would be slow.

It relies on the layout that Biome gives the source: `import` and `export` begin their lines.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:\* as )?(\w+|\{[^}]*\}) from "(.+?)".*;$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function\*?|async function) (\w+))", re.MULTILINE)


def join(entry: str, sources: Mapping[str, str]) -> str:
    """Each module becomes a function that returns its exports, and runs after those it imports."""
    values: dict[str, str] = {}
    # Numbers compress better than paths, and a comment names each for whoever reads the script.
    numbers = {path: number for number, path in enumerate(sorted(sources))}
    order: TopologicalSorter[str] = TopologicalSorter({entry: []})

    def add(path: str) -> None:
        def as_constant(statement: re.Match[str]) -> str:
            names, address = statement.groups()
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), address))
            order.add(path, imported)
            if imported not in values:
                add(imported)
            return f"const {names.replace(' as ', ': ')} = modules[{numbers[imported]}];"

        values[path] = sources[path]
        if path.endswith(".js"):
            code = _IMPORT.sub(as_constant, sources[path])
            exports = ", ".join(_EXPORT.findall(code))
            values[path] = f"(() => {{\n{_EXPORT.sub('', code)}return {{ {exports} }};\n}})()"

    add(entry)
    statements = (
        f"// {path}\nmodules[{numbers[path]}] = {values[path]};\n" for path in order.static_order()
    )
    return "const modules = {};\n" + "".join(statements)
