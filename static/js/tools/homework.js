// The Mark homework dialog: it takes the pupils' files and links, and shows them as one table.

import { describeSaving } from "../export/files.js";
import { t, translator } from "../io/i18n.js";
import { entriesOfFile, LARGEST_FILE, linksIn } from "../session/homework/finding.js";
import { addToPile, clearPile, MOST_ENTRIES, newAmong } from "../session/homework/pile.js";
import { spreadsheetOf } from "../session/homework/spreadsheet.js";
import { showBuiltWhile } from "../shell/dialogs.js";
import { button, download, element, PRIVATE_FIELD, setText, show } from "../shell/dom.js";
import { createTable } from "./homework-table.js";

/** @import { Entry } from "../session/homework/finding.js" */
/** @import { Page } from "../shell/shell.js" */

const CSV_NAME = "homework.csv";
/** Each is nearly a megabyte, so a whole school's are not held in memory together. */
const FILES_AT_ONCE = 10;

/** A file is only ever read as text. @param {File} file @returns {Promise<Entry[]>} */
function readFile(file) {
  return new Promise((resolve) => {
    if (file.size > LARGEST_FILE) return resolve([{ file: file.name, problem: "large" }]);
    // Unlike file.text(), a reader also takes the UTF-16 that Windows saves.
    const reader = new FileReader();
    reader.onload = () => resolve(entriesOfFile(file.name, `${reader.result}`));
    reader.onerror = () => resolve([{ file: file.name, problem: "unreadable" }]);
    reader.readAsText(file);
  });
}

/**
 * The ways in: files that are dropped or chosen, and text that is pasted.
 * @param {Page} page
 * @param {HTMLDialogElement} dialog
 * @param {(text: string) => void} say
 */
function createInbox({ session }, dialog, say) {
  const sayTooMany = () =>
    say(t("The table takes up to %(most)s attempts, so none was added.", { most: MOST_ENTRIES }));

  /** @param {Entry[]} given */
  function add(given) {
    const { entries } = session.state.pile;
    const fresh = given.length > MOST_ENTRIES ? given : newAmong(entries, given);
    if (entries.length + fresh.length > MOST_ENTRIES) return sayTooMany();
    session.dispatch(addToPile, fresh);
    const counts = { added: fresh.length, known: given.length - fresh.length };
    say(
      counts.known
        ? t("Added: %(added)s. In the table already: %(known)s.", counts)
        : t("Added: %(added)s.", counts),
    );
  }

  /** @param {File[]} files */
  async function takeFiles(files) {
    if (files.length > MOST_ENTRIES) return sayTooMany();
    const found = [];
    for (let first = 0; first < files.length; first += FILES_AT_ONCE) {
      say(t("Reading file %(number)s of %(count)s…", { number: first + 1, count: files.length }));
      found.push(...(await Promise.all(files.slice(first, first + FILES_AT_ONCE).map(readFile))));
    }
    add(found.flat());
  }

  /** @param {string[]} texts the same text in several forms, of which the first with links counts */
  function takeText(...texts) {
    if (texts[0].length > LARGEST_FILE) return say(t("That text is over 5 MB."));
    const links = texts.map(linksIn).find((found) => found.length);
    if (!links) return say(t("That text has no link to an attempt."));
    field.value = "";
    add(links.map((link) => ({ file: "", link })));
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    if (!dialog.open || !data) return;
    event.preventDefault();
    if (data.files.length) takeFiles(Array.from(data.files));
    else takeText(data.getData("text/plain"), data.getData("text/html").slice(0, LARGEST_FILE));
  }
  // These are heard on the whole page, since a file that missed the dialog would replace it.
  addEventListener("dragover", (event) => dialog.open && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));

  const prompt = t("Drop the pupils’ files here, or paste a mail or a chat with their links.");
  const field = element("textarea", {
    id: "homework-links",
    "aria-label": prompt,
    placeholder: prompt,
    ...PRIVATE_FIELD,
  });
  const takeField = () => field.value && takeText(field.value);
  field.addEventListener("change", takeField);
  // A phone's keyboard pastes as if it typed, but whole links at once.
  field.addEventListener("input", (event) => {
    if (/=.*=/.test(/** @type {InputEvent} */ (event).data ?? "")) takeField();
  });
  const files = element("input", { id: "homework-files", type: "file", multiple: "", hidden: "" });
  files.addEventListener("change", () => {
    if (files.files?.length) takeFiles(Array.from(files.files));
    files.value = "";
  });
  const choose = button(t("Choose files"), () => files.click(), { class: "strong" });
  return { choose, root: element("div", { class: "inbox" }, field, choose, files) };
}

/** @param {Page} page @param {HTMLDialogElement} dialog */
function build(page, dialog) {
  const { session } = page;
  const status = element("p", { id: "homework-status", role: "status" });
  const inbox = createInbox(page, dialog, (text) => setText(status, text));
  const table = createTable(session);
  function save() {
    download(new Blob([spreadsheetOf(translator, table.rows())], { type: "text/csv" }), CSV_NAME);
    setText(status, describeSaving(CSV_NAME));
  }
  function clear() {
    session.dispatch(clearPile);
    setText(status, "");
    inbox.choose.focus();
  }
  const tools = element(
    "div",
    { class: "row" },
    table.summary,
    button(t("Save as CSV"), save, { class: "saves" }),
    button(t("Clear"), clear),
  );
  const promise = t("They are read on this device, and kept only in this tab.");
  const empty = element("p", { class: "small-print" }, promise);
  dialog.append(inbox.root, status, empty, tools, table.root);

  function update() {
    const isEmpty = session.state.pile.entries.length === 0;
    show(empty, isEmpty);
    for (const each of [tools, table.root]) show(each, !isEmpty);
    table.update();
  }
  session.on("changed", (before) => before.pile !== session.state.pile && update());
  update();
  return () => {
    setText(status, "");
    (table.opened() ?? inbox.choose).focus();
  };
}

/** @param {Page} page */
export const mountHomework = (page) => showBuiltWhile(page, "homework", build);
