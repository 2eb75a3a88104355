// The session is the page's state. The other modules change it, and listen to it:
//
//   "draft"     the puzzle or the tool has changed
//   "text"      Go has written an edit of the cells into the draft's text
//   "question"  a question is on its way
//   "answer"    the answer has come, or takes so long that the one before must go

import { requestFor } from "./asker.js";
import { areSameRows } from "./brushes.js";
import { announce } from "./messages.js";
import { recall, remember } from "./workspace.js";
/** @import {Asker} from "./asker.js" */
/** @import {Model} from "./stage/model.js" */
/** @import {Draft, Message, Reply, Request, Sheet, View, Walk} from "./types.js" */
/** @import {Workspace} from "./workspace.js" */

/** An answer that takes fewer milliseconds replaces the one before without a flicker. */
const blink = 150;

export class Session extends EventTarget {
  /** @type {string} */
  tool = recall("session")?.tool ?? "brick";
  /** @type {Record<string, string[]>} */
  #trails = recall("session")?.trails ?? {};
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
  /** @type {Message | null} */
  error = null;
  /** @type {Message[]} */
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

  /** The places of a play by hand. Each kind of puzzle keeps its own. */
  get trail() {
    return this.#trails[this.workspace.puzzle] ?? [];
  }

  set trail(places) {
    this.#trails[this.workspace.puzzle] = places;
  }

  get isPlaying() {
    return this.tool === "play";
  }

  /**
   * @param {"draft" | "text" | "question" | "answer"} event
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
    this.trail = [];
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
    Object.assign(this, { algorithm: "", selected: "", view: null, walk: null, model: null, error: null, notes: [] });
    this.#changed("");
    this.dispatchEvent(new Event("answer"));
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {string} gesture Changes in a row by one gesture, such as a stroke, are one step to undo.
   * @param {Sheet | null} sheet
   */
  change(changes, gesture = "", sheet = "text" in changes || "number" in changes ? null : this.sheet) {
    const isOnlyALook = Object.keys(changes).every((key) => key === "shade");
    const draft = { ...this.draft, ...changes, isChanged: this.draft.isChanged || !isOnlyALook };
    if ("text" in changes) delete draft.rows;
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
    if (!sheet || areSameRows(rows, sheet.rows)) return;
    this.change({ rows }, gesture, { ...sheet, rows });
  }

  /** Returns the draft when its text has all edits of the cells. If Go cannot be reached, it keeps its rows. */
  async writtenDraft() {
    const { draft } = this;
    if (draft.rows) this.#takeEdit(draft, await this.asker.transport.send(requestFor(draft, "write"), new AbortController().signal));
    return draft;
  }

  /**
   * Takes back a gesture as if it had never been, if it has changed anything.
   * @param {string} gesture
   */
  cancel(gesture) {
    if (gesture !== this.#gesture) return;
    this.workspace.forgetLastStep();
    this.#changed("");
  }

  /**
   * Changes what is shown of the puzzle. A search, another route and a selection each take the others' place.
   * @param {{algorithm?: string, rank?: number, selected?: string}} look
   */
  lookAt({ algorithm = "", rank = 1, selected = "" }) {
    this.algorithm = algorithm;
    this.rank = rank;
    this.selected = selected;
    this.refresh();
  }

  undo() {
    this.#travel(() => this.workspace.undo());
  }

  redo() {
    this.#travel(() => this.workspace.redo());
  }

  /**
   * The history can lead to another puzzle, to which no search or selection must carry over.
   * @param {() => void} step
   */
  #travel(step) {
    const { id } = this.draft;
    step();
    if (this.draft.id === id) this.#changed("");
    else this.show(this.draft.puzzle);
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
      ? requestFor(draft, "walk", { route: this.trail, ...step })
      : requestFor(draft, "view", { algorithm: this.algorithm, rank: this.rank, inspect: this.selected });
    this.isWaiting = true;
    this.dispatchEvent(new Event("question"));
    this.#blinking ||= setTimeout(() => this.#take({}, isPlaying), blink);
    /** @type {Reply<View & Walk & Model> | null} */
    const reply = await this.asker.ask("view", request);
    if (!reply) return;
    this.#takeEdit(draft, reply);
    if (draft.rows) this.writtenDraft(); // The graph took too long, but writing the text does not.
    clearTimeout(this.#blinking);
    this.#blinking = 0;
    this.isWaiting = false;
    const sheet = reply.answers?.[0].sheet;
    if (sheet !== undefined) this.#sheets.set(draft, sheet);
    this.#take(reply, isPlaying);
  }

  /**
   * Replaces a draft's rows by the text that Go has made of them.
   * @param {Draft} draft
   * @param {Reply} reply
   */
  #takeEdit(draft, { edit }) {
    if (!edit || !draft.rows) return;
    draft.text = edit.text;
    delete draft.rows;
    if (edit.is_plain) announce("The text has been rewritten as plain rows. Undo brings back your layout.");
    if (edit.is_rejected) {
      this.#sheets.delete(draft);
      announce("That edit would change how the text is read. Make it in the Text panel instead.");
    }
    this.dispatchEvent(new Event("text"));
  }

  /**
   * @param {Reply<View & Walk & Model>} reply
   * @param {boolean} isWalk
   */
  #take({ answers, failure, notes = [] }, isWalk) {
    const [answer = null, model = null] = answers ?? [];
    this.model = model;
    this.view = isWalk ? null : answer;
    this.walk = isWalk ? answer : null;
    this.trail = this.walk?.route ?? this.trail;
    this.rank = this.view?.outcome?.rank ?? this.rank;
    this.error = failure ?? this.view?.problem ?? null;
    this.notes = notes;
    this.dispatchEvent(new Event("answer"));
  }

  /** Reports whether there was room for the drafts. */
  store() {
    remember("session", { tool: this.tool, trails: this.#trails });
    return this.workspace.store();
  }
}
