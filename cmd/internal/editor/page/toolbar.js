// The toolbar has the kinds of puzzle, the tools, undo and redo, and the keys for those.

import { brushesFor } from "./brushes.js";
import { byId, setText } from "./stage/dom.js";
/** @import {Session} from "./session.js" */

/** @type {Record<string, string>} */
const hints = {
  brick: "Drag to paint bricks. The right button erases.",
  platform: "Drag to paint platforms, which are solid only from above.",
  erase: "Drag to erase.",
  start: "Click or drag to move the start.",
  goal: "Click to add a goal, or drag one to move it.",
  stone: "Click the water to add a stone. The right button removes one.",
  write: "Click a cell, and type its new value.",
  block: "Click a vertex or an edge to block it, and again to free it. Drag to pan.",
  via: "Click the vertices that the route must pass, in order. Drag to pan.",
  inspect: "Click a vertex to see what it reaches. Drag to pan.",
  play: "Click where to go next, or choose a move.",
};

/** @type {Record<string, string | undefined>} */
const hintsForGraphs = { start: "Click a vertex to start there.", goal: "Click a vertex to make it the goal." };

/** @param {string} group */
function radiosOf(group) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(`input[name="${group}"]`))];
}

/** @param {Session} session */
export function startToolbar(session) {
  for (const radio of radiosOf("puzzle")) radio.onchange = () => session.show(radio.value);
  for (const radio of radiosOf("tool")) radio.onchange = () => session.chooseTool(radio.value);
  // In play, an arrow key must not go on to the next tool, which would show the solution.
  for (const radio of radiosOf("tool")) radio.addEventListener("pointerup", () => radio.value === "play" && setTimeout(() => byId("stage").focus()));
  for (const radio of radiosOf("tab")) radio.onchange = () => showTab(radio.value);
  byId("undo").onclick = () => session.undo();
  byId("redo").onclick = () => session.redo();
  byId("more").onclick = () => showActions(byId("more").ariaExpanded !== "true");
  document.addEventListener("click", (event) => event.composedPath().includes(byId("more")) || showActions(false));
  document.addEventListener("keydown", (event) => onKey(session, event));
  session.on("draft", () => showChoices(session));
  let opened = 0;
  session.on("answer", () => {
    if (!session.model) return;
    const isAnother = opened !== session.opened;
    opened = session.opened;
    offerTools(session, isAnother);
  });
}

/**
 * A phone shows one part of the panel at a time.
 * @param {string} tab
 */
export function showTab(tab) {
  document.body.dataset.tab = tab;
  for (const radio of radiosOf("tab")) radio.checked = radio.value === tab;
}

/** @param {boolean} isOpen */
function showActions(isOpen) {
  byId("more").ariaExpanded = String(isOpen);
}

/** @param {Session} session */
function showChoices({ draft, tool, workspace }) {
  Object.assign(document.body.dataset, { puzzle: draft.puzzle, tool });
  for (const radio of radiosOf("puzzle")) radio.checked = radio.value === draft.puzzle;
  for (const radio of radiosOf("tool")) radio.checked = radio.value === tool;
  // A button that is disabled would drop the keyboard's focus.
  byId("undo").ariaDisabled = String(workspace.history.past.length === 0);
  byId("redo").ariaDisabled = String(workspace.history.future.length === 0);
  setText("hint", (draft.puzzle === "graph" && hintsForGraphs[tool]) || hints[tool]);
  setText("write-name", draft.puzzle === "slide" ? "Cost" : "Write");
}

/**
 * Another puzzle begins with its first tool, unless it is to be played.
 * @param {Session} session
 * @param {boolean} isAnother
 */
function offerTools(session, isAnother) {
  const { sheet, model, draft } = session;
  const offered = [...(sheet && model?.ruler ? brushesFor(sheet, draft.rules) : []), "inspect", "block", "via", "play"];
  if (draft.puzzle === "graph") offered.push("start", "goal");
  for (const radio of radiosOf("tool")) radio.disabled = !offered.includes(radio.value);
  if (!offered.includes(session.tool) || (isAnother && !session.isPlaying)) session.chooseTool(offered[0]);
}

/** @param {KeyboardEvent} event */
function isForAField(event) {
  return event.target instanceof Element && event.target.matches('textarea, select, dialog *, input:not([type="radio"], [type="checkbox"], [type="range"])');
}

/**
 * Presses the control that has this key for its shortcut.
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
function onKey(session, event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const key = event.key === "=" ? "+" : event.key.toUpperCase();
  const undoes = isCommand && (key === "Z" || key === "Y");
  // The text and the numbers are part of the puzzle, so their undo is the page's.
  if (undoes && (!isForAField(event) || document.activeElement?.matches('textarea, [type="number"]'))) {
    if (key === "Y" || event.shiftKey) session.redo();
    else if (session.isPlaying && session.trail.length > 1) byId("take-back").click();
    else session.undo();
  } else if (isCommand && key === "S") {
    byId(byId("save").hidden ? "export" : "save").click();
  } else {
    const control = [...document.querySelectorAll("[data-key]")].find((control) => control.getAttribute("data-key") === key);
    if (isCommand || event.altKey || isForAField(event) || !(control instanceof HTMLElement) || !control.checkVisibility()) return;
    if (session.isPlaying && control.matches('[name="tool"]')) return; // A stray key must not show the solution.
    control.click();
    if (control.matches('[value="play"]')) byId("stage").focus();
  }
  event.preventDefault();
}
