// Puts the page together.

import { keepLink } from "./io/link.js";
import { pageData } from "./io/page.js";
import { createApp } from "./ui/app.js";
import { mountAppearance } from "./ui/appearance.js";
import { mountCaption } from "./ui/caption.js";
import { mountChooser } from "./ui/chooser.js";
import { mountHandBar } from "./ui/handbar.js";
import { mountKeys } from "./ui/keys.js";
import { mountMenu } from "./ui/menu.js";
import { mountNotice } from "./ui/notice.js";
import { mountPanel } from "./ui/panel.js";
import { mountPresent } from "./ui/present.js";
import { mountScripting } from "./ui/scripting.js";
import { mountStage } from "./ui/stage.js";
import { mountTimeline } from "./ui/timeline.js";
import { mountTransport } from "./ui/transport.js";

const app = createApp(pageData("boot"));
mountNotice();
mountAppearance(app);
mountChooser(app);
mountStage(app, mountPanel(app));
mountHandBar(app);
mountCaption(app);
mountTimeline(app);
mountTransport(app);
mountPresent(app);
mountMenu(app);
mountKeys(app);
mountScripting(app);
if (!app.offline) keepLink(app.store, app.embedded);
app.store.render();
