// The controls turn clicks and keys into calls of the explorer.

import { arrowKeys, byId, element, inputById } from "../stage/dom.js";
import { listenToGestures } from "../stage/gestures.js";
import { moveSample } from "../stage/samples.js";
import { Explorer } from "./explorer.js";
/** @import {Model, Point} from "../stage/model.js" */

/** @type {Model} */
const model = JSON.parse(byId("model").textContent);
const explorer = new Explorer(model);
const nameField = inputById("find");
let lastName = "";
// Without autocomplete off, the browser's Back would tick the boxes as they were, and not tell the page.
const switches = model.moves.map(() => element("input", { type: "checkbox", checked: true, autocomplete: "off", onchange: readSwitches }));

function readSwitches() {
  explorer.switchMoves(new Set([...switches.keys()].filter((move) => !switches[move].checked)));
}

const zoomStep = 1.4;
const actions = [
  { id: "zoom-in", keys: ["+", "="], run: () => explorer.zoom(zoomStep) },
  { id: "zoom-out", keys: ["-"], run: () => explorer.zoom(1 / zoomStep) },
  { id: "fit", keys: ["0"], run: () => explorer.stage.fit() },
  { id: "clear", keys: ["Escape"], run: () => explorer.clear() },
  { id: "route-back", keys: ["p"], run: () => explorer.stepRoute(-1) },
  { id: "route-next", keys: ["n"], run: () => explorer.stepRoute(1) },
  { id: "search-play", keys: ["b"], run: () => explorer.togglePlay() },
  { id: "search-step", keys: ["s"], run: () => explorer.stepSearch(1) },
  { id: "search-back", keys: ["a"], run: () => explorer.stepSearch(-1) },
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.target === nameField || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actions.find(({ keys }) => keys.includes(event.key));
  const arrow = arrowKeys[event.key];
  if (action) action.run();
  else if (arrow && event.shiftKey) pan(arrow);
  else if (arrow) explorer.selectTowards(arrow);
  else if (/^[1-9]$/.test(event.key)) switches[Number(event.key) - 1]?.click();
  else return;
  event.preventDefault();
}

/** @param {Point} direction */
function pan({ x, y }) {
  explorer.stage.pan(-80 * x, -80 * y);
  explorer.lookAround();
}

/** The name stays only as the field's placeholder, so that the next is not typed onto its end. Enter asks for it again. */
function findName() {
  lastName = nameField.value.trim() || lastName;
  nameField.value = "";
  if (!lastName) return;
  nameField.placeholder = lastName;
  explorer.find(lastName);
}

/**
 * A + after a name zooms in on it, unless names have that sign.
 * @param {InputEvent} event
 */
function zoomOnPlus(event) {
  if (event.data !== "+" || model.nodes.some((node) => (node.name + (node.label ?? "")).includes("+"))) return;
  event.preventDefault();
  if (nameField.value) findName();
  explorer.zoom(zoomStep);
}

byId("moves").append(...model.moves.map((style, move) => element("label", {}, switches[move], moveSample(style), style.label)));
for (const part of document.querySelectorAll(".for-graph")) part.toggleAttribute("hidden", model.nodes.length === 0);
for (const part of document.querySelectorAll(".for-route")) part.toggleAttribute("hidden", !model.route);
for (const { id, run } of actions) byId(id).addEventListener("click", run);
nameField.addEventListener("keydown", ({ key }) => {
  if (key === "Enter") findName();
  if (key === "Escape") explorer.stage.canvas.focus();
});
nameField.addEventListener("beforeinput", zoomOnPlus);
document.addEventListener("keydown", onKey);
listenToGestures(explorer.stage, { tap: (point) => explorer.tap(point), lookAround: () => explorer.lookAround() });
readSwitches();
if (model.trace) explorer.stepSearch(0);
