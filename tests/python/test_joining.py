"""The modules, joined into one script, mean what they meant apart."""

import re
import subprocess
from graphlib import CycleError

import pytest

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
    assert "comment" not in script


@pytest.mark.parametrize(
    "text", ["`a\n// b\n/* c */\nd`", "`${[1].map((each) => `\n// b\n${each}`)}\n// \\`c\n`"]
)
def test_what_looks_like_a_comment_in_a_template_string_is_kept(text):
    source = (
        f'const marks = ["`", /["`]/]; // `\n// A comment.\nconst text = {text};\n// A comment.\n'
    )
    script = scripts.join("a.js", {"a.js": source})
    assert text in script
    assert "comment" not in script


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
