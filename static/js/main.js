// Starts a session from what the server put in the page, and mounts the shell on it.

import { onSystemChange, systemNow } from "./io/device.js";
import { keepAddress, savedDrafts, savedPile, wasMarking, withSignature } from "./io/history.js";
import { createLoader } from "./io/loader.js";
import { pageData } from "./io/page.js";
import { createStore } from "./io/storage.js";
import { noteSystem } from "./session/actions/looks.js";
import { unchanged } from "./session/activities/behaviour.js";
import { openLink } from "./session/address.js";
import { showPile } from "./session/homework/pile.js";
import { createSession } from "./session/session.js";
import { mountShell } from "./shell/shell.js";

/** @import { Preloaded } from "./io/loader.js" */
/** @import { Installed } from "./session/link.js" */

/** @type {{link: string, pools: Preloaded["pools"], installed: Installed, release: string | null}} */
const { link, pools, installed, release } = pageData("boot");
const offline = release === null;
const loader = createLoader({ pools, tours: pageData("given-tours") }, release);
const session = createSession(offline ? link : withSignature(link), loader, createStore(), {
  site: { installed, offline },
  system: systemNow(),
  drafts: savedDrafts(),
  luck: 1 + Math.floor(Math.random() * 2 ** 30),
  pile: savedPile(),
});
if (offline && location.hash.length > 1) session.dispatch(openLink, location.hash.slice(1));
if (wasMarking()) session.dispatch(showPile);

onSystemChange(() => session.dispatch(noteSystem, systemNow()));
// Any action reads the store again, so one that changes nothing shows what another tab has done.
for (const type of ["storage", "pageshow"])
  addEventListener(type, () => session.dispatch(unchanged));
keepAddress(session);
mountShell(session);
