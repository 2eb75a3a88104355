// The entry is a field over a cell, in which to type its number or its text. The answer follows each key.

import { textAt, withCells } from "./brushes.js";
import { announce } from "./messages.js";
import { inputById } from "./stage/dom.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {Cell} from "./types.js" */

export class Entry {
  /** @type {Cell | null} */
  #cell = null;
  #entries = 0;
  #input = inputById("entry");

  /**
   * @param {Session} session
   * @param {Picture} picture
   */
  constructor(session, picture) {
    this.session = session;
    this.picture = picture;
    picture.addEventListener("frame", () => this.#place());
    this.#input.addEventListener("input", () => this.#write());
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    this.#input.addEventListener("blur", () => this.#close());
  }

  /** @param {Cell} cell */
  open(cell) {
    const { sheet } = this.session;
    const text = sheet && textAt(sheet, cell);
    if (!sheet || !text) return;
    this.#cell = cell;
    this.#entries++;
    Object.assign(this.#input, { hidden: false, value: text, inputMode: sheet.form === "numbers" ? "numeric" : "text", ariaInvalid: "false" });
    this.picture.stage.reveal(this.picture.middleOf(cell));
    this.#place();
    this.#input.focus({ preventScroll: true });
    this.#input.select();
  }

  #place() {
    const { ruler, frame } = this.picture.stage.model;
    if (!this.#cell || !ruler) return;
    const box = this.picture.boxOf(this.#cell);
    if (!ruler.isGrid) box[1] = 2 * ruler.rowNameAt - frame[3]; // A board's number is in the box under its vertex.
    this.picture.cover(this.#input, box);
  }

  /** Returns what is wrong with the text that was typed, or "". */
  #problem() {
    const { sheet, draft } = this.session;
    const text = this.#input.value.trim();
    if (sheet?.form !== "numbers") return /^[^\s,;|"']+$/.test(text) ? "" : "A cell needs some text, without spaces, commas or quotes.";
    if (draft.puzzle === "custom") return /^-?\d{1,18}$/.test(text) ? "" : "A cell must be a whole number.";
    return /^\d{1,18}$/.test(text) ? "" : "A cost must be a whole number, 0 or more.";
  }

  #write() {
    const { sheet } = this.session;
    const text = this.#input.value.trim();
    this.#input.ariaInvalid = String(this.#problem() !== "");
    if (!sheet || !this.#cell || this.#problem()) return;
    this.session.setRows(withCells(sheet, [this.#cell], sheet.form === "numbers" ? String(BigInt(text)) : text), `entry ${this.#entries}`);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const cell = this.#cell;
    const next = event.key === "Tab" && cell && this.picture.cell(cell.x + (event.shiftKey ? -1 : 1), cell.y);
    if (event.key === "Escape") {
      this.session.cancel(`entry ${this.#entries}`);
      this.#cell = null;
    } else if (event.key !== "Enter" && !next) {
      return;
    }
    event.preventDefault();
    this.picture.stage.canvas.focus();
    if (next) this.open(next);
  }

  #close() {
    if (this.#cell && this.#problem()) {
      announce(this.#problem());
      this.session.cancel(`entry ${this.#entries}`);
    }
    this.#cell = null;
    this.#input.hidden = true;
  }
}
