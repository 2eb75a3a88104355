// This opens and saves the FILE that jumpgraph edit was given.

import { announce, sentence } from "./messages.js";
import { draftOfFile, isRuleFile } from "./opening.js";
import { byId, setText } from "./stage/dom.js";
import { callServer } from "./transports.js";
import { recall, remember } from "./workspace.js";
/** @import {Session} from "./session.js" */
/** @import {Setup} from "./types.js" */

/** @typedef {{text: string, version: string, conflict?: boolean, error?: string}} Content */

export class SavedFile {
  /** @type {Content & {puzzle: string} | null} What the file held when this page last read or wrote it. */
  #known = recall("file");

  /**
   * @param {Session} session
   * @param {Setup} setup
   */
  constructor(session, setup) {
    this.session = session;
    this.name = setup.file;
    this.puzzle = setup.puzzle;
    this.part = isRuleFile(this.name) ? /** @type {const} */ ("rules") : /** @type {const} */ ("text");
    byId("save").onclick = () => this.#save(this.#known?.version ?? "");
    session.on("draft", () => this.#show());
  }

  /** After a reload, changes that were not saved stay. */
  async open() {
    /** @type {Content} */
    const content = await callServer("file");
    if (content.error) return announce(sentence(content.error));
    if (this.#known && (this.hasChanges || content.version === this.#known.version)) return;
    await this.#load(content);
  }

  /** @param {Content} content */
  async #load(content) {
    const { session } = this;
    if (content.text.trim() === "") { // A new file begins as an example, of any kind.
      this.#remember({ ...content, puzzle: this.part === "rules" ? "custom" : this.puzzle });
      return session.show(this.#known?.puzzle || session.draft.puzzle);
    }
    const draft = await draftOfFile(session, this.name, content.text, this.#known?.puzzle || this.puzzle);
    this.#remember({ ...content, puzzle: draft.puzzle });
    session.open(draft);
  }

  /** @param {Content & {puzzle: string}} known */
  #remember(known) {
    this.#known = known;
    remember("file", known);
    this.#show();
  }

  get hasChanges() {
    const known = this.#known;
    if (!known) return false;
    const { draft } = this.session.workspace.historyOf(known.puzzle || this.session.draft.puzzle);
    return draft[this.part].replaceAll("\r", "") !== known.text.replaceAll("\r", "");
  }

  #show() {
    const puzzle = this.#known?.puzzle;
    const save = byId("save");
    // Only the kind of puzzle that the file holds can be saved to it.
    save.hidden = puzzle === undefined || (puzzle !== "" && puzzle !== this.session.draft.puzzle);
    save.textContent = `Save ${this.name}`;
    save.classList.toggle("changed", this.hasChanges);
    document.title = `${this.hasChanges ? "• " : ""}${this.name} – jumpgraph`;
  }

  /** @param {string} version that the file must still have */
  async #save(version) {
    const { draft } = this.session;
    /** @type {Content} */
    const content = await callServer("file", { method: "PUT", body: JSON.stringify({ text: draft[this.part], version }) });
    if (content.error) return announce(`Not saved: ${content.error}.`);
    if (content.conflict) return this.#resolve(content);
    this.#remember({ ...content, puzzle: draft.puzzle });
    announce(`Saved ${this.name}.`);
  }

  /** @param {Content} theirs */
  #resolve(theirs) {
    const dialog = /** @type {HTMLDialogElement} */ (byId("conflict"));
    setText("conflict-title", `${this.name} has been ${theirs.version ? "changed" : "removed"} elsewhere`);
    setText("theirs", theirs.text.slice(0, 5000));
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue === "overwrite") this.#save(theirs.version);
      if (dialog.returnValue === "load") this.#load(theirs);
    };
    dialog.showModal();
  }
}
