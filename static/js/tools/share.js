// The Share dialog: a link, its QR code, a snippet to embed, and things to take away.

import { locale, t } from "../io/i18n.js";
import { linkQuery } from "../io/link.js";
import { ask } from "../io/server.js";
import { leaveWalk } from "../model/hand.js";
import { viewOf } from "../ui/appearance.js";
import { byId, fieldById, onClick, openDialog, setText, show } from "../ui/dom.js";

/** @import { App } from "../ui/app.js" */

let openings = 0;

for (const name of ["link", "snippet"]) {
  onClick(`copy-${name}`, async () => {
    const field = fieldById(`share-${name}`);
    field.select();
    // Over plain http, which is how a class arrives, there is no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    setText(
      byId("share-status"),
      copied ? t("Copied.") : t("It is selected: copy it with Ctrl+C."),
    );
  });
}

/** @param {string} link */
function showLink(link) {
  fieldById("share-link").value = link;
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: `${link}&embed=1`, title: document.title, width: 720, height: 480 });
  fieldById("share-snippet").value = frame.outerHTML;
}

/** @param {App} app */
export async function run({ store }) {
  const opening = ++openings;
  const query = linkQuery({ ...store.state, view: viewOf(store.state) });
  showLink(new URL(`?${query}`, location.href).href);
  // Paper and the offline file are for the chosen puzzle, wherever one's own moves have led.
  const inThisLanguage = linkQuery({
    ...store.state,
    ...leaveWalk(store.state),
    lang: locale.replace("-", "_"),
  });
  for (const page of ["worksheet", "offline"]) {
    byId(`share-${page}`).setAttribute("href", `${page}?${inThisLanguage}`);
  }
  for (const id of ["share-qr", "share-loopback"]) show(byId(id), false);
  setText(byId("share-status"), "");
  openDialog("share");

  const answer = await ask("api/share", new URLSearchParams({ query: `${query}` })).catch(
    (error) => error,
  );
  if (opening !== openings) return;
  if (answer instanceof Error) return setText(byId("share-status"), answer.message);
  showLink(answer.link);
  byId("share-qr").setAttribute("src", answer.qr);
  show(byId("share-qr"), true);
  show(byId("share-loopback"), answer.loopback);
}
