"""Handing in and marking. What a file or a text holds is tested without a browser."""

import csv
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driving import click, press, requests_of, saved_by, says, until

NOTE = "Can YOU do it? </script><!-- $& Why?"
NAME, REPLY = "../王 <b>$&", '=1+1 "</script>'
LINK = "https://school.example/?rings=3&mode=replay&moves=1_0_d5"
# As on iOS, the clipboard refuses whatever is not asked for inside the tap itself.
STRICT_CLIPBOARD = """
    navigator.clipboard.writeText = async (text) => {
        if (window.event?.type !== "click") throw new Error("Not allowed");
        window.copied = text;
    };
    document.execCommand = () => false;
"""
KEPT = """JSON.stringify([
    history.state, localStorage, sessionStorage, location.href,
    Array.from(document.querySelectorAll("input, textarea"), (field) => field.value),
])"""
GIVE = """([type, text, name]) => {
    const data = new DataTransfer();
    if (name) data.items.add(new File([text], name));
    else data.setData("text/plain", text);
    const options = { bubbles: true, dataTransfer: data, clipboardData: data };
    document.body.dispatchEvent(new (name ? DragEvent : ClipboardEvent)(type, options));
}"""


def test_a_name_and_an_answer_reach_the_teacher_and_nobody_else(visit, tmp_path):
    page = visit(
        f"?rings=1&mode=challenge&{urlencode({'note': NOTE})}",
        before=lambda page: page.add_init_script(STRICT_CLIPBOARD),
    )
    requests = requests_of(page)
    click(page, "Hide the note")
    press(page, "1")
    click(page, "Hand in")
    page.fill("#attempt-reply", REPLY)
    click(page, "Copy my attempt")
    expect(page.locator("#attempt-name")).to_be_focused()
    assert page.evaluate("window.copied") is None
    press(page, "Escape")
    click(page, "Hand in")
    page.fill("#attempt-name", NAME)
    click(page, "Copy my attempt")
    link = page.evaluate("copied")
    assert link.endswith("#" + urlencode({"by": NAME, "reply": REPLY}))
    file = saved_by(page, lambda: click(page, "Save my attempt"), tmp_path)
    assert file.name == "王-b-1-rings-attempt.html"
    says(page, "#attempt-status", f"Saved as {file.name}")
    press(page, "Escape")
    kept = page.evaluate(KEPT)
    assert not any(word in kept for word in ("王", "%E7%8E%8B", "1+1"))

    for address in (file.as_uri(), link):
        page.goto(address)
        until(page, "s.mode === 'replay' && s.total === '1'")
        for words in (NAME, NOTE, REPLY):
            says(page, "#note", words)
    with page.expect_request("**/api/share?*"):
        click(page, "Share")
    press(page, "Escape")
    click(page, "See the solution")
    page.wait_for_function("() => !location.hash")
    sent = [url.partition("#")[0] for url in requests if url.startswith("http")]
    assert not any(word in url for url in sent for word in ("8E", "reply"))


def test_homework_goes_out_and_comes_back_with_no_server(visit, client, tmp_path):
    given = tmp_path / "given.html"
    given.write_bytes(client.get("/offline").data)
    teacher = visit(f"{given.as_uri()}#rings=3", offline=True)
    click(teacher, "Share")
    expect(teacher.locator("#share [type=text]")).to_have_count(0)
    click(teacher, "As a challenge")
    teacher.fill("#share-note", NOTE)
    homework = saved_by(teacher, lambda: click(teacher, "Save as one file"), tmp_path)

    pupil = visit(homework.as_uri(), offline=True)
    until(pupil, "s.mode === 'challenge'")
    press(pupil, *"2213121")
    click(pupil, "Hand in")
    expect(pupil.locator("#attempt .row button")).to_have_text(["Save my attempt"])
    pupil.fill("#attempt-name", NAME)
    pupil.fill("#attempt-reply", REPLY)
    attempt = saved_by(pupil, lambda: click(pupil, "Save my attempt"), tmp_path)
    texts = [each.read_text(encoding="utf-8") for each in (homework, attempt)]
    assert not any(tmp_path.name in text for text in texts)
    # A copy of a copy differs only in the link that it opens on.
    assert len({text.rpartition('"link":')[0] for text in texts}) == 1

    large, notepad = tmp_path / "large.html", tmp_path / "notepad.txt"
    large.write_text(texts[1] * 8, encoding="utf-8")
    notepad.write_text(f"{LINK}#by=Ann", encoding="utf-16")
    teacher.goto(f"{given.as_uri()}#rings=9")
    click(teacher, "Teach with it")
    teacher.click("#mark-homework")
    teacher.set_input_files("#homework-files", [attempt, homework, large, notepad])
    says(teacher, "#homework-status", "Added: 4.")
    teacher.evaluate(GIVE, ["paste", f"Hello,\n{LINK}&helped=1#by=Bo.\nBye"])
    teacher.evaluate(GIVE, ["drop", "<script>throw 1</script>", "script.html"])
    says(teacher, "#homework-summary", "Solved: 3 of 3. In the fewest moves: 2.")
    rows = teacher.locator("#homework tbody tr")
    expect(rows).to_have_count(6)
    click(teacher, "Moves / shortest")
    click(teacher, "Moves / shortest")
    table = rows.all_inner_texts()
    assert " ".join(table[0].split()) == f"{NAME} 3 rings off Solved 7 / 5 {REPLY}"
    assert ["Had help" in row for row in table[:3]] == [False, False, True]
    assert "over 5 MB" in table[4]
    saved = saved_by(teacher, lambda: click(teacher, "Save as CSV"), tmp_path)
    first = next(csv.DictReader(saved.read_text(encoding="utf-8-sig").splitlines()))
    assert (first["name"], first["reply"]) == (NAME, f"'{REPLY}")

    click(teacher, NAME)
    until(teacher, "s.mode === 'replay' && s.total === '7'")
    teacher.reload()
    says(teacher, "#note", REPLY)
    teacher.go_back()
    expect(teacher.locator("#homework .opened button")).to_be_focused()
    teacher.reload()
    expect(rows).to_have_text(table, use_inner_text=True)
    click(teacher, "Clear")
    teacher.go_forward()
    until(teacher, "s.mode === 'replay'")
    teacher.wait_for_function("() => history.state.pile.entries.length === 0")
