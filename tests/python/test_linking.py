import subprocess
from graphlib import CycleError

import pytest

from webapp.linking import link

SOURCES = {
    "main.js": """import { bump } from "./a/count.js";
import * as count from "./a/count.js";
import {
open,
} from "./a/open.js";
bump();
open().then((lazy) => console.log(lazy.twice(), count.bump()));
""",
    "a/count.js": "let count = 0;\nexport const bump = () => ++count;\n",
    "a/open.js": 'export async function open() { return import("../b/lazy.js"); }\n',
    "b/lazy.js": 'import { bump } from "../a/count.js";\nexport const twice = () => bump() * 2;\n',
}


def run(folder, files):
    for name, text in {**files, "package.json": '{"type": "module"}'}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return subprocess.check_output(["node", folder / "main.js"], text=True)


def test_linked_scripts_do_what_the_modules_do(tmp_path):
    linked = link("main.js", SOURCES)
    assert list(linked) == ["main.js", "b/lazy.js"]
    assert run(tmp_path / "linked", linked) == run(tmp_path / "native", SOURCES) == "4 3\n"


@pytest.mark.parametrize(
    "line", ["export let x = 1;", "export default 1;", 'import x from "./a/count.js";']
)
def test_other_module_syntax_is_refused(line):
    with pytest.raises(SyntaxError, match=r"main\.js cannot be linked"):
        link("main.js", {**SOURCES, "main.js": line})


def test_a_cycle_is_refused():
    with pytest.raises(CycleError):
        link("main.js", {**SOURCES, "a/count.js": 'import { open } from "../main.js";'})
