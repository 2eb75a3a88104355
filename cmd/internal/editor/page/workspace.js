// The workspace has a draft for each kind of puzzle, with its undo and redo. It outlasts a reload.

/** @import {Draft, Example} from "./types.js" */

/** @typedef {{past: Draft[], draft: Draft, future: Draft[]}} History */

/**
 * @param {Partial<Draft> & {puzzle: string}} given
 * @returns {Draft}
 */
export function newDraft(given) {
  return {
    id: newId(), isChanged: false, name: "", text: "", rules: "", ruleSet: "", jumpHeight: 4, glide: 3, cost: {}, without: [], number: 1,
    avoid: [], avoidEdges: [], via: [], shade: "", set: {}, start: "", goals: [], undirected: false,
    ...given,
  };
}

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * Returns another puzzle under the same rules. It leaves behind what names the places of the old one.
 * @param {Draft} draft
 * @param {string} text
 * @returns {Draft}
 */
export function withAnotherText(draft, text) {
  return { ...draft, id: newId(), isChanged: true, text, rows: undefined, number: 1, avoid: [], avoidEdges: [], via: [], start: "", goals: [] };
}

/** @param {Example} example */
export function draftOf({ puzzle, text, rules, goal }) {
  return newDraft({ puzzle, text, rules, goals: goal ? [goal] : [] });
}

/**
 * Returns what this tab has stored under a key, or null.
 * @param {string} key
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`jumpgraph 1 ${location.pathname} ${key}`) ?? "null");
  } catch {
    return null; // A browser may reject all storage.
  }
}

/**
 * Stores a value until the tab is closed, and reports whether there was room.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(`jumpgraph 1 ${location.pathname} ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const longestHistory = 200;

export class Workspace {
  /** @type {History | undefined} */
  #beforeLastStep;

  /** @param {Example[]} examples */
  constructor(examples) {
    this.examples = examples;
    const stored = recall("workspace");
    /** @type {string} */
    this.puzzle = stored?.puzzle ?? examples[0].puzzle;
    /** @type {Record<string, History>} */
    this.histories = stored?.histories ?? {};
    // A site may have been updated since they were stored.
    for (const history of Object.values(this.histories)) {
      Object.assign(history, { past: history.past.map(newDraft), draft: newDraft(history.draft), future: history.future.map(newDraft) });
    }
    this.isReloaded = stored !== null;
  }

  /**
   * Returns the draft of a kind, which is its first example until it has been shown.
   * @param {string} puzzle
   */
  draftOfKind(puzzle) {
    return this.histories[puzzle]?.draft ?? draftOf(/** @type {Example} */ (this.examples.find((example) => example.puzzle === puzzle)));
  }

  get history() {
    return (this.histories[this.puzzle] ??= { past: [], draft: this.draftOfKind(this.puzzle), future: [] });
  }

  /**
   * @param {Draft} draft
   * @param {boolean} continues whether it is part of the same step as the draft before
   */
  put(draft, continues) {
    this.puzzle = draft.puzzle;
    const before = this.histories[draft.puzzle];
    if (!continues) this.#beforeLastStep = before;
    const past = before ? [...before.past, ...(continues ? [] : [before.draft])] : [];
    this.histories[draft.puzzle] = { past: past.slice(-longestHistory), draft, future: [] };
  }

  /** Unlike undo, this brings back what could be redone before that step. */
  forgetLastStep() {
    if (this.#beforeLastStep) this.histories[this.puzzle] = this.#beforeLastStep;
  }

  undo() {
    this.#shift(this.history.past, this.history.future);
  }

  redo() {
    this.#shift(this.history.future, this.history.past);
  }

  /**
   * @param {Draft[]} from
   * @param {Draft[]} to
   */
  #shift(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.history.draft);
    this.history.draft = draft;
  }

  /** Reports whether the drafts could be stored. Where room is short, undo and redo give way. */
  store() {
    const { puzzle, histories } = this;
    const drafts = Object.entries(histories).map(([kind, { draft }]) => [kind, { past: [], draft, future: [] }]);
    return remember("workspace", { puzzle, histories }) || remember("workspace", { puzzle, histories: Object.fromEntries(drafts) });
  }
}
