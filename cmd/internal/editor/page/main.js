// This puts the editor together. session.js holds its state, and each other module has one part of the page.

import { Asker } from "./asker.js";
import { DraftList } from "./drafts.js";
import { Drawing } from "./drawing.js";
import { ExportDialog } from "./exports.js";
import { startFields } from "./fields.js";
import { startGraphPanel } from "./graph.js";
import { Keeper } from "./keeper.js";
import { LargestOffer } from "./largest.js";
import { startLegend } from "./legend.js";
import { openLink, startSharing } from "./links.js";
import { clearNews } from "./messages.js";
import { startOpening } from "./opening.js";
import { Picture } from "./picture.js";
import { PlayPanel } from "./play.js";
import { ReachPanel } from "./reach.js";
import { RepairPanel } from "./repair.js";
import { SavedFile } from "./saving.js";
import { SearchBar } from "./search.js";
import { Session } from "./session.js";
import { startSettings } from "./settings.js";
import { browserShelf, serverShelf } from "./shelves.js";
import { startText } from "./text.js";
import { startToolbar } from "./toolbar.js";
import { serverTransport, WorkerTransport } from "./transports.js";
import { startVerdict } from "./verdict.js";
import { WhatIfPanel } from "./whatif.js";
import { Workspace } from "./workspace.js";
/** @import {Setup} from "./types.js" */

/** @type {Setup} */
const setup = await (await fetch("setup.json")).json();
const session = new Session(new Workspace(setup.examples), new Asker(setup.has_server ? serverTransport : new WorkerTransport()));

const picture = new Picture(session); // It listens first, since the panels ask it what is shown.
const reach = new ReachPanel(session, picture);
const play = new PlayPanel(session, picture);
const whatIf = new WhatIfPanel(session, picture);
new Drawing(session, picture, {
  inspect: (place) => reach.inspect(place),
  play: (place) => play.goTo(place),
  block: (target) => whatIf.block(target),
  via: (target) => whatIf.addWaypoint(target),
});
new LargestOffer(session);
new RepairPanel(session, picture);
new SearchBar(session, picture);
new ExportDialog(session, setup.has_server);
startVerdict(session);
startLegend(session);
startGraphPanel(session, picture);
startSettings(session);
startFields(session);
startText(session);
startToolbar(session);
startOpening(session, setup.examples);
startSharing(session, setup.has_server);

for (const act of ["pointerdown", "keydown", "popstate"]) addEventListener(act, clearNews, { capture: true });

const file = setup.file ? new SavedFile(session, setup) : null;
const keeper = new Keeper(session, setup.has_server ? serverShelf : browserShelf);
const drafts = new DraftList(keeper);
if (file) {
  keeper.isSaved = (draft) => file.holdsAllOf(draft);
  file.onSave = () => keeper.notice();
}
await file?.open();
if (!openLink(session) && session.opened === 0) session.resume();
if (!session.workspace.isReloaded) drafts.offer();

// A page may be ended without a word, so the drafts are stored at every pause, and whenever it is hidden.
let pause = 0;
session.on("answer", () => {
  clearTimeout(pause);
  pause = setTimeout(() => session.store(), 1000);
});
document.addEventListener("visibilitychange", () => {
  session.store();
  keeper.flush();
});
addEventListener("beforeunload", (event) => {
  const isStored = session.store();
  const isKept = keeper.flush();
  if (!isStored || !isKept || file?.hasChanges) event.preventDefault();
});
