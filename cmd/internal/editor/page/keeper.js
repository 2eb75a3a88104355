// The keeper puts every puzzle that was changed and not saved on a shelf, so that it outlasts the tab and the program.
// Every later release must read what is there: JSON with the time and the draft.

import { announce } from "./messages.js";
import { newDraft, newId, recall, remember } from "./workspace.js";
/** @import {Session} from "./session.js" */
/** @import {Shelf} from "./shelves.js" */
/** @import {Draft} from "./types.js" */

/** @typedef {{name: string, time: number, draft: Draft}} Kept */

/** Two tabs must not write over each other's drafts. A tab that is duplicated gets the storage of one that is still open. */
function idOfTab() {
  const before = recall("tab");
  const id = before && !before.isOpen ? before.id : newId();
  remember("tab", { id, isOpen: true });
  addEventListener("pagehide", () => remember("tab", { id, isOpen: false }));
  addEventListener("pageshow", () => remember("tab", { id, isOpen: true }));
  return id;
}

export class Keeper {
  /** Is called when the shelf has changed. */
  onChange = () => {};
  /** @type {(draft: Draft) => boolean} Tells whether a file has all of a draft. */
  isSaved = () => false;

  #tab = idOfTab();
  /** @type {Map<string, Kept>} The drafts that the shelf has yet to hear of, by their names there. */
  #waiting = new Map();
  /** @type {Set<string>} The names of this tab's drafts that are on the shelf. */
  #kept = new Set();
  #pause = 0;
  #writing = Promise.resolve();
  #hasFailed = false;

  /**
   * @param {Session} session
   * @param {Shelf} shelf
   */
  constructor(session, shelf) {
    this.session = session;
    this.shelf = shelf;
    session.on("draft", () => this.notice());
    session.on("text", () => this.notice());
  }

  /** @param {Draft} draft */
  #nameOf(draft) {
    return `draft-${this.#tab}-${draft.id}.json`;
  }

  /** Looks at the draft that is shown, and writes at the next pause. */
  notice() {
    const pause = 300; // milliseconds
    const { draft } = this.session;
    const name = this.#nameOf(draft);
    this.#waiting.set(name, { name, time: Date.now(), draft }); // Drafts that are written together must keep their order.
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#writeInTurn(), pause);
  }

  #writeInTurn() {
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  /** @param {Draft} draft */
  #isWorthKeeping(draft) {
    return draft.isChanged && !this.isSaved(draft);
  }

  async #write() {
    const problems = await Promise.all([...this.#waiting.values()].map((kept) => this.#writeOne(kept)));
    const problem = problems.find(Boolean);
    if (problem && !this.#hasFailed) announce(`Your draft is not kept, so export or copy it before you close this page. The cause: ${problem}.`);
    this.#hasFailed = Boolean(problem);
    this.onChange();
  }

  /** @param {Kept} kept */
  async #writeOne(kept) {
    const { name, time, draft } = kept;
    let problem = "";
    if (this.#isWorthKeeping(draft)) {
      this.#kept.add(name);
      problem = await this.shelf.keep(name, JSON.stringify({ time, draft }));
    } else if (this.#kept.delete(name)) {
      await this.shelf.remove(name);
    }
    if (!problem && this.#waiting.get(name) === kept) this.#waiting.delete(name);
    return problem;
  }

  /** Writes at once, since the page may be about to close. It reports whether nothing can be lost. */
  flush() {
    const drafts = [...this.#waiting.values()].map(({ draft }) => draft).filter((draft) => this.#isWorthKeeping(draft));
    const isSafe = drafts.length === 0 || (!this.#hasFailed && this.shelf.keepsAtOnce(JSON.stringify(drafts)));
    this.#write();
    return isSafe;
  }

  /**
   * Returns what is on the shelf and is not open in this tab, the newest first.
   * @returns {Promise<Kept[]>}
   */
  async others() {
    const { histories, examples } = this.session.workspace;
    const entries = Object.entries(/** @type {Record<string, Partial<Kept> | null>} */ (await this.shelf.list()));
    const open = Object.values(histories).map(({ draft }) => this.#nameOf(draft));
    return entries.flatMap(([name, entry]) => {
      const draft = entry?.draft;
      const isKnown = draft && examples.some((example) => example.puzzle === draft.puzzle);
      return isKnown && !open.includes(name) ? [{ name, time: entry.time ?? 0, draft: newDraft(draft) }] : [];
    }).sort((a, b) => b.time - a.time);
  }

  /**
   * Opens a draft as one of this tab's own. Its name differs from its file's, so that Save asks before it overwrites that.
   * @param {Kept} kept
   */
  async restore({ name, draft }) {
    this.session.open({ ...draft, id: newId(), isChanged: true, name: draft.name.replace(/^(.+?)( \(draft\))?(\.[^.]*)?$/, "$1 (draft)$3") });
    await this.#writeInTurn();
    if (!this.#hasFailed) await this.discard(name);
  }

  /** @param {string} name */
  async discard(name) {
    const problem = await this.shelf.remove(name);
    if (problem) announce(`The draft could not be deleted: ${problem}.`);
    this.onChange();
  }
}
