// The session is the page's state. The other modules change it, and listen to it:
//
//   "draft"   the puzzle or the tool has changed, and a question about it is on its way
//   "answer"  the answer has come, or takes so long that the one before must go

import { requestFor } from "./asker.js";
import { announce } from "./messages.js";
import { writeRows } from "./sheet.js";
import { recall, remember } from "./workspace.js";
/** @import {Asker} from "./asker.js" */
/** @import {Model} from "./stage/model.js" */
/** @import {Draft, Reply, Request, Sheet, View, Walk} from "./types.js" */
/** @import {Workspace} from "./workspace.js" */

/** An answer that takes fewer milliseconds replaces the one before without a flicker. */
const blink = 150;

export class Session extends EventTarget {
  /** @type {string} */
  tool = recall("session")?.tool ?? "brick";
  /** @type {string[]} The places of a play by hand. */
  trail = recall("session")?.trail ?? [];
  /** The search that is shown, if any, the rank of the route, and the name of the selected vertex. */
  algorithm = "";
  rank = 1;
  selected = "";

  /** @type {View | null} */
  view = null;
  /** @type {Walk | null} It takes the view's place while the tool is "play". */
  walk = null;
  /** @type {Model | null} */
  model = null;
  error = "";
  /** @type {string[]} */
  notes = [];
  isWaiting = true;
  /** Counts the puzzles that were opened, for those who must tell that from an edit. */
  opened = 0;

  /** @type {WeakMap<Draft, Sheet | null>} */
  #sheets = new WeakMap();
  #blinking = 0;
  #gesture = "";

  /**
   * @param {Workspace} workspace
   * @param {Asker} asker
   */
  constructor(workspace, asker) {
    super();
    this.workspace = workspace;
    this.asker = asker;
  }

  get draft() {
    return this.workspace.history.draft;
  }

  /** It is null until Go has read a text that was typed. */
  get sheet() {
    return this.#sheets.get(this.draft) ?? null;
  }

  get isPlaying() {
    return this.tool === "play";
  }

  /**
   * @param {"draft" | "answer"} event
   * @param {() => void} listener
   */
  on(event, listener) {
    this.addEventListener(event, listener);
  }

  /**
   * Replaces the puzzle of a kind, and goes to that kind. Undo brings back the one before.
   * @param {Draft} draft
   */
  open(draft) {
    this.workspace.put(draft, false);
    this.show(draft.puzzle);
  }

  /** Goes on from where the page was before a reload. */
  resume() {
    this.#changed("");
  }

  /** @param {string} puzzle */
  show(puzzle) {
    this.workspace.puzzle = puzzle;
    this.opened++;
    Object.assign(this, { trail: [], algorithm: "", selected: "", view: null, walk: null, model: null, error: "", notes: [] });
    this.#changed("");
    this.dispatchEvent(new Event("answer"));
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {string} gesture Changes in a row by one gesture, such as a stroke, are one step to undo.
   * @param {Sheet | null} sheet
   */
  change(changes, gesture = "", sheet = "text" in changes || "number" in changes ? null : this.sheet) {
    const draft = { ...this.draft, ...changes };
    this.#sheets.set(draft, sheet);
    this.workspace.put(draft, gesture !== "" && gesture === this.#gesture);
    this.#changed(gesture);
  }

  /**
   * Changes the cells, unless they are the same.
   * @param {string[][]} rows
   * @param {string} gesture
   */
  setRows(rows, gesture = "") {
    const { sheet } = this;
    if (!sheet || JSON.stringify(rows) === JSON.stringify(sheet.rows)) return;
    const written = writeRows(this.draft.text, sheet, rows);
    if (!written) return announce("This text holds several puzzles, and the edit has no clear place in it. Edit the text instead.");
    if (written.isPlain) announce("The text is now in its plain form. Undo brings back the old one.");
    this.change({ text: written.text }, gesture, { ...sheet, rows, judge: sheet.judge && !written.isPlain });
  }

  /**
   * Takes back a gesture as if it had never been, if it has changed anything.
   * @param {string} gesture
   */
  cancel(gesture) {
    if (gesture !== this.#gesture) return;
    this.workspace.undo();
    this.workspace.history.future = [];
    this.#changed("");
  }

  undo() {
    this.workspace.undo();
    this.#changed("");
  }

  redo() {
    this.workspace.redo();
    this.#changed("");
  }

  /** @param {string} tool */
  chooseTool(tool) {
    const needsAnswer = (tool === "play") !== this.isPlaying || this.selected !== "";
    this.tool = tool;
    this.selected = "";
    this.dispatchEvent(new Event("draft"));
    if (needsAnswer) this.refresh();
  }

  /** @param {string} gesture */
  #changed(gesture) {
    this.#gesture = gesture;
    this.rank = 1;
    this.refresh();
    this.dispatchEvent(new Event("draft"));
  }

  /**
   * Asks for all that the page shows.
   * @param {Request} step in a play by hand
   */
  async refresh(step = {}) {
    const { draft, isPlaying } = this;
    const request = isPlaying
      ? requestFor(draft, "walk", { route: this.trail }, step)
      : requestFor(draft, "view", { algorithm: this.algorithm }, { rank: this.rank, inspect: this.selected });
    this.isWaiting = true;
    this.#blinking ||= setTimeout(() => this.#take({}, isPlaying), blink);
    /** @type {Reply<View & Walk & Model> | null} */
    const reply = await this.asker.ask("view", request);
    if (!reply) return;
    clearTimeout(this.#blinking);
    this.#blinking = 0;
    this.isWaiting = false;
    if (reply.answers) this.#sheets.set(draft, reply.answers[0].sheet);
    this.#take(reply, isPlaying);
  }

  /**
   * @param {Reply<View & Walk & Model>} reply
   * @param {boolean} isWalk
   */
  #take({ answers, error = "", notes = [] }, isWalk) {
    const [answer = null, model = null] = answers ?? [];
    this.model = model;
    this.view = isWalk ? null : answer;
    this.walk = isWalk ? answer : null;
    this.trail = this.walk?.route ?? this.trail;
    this.rank = this.view?.outcome?.rank ?? this.rank;
    this.error = error || (this.view?.problem ?? "");
    this.notes = notes;
    this.dispatchEvent(new Event("answer"));
  }

  /** Reports whether there was room for the drafts. */
  store() {
    remember("session", { tool: this.tool, trail: this.trail });
    return this.workspace.store();
  }
}
