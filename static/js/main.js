// Puts the page together.

import { pageData } from "./io/i18n.js";
import { keepLink } from "./io/link.js";
import { createApp } from "./ui/app.js";
import { mountAppearance } from "./ui/appearance.js";
import { mountCaption } from "./ui/caption.js";
import { mountChooser } from "./ui/chooser.js";
import { mountKeys } from "./ui/keys.js";
import { mountNotice } from "./ui/notice.js";
import { mountScripting } from "./ui/scripting.js";
import { mountStage } from "./ui/stage.js";
import { mountTimeline } from "./ui/timeline.js";
import { mountTransport } from "./ui/transport.js";

const app = createApp(pageData("boot"));
mountNotice();
mountAppearance(app);
mountChooser(app);
mountStage(app, () => 0);
mountCaption(app);
mountTimeline(app);
mountTransport(app);
mountKeys(app);
mountScripting(app);
keepLink(app.store, app.embedded);
app.store.render();
