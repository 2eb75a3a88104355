// This opens and saves the FILE that jumpgraph edit was given.

import { puzzleOf } from "./graphfile.js";
import { announce, sentence } from "./messages.js";
import { draftOfFile, isRuleFile } from "./opening.js";
import { byId, setText } from "./stage/dom.js";
import { callServer } from "./transports.js";
import { recall, remember } from "./workspace.js";
/** @import {Session} from "./session.js" */
/** @import {Draft, Setup} from "./types.js" */

/** @typedef {{text: string, version: string, conflict?: boolean, error?: string}} Content */

/**
 * What the file held when this page last read or wrote it, with the kind and the name of that draft.
 * @typedef {Content & {puzzle: string, draftName: string}} Known
 */

export class SavedFile {
  /** @type {Known | null} */
  #known = recall("file");
  /** Is called after a save. */
  onSave = () => {};

  /**
   * @param {Session} session
   * @param {Setup} setup
   */
  constructor(session, setup) {
    this.session = session;
    this.name = setup.file;
    this.puzzle = puzzleOf(setup.puzzle);
    this.part = isRuleFile(this.name) ? /** @type {const} */ ("rules") : /** @type {const} */ ("text");
    byId("save").onclick = () => this.#saveOrAsk();
    session.on("draft", () => this.#show());
    session.on("text", () => this.#show());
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
      this.#remember({ ...content, puzzle: this.part === "rules" ? "custom" : this.puzzle, draftName: "" });
      return session.show(this.#known?.puzzle || session.draft.puzzle);
    }
    const draft = await draftOfFile(session, this.name, content.text, this.#known?.puzzle || this.puzzle);
    if (!this.#known) delete session.workspace.histories[draft.puzzle]; // Undo must not lead from the file to an example.
    session.open(draft);
    this.#remember({ ...content, puzzle: draft.puzzle, draftName: draft.name });
  }

  /** @param {Known} known */
  #remember(known) {
    this.#known = known;
    if (this.session.store()) remember("file", known); // Without its draft, an example would pass for the file's changes.
    this.#show();
  }

  get hasChanges() {
    const known = this.#known;
    if (!known) return false;
    const { workspace } = this.session;
    return !this.#hasTextOf(workspace.draftOfKind(known.puzzle || workspace.puzzle));
  }

  /** @param {Draft} draft */
  #hasTextOf(draft) {
    return !(this.part === "text" && draft.rows) && draft[this.part].replaceAll("\r", "") === this.#known?.text.replaceAll("\r", "");
  }

  /** @param {Draft} draft */
  holdsAllOf(draft) {
    return this.#hasTextOf(draft) && this.#whatIsLeftOut(draft) === "";
  }

  #show() {
    const puzzle = this.#known?.puzzle;
    const save = byId("save");
    // Only the kind of puzzle that the file holds can be saved to it.
    save.hidden = puzzle === undefined || (puzzle !== "" && puzzle !== this.session.workspace.puzzle);
    setText("save", `Save ${this.name}`);
    save.classList.toggle("changed", this.hasChanges);
    document.title = `${this.hasChanges ? "• " : ""}${this.name} – jumpgraph`;
  }

  #saveOrAsk() {
    const known = this.#known;
    if (!known) return;
    const isAnother = this.session.draft.name !== known.draftName && known.text.trim() !== "";
    if (isAnother) this.#ask(`This puzzle did not come from ${this.name}`, known);
    else this.#save(known.version);
  }

  /** @param {string} version that the file must still have */
  async #save(version) {
    const draft = await this.session.writtenDraft();
    if (draft.rows) return announce("Not saved: the last edit could not be written into the text.");
    /** @type {Content} */
    const content = await callServer("file", { method: "PUT", body: JSON.stringify({ text: draft[this.part], version }) });
    if (content.error) return announce(`Not saved: ${content.error}.`);
    if (content.conflict) return this.#ask(`${this.name} has been ${content.version ? "changed" : "removed"} elsewhere`, content);
    this.#remember({ ...content, puzzle: draft.puzzle, draftName: draft.name });
    announce(`Saved ${this.name}.${this.#whatIsLeftOut(draft)}`);
    this.onSave();
  }

  /** @param {Draft} draft */
  #whatIsLeftOut({ puzzle, text, ruleSet, cost, without, avoid, avoidEdges, via, set, start, goals, undirected }) {
    if (this.part === "rules" && text) return " The file contains the rules, but not the input. Use Export to save the input.";
    if (this.part === "text" && puzzle === "custom") return " The file contains the input, but not the rules. Use Export to save the rules.";
    const isAdjusted = ruleSet || start || undirected || [cost, without, avoid, avoidEdges, via, set, goals].some((choices) => Object.keys(choices).length > 0);
    return isAdjusted ? " What you chose in the panel, such as rules, costs or blocks, is not saved in the file. Use Share link to keep that." : "";
  }

  /**
   * @param {string} why
   * @param {Content} theirs
   */
  #ask(why, theirs) {
    const dialog = /** @type {HTMLDialogElement} */ (byId("conflict"));
    setText("conflict-title", why);
    setText("overwrite", theirs.version ? "Overwrite it" : "Write it again");
    for (const part of dialog.querySelectorAll(".if-there")) part.toggleAttribute("hidden", !theirs.version);
    setText("theirs", theirs.text.slice(0, 5000));
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue === "overwrite") this.#save(theirs.version);
      if (dialog.returnValue === "load") this.#load(theirs);
    };
    dialog.showModal();
  }
}
