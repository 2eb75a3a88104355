// The puzzle and its rule file are always there as text. An error is marked on its line.

import { graphFormatOf } from "./graphfile.js";
import { explain, partOf } from "./messages.js";
import { byId, element } from "./stage/dom.js";
import { newDraft, withAnotherText } from "./workspace.js";
/** @import {Session} from "./session.js" */

/** @param {string} puzzle */
function hasColumnForText(puzzle) {
  return puzzle === "custom" || puzzle === "graph";
}

/** @param {Session} session */
export function startText(session) {
  const panes = [new Pane(session, "text"), new Pane(session, "rules")];
  const drawer = /** @type {HTMLDetailsElement} */ (byId("source"));
  const phone = matchMedia("(max-width: 860px)");
  // A phone has a tab for the text, and a rule file or a graph file has a column, so none of them has a drawer to close.
  let hasDrawer = true;
  const placeDrawer = () => {
    const hadDrawer = hasDrawer;
    hasDrawer = !phone.matches && !hasColumnForText(session.draft.puzzle);
    if (hasDrawer !== hadDrawer) drawer.open = !hasDrawer;
  };
  phone.onchange = placeDrawer;
  session.on("draft", () => {
    placeDrawer();
    document.body.classList.toggle("text-column", hasColumnForText(session.draft.puzzle));
    for (const pane of panes) pane.showText();
  });
  session.on("text", () => panes[0].showText());
  session.on("answer", () => {
    for (const pane of panes) pane.showProblem();
    drawer.open ||= Boolean(session.error?.line);
  });
}

class Pane {
  #lineCount = 0;
  #typings = 0;
  #lastKey = 0;
  #isPastedOver = false;

  /**
   * @param {Session} session
   * @param {"text" | "rules"} part
   */
  constructor(session, part) {
    this.session = session;
    this.part = part;
    this.area = /** @type {HTMLTextAreaElement} */ (byId(part));
    this.numbers = byId(`${part}-lines`);
    this.problem = byId(`${part}-problem`);
    this.area.oninput = () => this.#type();
    this.area.onscroll = () => (this.numbers.scrollTop = this.area.scrollTop);
    this.area.onbeforeinput = (event) => (part === "rules" ? this.#keepIndent(event) : this.#noticePaste(event));
    this.problem.onclick = () => this.#goToProblem();
  }

  /** @param {InputEvent} event */
  #noticePaste({ data, inputType }) {
    const { area } = this;
    const isAll = area.selectionEnd - area.selectionStart === area.value.length;
    this.#isPastedOver = isAll && (inputType === "insertFromPaste" || (data ?? "").length > 1);
  }

  /** A text that replaces all is another puzzle. DOT and GraphML can be told from every other kind. */
  #openPasted() {
    const { session, area: { value: text } } = this;
    const isGraph = session.draft.puzzle !== "graph" && graphFormatOf(text) !== "edges";
    session.open(isGraph ? newDraft({ puzzle: "graph", text, isChanged: true }) : withAnotherText(session.draft, text));
  }

  #type() {
    if (this.#isPastedOver) {
      this.#isPastedOver = false;
      return this.#openPasted();
    }
    const pause = 1500; // milliseconds, after which typing is a new step to undo
    if (performance.now() - this.#lastKey > pause) this.#typings++;
    this.#lastKey = performance.now();
    this.session.change({ [this.part]: this.area.value }, `typing ${this.part} ${this.#typings}`);
  }

  /**
   * Tab is left to move the focus, so a new line gets its indent by itself.
   * @param {InputEvent} event
   */
  #keepIndent(event) {
    if (event.inputType !== "insertLineBreak") return;
    const { area } = this;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    const indent = line.slice(0, line.length - line.trimStart().length) + (line.endsWith(":") ? "    " : "");
    area.setRangeText(`\n${indent}`, area.selectionStart, area.selectionEnd, "end");
    event.preventDefault();
    this.#type();
  }

  showText() {
    const text = this.session.draft[this.part].replace(/\r\n?/g, "\n");
    if (this.area.value !== text) this.area.value = text;
    const lineCount = text.split("\n").length;
    if (lineCount === this.#lineCount) return;
    this.#lineCount = lineCount;
    const mostNumbered = 5000;
    this.numbers.replaceChildren(...Array.from({ length: Math.min(lineCount, mostNumbered) }, (_, i) => element("div", {}, String(i + 1))));
  }

  showProblem() {
    const { error } = this.session;
    const line = error?.line ?? 0;
    const isHere = error !== null && partOf(error) === this.part && line > 0;
    this.numbers.querySelector(".invalid")?.classList.remove("invalid");
    if (isHere) this.numbers.children[line - 1]?.classList.add("invalid");
    this.problem.hidden = !isHere;
    this.problem.textContent = isHere ? explain(error) : "";
    this.area.ariaInvalid = String(isHere);
  }

  #goToProblem() {
    const { line = 1, column = 1 } = this.session.error ?? {};
    const before = this.area.value.split("\n").slice(0, line - 1);
    const offset = before.reduce((sum, text) => sum + text.length + 1, column - 1);
    this.area.setSelectionRange(offset, offset);
    this.area.focus();
  }
}
