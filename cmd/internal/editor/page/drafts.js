// This offers the drafts that were kept: in a line when the page opens, and in a list at any time.

import { byId, count, element, setText } from "./stage/dom.js";
/** @import {Keeper, Kept} from "./keeper.js" */

/** @type {Record<string, string>} */
const titles = { mario: "Mario world", river: "River", slide: "Board", custom: "Puzzle with own rules", graph: "Graph" };

export class DraftList {
  #dialog = /** @type {HTMLDialogElement} */ (byId("drafts-dialog"));
  #opened = -1;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
    // Only opening another puzzle leaves a draft behind, so a stroke need not read the shelf.
    keeper.onChange = () => (this.#dialog.open || this.#opened !== keeper.session.opened) && this.#update();
    byId("drafts").onclick = () => this.#open();
    byId("offer-list").onclick = () => this.#open();
    byId("offer-close").onclick = () => (byId("offer").hidden = true);
  }

  /** Is for a page that has just been opened, and not reloaded. */
  async offer() {
    const all = await this.#update();
    if (all.length === 0) return;
    setText("offer-text", `You have ${count(all.length, "unsaved draft")}. The latest: ${titleOf(all[0])}, ${timeOf(all[0])}.`);
    byId("offer-open").onclick = () => this.#restore(all[0]);
    byId("offer").hidden = false;
    const { session } = this.keeper;
    const { opened } = session;
    session.on("draft", () => (byId("offer").hidden ||= session.opened !== opened));
  }

  async #open() {
    byId("offer").hidden = true;
    await this.#update();
    this.#dialog.showModal();
  }

  async #update() {
    this.#opened = this.keeper.session.opened;
    const all = await this.keeper.others();
    byId("drafts").hidden = all.length === 0;
    byId("no-drafts").hidden = all.length > 0;
    byId("draft-list").replaceChildren(...all.map((kept) => this.#newRow(kept)));
    return all;
  }

  /** @param {Kept} kept */
  #restore(kept) {
    byId("offer").hidden = true;
    this.#dialog.close();
    return this.keeper.restore(kept).then(() => this.#update());
  }

  /** @param {Kept} kept */
  #newRow(kept) {
    const [mostLines, longestLine] = [24, 60];
    const { rows, text, rules } = kept.draft;
    const glimpse = (rows?.map((row) => row.join(rows.length > 1 ? "" : " ")).join("\n") || text || rules).split("\n", mostLines).map((line) => line.slice(0, longestLine)).join("\n");
    return element("li", {},
      element("pre", { ariaHidden: "true" }, glimpse),
      element("span", {}, element("b", {}, titleOf(kept)), element("small", {}, timeOf(kept))),
      element("button", { type: "button", className: "plain", value: "open", onclick: () => this.#restore(kept) }, "Open"),
      element("button", { type: "button", value: "delete", onclick: () => this.keeper.discard(kept.name) }, "Delete"));
  }
}

/** @param {Kept} kept */
function titleOf({ draft }) {
  return draft.name || titles[draft.puzzle];
}

/** @param {Kept} kept */
function timeOf({ time }) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
