// This shows the smallest repair of a world without a path, and applies it.

import { requestFor } from "./asker.js";
import { tilesOf, withCells } from "./brushes.js";
import { explain } from "./messages.js";
import { byId, count, setText } from "./stage/dom.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {Repair, Reply} from "./types.js" */

export class RepairPanel {
  /**
   * @param {Session} session
   * @param {Picture} picture
   */
  constructor(session, picture) {
    this.session = session;
    this.picture = picture;
    byId("repair-button").onclick = () => (picture.proposed.length > 0 ? this.#apply() : this.#find());
    session.on("draft", () => this.#forget());
    session.on("answer", () => {
      const { view, draft } = session;
      // A repair counts on every move, and knows no waypoints.
      const isAnyOff = draft.without.some((move) => view?.stats?.kinds[move] !== undefined);
      const isAnyBlocked = view && view.changes.avoid.length + view.changes.avoid_edge.length > 0;
      byId("repair").hidden = draft.puzzle !== "mario" || view?.outcome?.reachable !== false || isAnyOff || isAnyBlocked || view.outcome.through !== "";
    });
  }

  #forget() {
    this.session.asker.withdraw("repair");
    this.#show([], "");
  }

  /**
   * @param {Picture["proposed"]} edits
   * @param {string} text
   */
  #show(edits, text) {
    if (edits.length + this.picture.proposed.length > 0) this.picture.stage.redraw();
    this.picture.proposed = edits;
    setText("repair-text", text);
    setText("repair-button", edits.length > 0 ? "Apply the repair" : "Show the smallest repair");
  }

  async #find() {
    const { session, picture } = this;
    this.#show([], "Searching…");
    /** @type {Reply<Repair> | null} */
    const reply = await session.asker.ask("repair", requestFor(session.draft, "repair"));
    if (!reply) return;
    const { edits, fewest } = reply.answers?.[0] ?? {};
    if (!edits) return this.#show([], reply.failure ? explain(reply.failure) : "Adding or removing bricks cannot make a path. Move the start or the goal.");
    const proposed = edits.map(({ field, set }) => {
      const [x, y] = field.split(",").map((number) => Number(number) - 1);
      return { x, y, isAdded: set === "brick" };
    });
    const list = edits.map(({ field, set }) => `${set === "brick" ? "add" : "remove"} ${field}`).join("; ");
    this.#show(proposed, `${count(edits.length, "edit")}, ${fewest ? "the fewest possible" : "though fewer may be enough"}: ${list}.`);
    picture.stage.reveal(picture.middleOf(proposed[0]));
  }

  #apply() {
    const { session, picture } = this;
    let { sheet } = session;
    if (!sheet) return;
    const { brick, empty } = tilesOf(sheet);
    for (const edit of picture.proposed) sheet = { ...sheet, rows: withCells(sheet, [edit], edit.isAdded ? brick[0] : empty) };
    session.setRows(sheet.rows);
    picture.stage.canvas.focus(); // The button is about to go.
  }
}
