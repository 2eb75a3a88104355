// The cursor frames the cell that is pointed at, and tells what the tool would do there.

import { requestFor } from "./asker.js";
import { areSameRows, canPaint, isOneOf, paint, textAt, tilesOf } from "./brushes.js";
import { describeEdit } from "./preview.js";
import { byId, element, setText } from "./stage/dom.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {Point} from "./stage/model.js" */
/** @import {Cell, Preview, Reply} from "./types.js" */

export class Cursor {
  /** @type {Cell | null} */
  cell = null;
  /** Where the keyboard takes it up again. */
  #last = { x: 0, y: 1 };
  #resting = 0;

  /**
   * @param {Session} session
   * @param {Picture} picture
   */
  constructor(session, picture) {
    this.session = session;
    this.picture = picture;
    session.on("draft", () => this.#restart());
    session.on("answer", () => this.#restart());
    picture.addEventListener("frame", () => this.#place());
  }

  /** @param {Cell | null} cell */
  pointAt(cell) {
    if (cell?.x === this.cell?.x && cell?.y === this.cell?.y) return;
    this.cell = cell;
    this.#last = cell ?? this.#last;
    this.#restart();
  }

  /** @param {Point} direction on the screen, in cells */
  step(direction) {
    const { picture } = this;
    const { columns, rows } = picture.extent;
    const within = (/** @type {number} */ index, /** @type {number} */ count) => Math.max(Math.min(index, count - 1), 0);
    const cell = picture.cell(within(this.#last.x + direction.x, columns), within(this.#last.y - direction.y, rows));
    this.pointAt(cell);
    if (cell) picture.stage.reveal(picture.middleOf(cell));
  }

  #restart() {
    const { session, picture } = this;
    this.cell &&= picture.cell(this.cell.x, this.cell.y); // The picture may have shrunk.
    session.asker.withdraw("preview");
    clearTimeout(this.#resting);
    byId("tip").replaceChildren();
    byId("cursor").dataset.tool = picture.isHeld ? session.tool : "";
    setText("place", this.cell ? picture.placeOf(this.cell) : "");
    this.#place();
    const rest = 60; // milliseconds, so that a pointer that only passes asks nothing
    if (this.cell && !picture.isHeld) this.#resting = setTimeout(() => this.#preview(), rest);
  }

  async #preview() {
    const { session, cell } = this;
    const { sheet, draft, tool, view } = session;
    if (!cell || !sheet || !view || session.isWaiting || !canPaint(sheet, draft.rules, tool)) return;
    const rows = paint(sheet, tool, [cell]);
    const { start, goal } = tilesOf(sheet);
    if (tool === "brick" && isOneOf(start + goal, textAt(sheet, cell))) return this.#say("A brick cannot go on the start or a goal", "Move the start or the goal first.");
    if (areSameRows(rows, sheet.rows)) return;
    byId("cursor").dataset.tool = tool;
    /** @type {Reply<Preview> | null} */
    const reply = await session.asker.ask("preview", requestFor({ ...draft, rows }, "preview", { route: view.outcome?.route }));
    if (!reply || reply.edit?.is_rejected) return;
    const [effect, detail] = describeEdit(tool, view, reply);
    this.#say(effect, detail);
  }

  /**
   * @param {string} effect
   * @param {string} detail
   */
  #say(effect, detail) {
    byId("tip").replaceChildren(element("strong", {}, effect), element("span", {}, detail));
    this.#place();
  }

  #place() {
    const [frame, tip] = [byId("cursor"), byId("tip")];
    frame.hidden = !this.cell;
    if (!this.cell) return;
    this.picture.cover(frame, this.picture.boxOf(this.cell));
    if (!tip.hasChildNodes()) return;
    const gap = 10;
    const middle = frame.offsetLeft + frame.offsetWidth / 2;
    const left = Math.max(Math.min(middle - tip.offsetWidth / 2, byId("stage").clientWidth - tip.offsetWidth - gap), gap);
    const above = frame.offsetTop - tip.offsetHeight - gap;
    const below = Math.min(frame.offsetTop + frame.offsetHeight + gap, byId("stage").clientHeight - tip.offsetHeight);
    tip.classList.toggle("below", above < 0);
    tip.style.setProperty("--point", `${middle - left}px`);
    Object.assign(tip.style, { left: `${left}px`, top: `${above < 0 ? below : above}px` });
  }
}
