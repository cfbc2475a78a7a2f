"""The modules, joined into one script, mean what they meant apart."""

import json
import re
import subprocess
from graphlib import CycleError

import pytest

from tests.rig import ROOT
from webapp.web import assets, scripts

MODULES = {
    "js/main.js": """// A comment.
import * as sums from "./maths/sums.js";
import {
  double as twice,
  name,
} from "./maths/double.js";
import TABLE from "./table.json" with { type: "json" };

/**
 * import { nothing } from "./nowhere.js";
 */
const row = {
  /** @type {number} */ kept: twice(sums.add(1, 2)),
};
console.log(row.kept, name, twice.name, TABLE.address);
""",
    "js/maths/sums.js": 'const name = "its own";\nexport const add = (a, b) => a + b;\n',
    "js/maths/double.js": """import { add } from "../maths/sums.js";
export const name = "double";
export function double(number) {
  return add(number, number);
}
""",
    "js/table.json": '{"address": "http://a/*b*/"}',
}


def test_the_script_runs_with_the_names_of_the_source():
    script = scripts.join("js/main.js", MODULES)
    printed = subprocess.check_output(["node", "--input-type=module"], input=script, text=True)
    assert printed == "6 double double http://a/*b*/\n"


def test_a_template_string_is_served_as_it_was_written():
    text = "`a\n  // b\n/* c */\nd`"
    sources = {"a.js": f"// A comment.\nconst text = {text};\n"}
    script = assets._script("a.js", sources)
    assert text in script
    assert "comment" not in script


SAME_TREE = """
import { equal } from "node:assert";
import { readFileSync } from "node:fs";
import { parse } from "acorn";
const withoutPlaces = (key, value) =>
  key === "start" || key === "end" ? undefined : typeof value === "bigint" ? `${value}` : value;
const [joined, served] = JSON.parse(readFileSync(0, "utf8")).map((code) =>
  JSON.stringify(parse(code, { ecmaVersion: "latest", sourceType: "module" }), withoutPlaces));
const at = joined.split("").findIndex((each, index) => each !== served[index]);
if (served !== joined) equal(served.substr(at - 200, 400), joined.substr(at - 200, 400));
"""


@pytest.mark.parametrize("name", ["js/main.js", "js/about.js", "js/unpack.js"])
def test_leaving_out_the_spaces_changes_nothing_else(name):
    """rjsmin is no parser: it takes a template string inside another for code, for one."""
    both = json.dumps([scripts.join(name, assets.script_sources()), assets.served()[name]])
    command = ["node", "--input-type=module", "--eval", SAME_TREE]
    assert subprocess.run(command, input=both, text=True, cwd=ROOT, check=False).returncode == 0


def test_modules_may_not_import_each_other_in_a_circle():
    circle = {"a.js": 'import { b } from "./b.js";', "b.js": 'import { a } from "./a.js";'}
    with pytest.raises(CycleError):
        scripts.join("a.js", circle)


@pytest.mark.parametrize("name", ["js/main.js", "js/about.js"])
def test_the_source_has_only_forms_that_can_be_joined_and_inlined(name):
    left = re.findall(
        r"^(?:import|export)\b.*|\bimport\(|</script|<!--|^/\*\*.*", assets.served()[name], re.M
    )
    assert left == []
