"""Joins a page's ES modules into one script, as it is served.

Sent one by one, the player's modules cost fifty requests, which alone take longer than the
whole first visit may. A build step would need Node on the user's machine, so they are joined
here. That is simple because the source keeps to `import { … }`, `import * as`, `import("…")`,
`export const` and `export function`, with no cycles; anything else is refused.
"""

import posixpath
import re
from collections.abc import Callable, Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:(\{[\w\s,]*\})|\* as (\w+)) from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|async function) (\w+))", re.MULTILINE)
_LAZY_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_UNSUPPORTED = re.compile(r"^(?:import|export) .*", re.MULTILINE)

Sources = Mapping[str, str]
# How one script names another: from the two paths, the specifier to import.
Address = Callable[[str, str], str]


def relative_address(script: str, other: str) -> str:
    return "./" + posixpath.relpath(other, posixpath.dirname(script))


def link(entry: str, sources: Sources, address: Address = relative_address) -> dict[str, str]:
    """The entry's script, and one for each module that it imports only when needed."""
    core = _in_order(entry, sources)

    def script(name: str, opening: str, modules: list[str]) -> str:
        wrapped = (_wrap(each, sources[each], lambda to: address(name, to)) for each in modules)
        exports = f'export const {{ {_exports(sources[name])} }} = modules["{name}"];'
        return "\n".join([opening, *wrapped, exports, ""])

    scripts = {entry: script(entry, "export const modules = {};", core)}
    for module in core:
        for specifier in _LAZY_IMPORT.findall(sources[module]):
            name = _resolve(module, specifier)
            opening = f'import {{ modules }} from "{address(name, entry)}";'
            own = [each for each in _in_order(name, sources) if each not in core]
            scripts[name] = script(name, opening, own)
    return scripts


def _resolve(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


def _in_order(entry: str, sources: Sources) -> list[str]:
    """The entry and all that it imports at once, each after those that it needs."""
    needs: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        module = waiting.pop()
        if module not in needs:
            needs[module] = [
                _resolve(module, each[3]) for each in _IMPORT.finditer(sources[module])
            ]
            waiting += needs[module]
    return list(TopologicalSorter(needs).static_order())


def _exports(source: str) -> str:
    return ", ".join(each[2] for each in _EXPORT.finditer(source))


def _wrap(module: str, source: str, address_of: Callable[[str], str]) -> str:
    body = _IMPORT.sub(
        lambda each: f'const {each[1] or each[2]} = modules["{_resolve(module, each[3])}"];', source
    )
    body = _LAZY_IMPORT.sub(lambda each: f'import("{address_of(_resolve(module, each[1]))}")', body)
    body = _EXPORT.sub(r"\1", body)
    if left := _UNSUPPORTED.search(body):
        raise SyntaxError(f"{module} cannot be linked: {left[0]}")
    return f'modules["{module}"] ??= (() => {{\n{body}return {{ {_exports(source)} }};\n}})();'
