// These are the settings that are numbers: the size, Mario's rules, and which puzzle of a text to show.

import { isGrid, resize } from "./brushes.js";
import { announce } from "./messages.js";
import { byId, inputById, setText } from "./stage/dom.js";
/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function startSettings(session) {
  const changeSize = () => session.sheet && session.setRows(resize(session.sheet, numberIn("columns"), numberIn("rows")));
  const changeFlight = () => session.change({ ruleSet: "platformer", jumpHeight: numberIn("jump-height"), glide: numberIn("glide") });
  const changeNumber = async () => {
    const number = numberIn("number");
    const draft = await session.writtenDraft();
    session.open({ ...draft, number, avoid: [], avoidEdges: [], via: [] });
  };
  const changes = { columns: changeSize, rows: changeSize, "jump-height": changeFlight, glide: changeFlight, number: changeNumber };
  for (const [id, change] of Object.entries(changes)) {
    const input = inputById(id);
    input.onchange = () => {
      if (input.validity.valid) change();
      else announce(`That must be a whole number from ${input.min} to ${input.max}.`);
      show(session);
    };
  }
  for (const button of document.querySelectorAll("button[data-steps]")) {
    const input = inputById(button.getAttribute("data-steps") ?? "");
    button.addEventListener("click", () => {
      input.stepUp(Number(button.getAttribute("value")));
      input.dispatchEvent(new Event("change"));
    });
  }
  byId("rule-set").onchange = () => session.change({ ruleSet: inputById("rule-set").value });
  session.on("draft", () => show(session));
  session.on("answer", () => show(session));
}

/** @param {string} id */
function numberIn(id) {
  return inputById(id).valueAsNumber;
}

/**
 * Leaves a field alone if its value is still the one that was last shown, since the user may be typing in it.
 * @param {string} id
 * @param {number} value
 */
function showNumber(id, value) {
  const input = inputById(id);
  const isBeingTyped = input.defaultValue === String(value) && input.validity.valid && input === document.activeElement;
  if (isBeingTyped || input.value === String(value)) return;
  input.defaultValue = String(value);
  input.value = String(value);
}

/** @param {Session} session */
function show({ sheet, draft, view, model }) {
  if (sheet || model) {
    byId("size").classList.toggle("fixed", !sheet || sheet.form === "stones");
    byId("rows-setting").hidden = !sheet || !isGrid(sheet);
    byId("number-setting").hidden = !sheet || sheet.count < 2;
  }
  byId("size").inert = !sheet;
  if (sheet) {
    showNumber("columns", sheet.rows[0].length);
    showNumber("rows", sheet.rows.length);
    showNumber("number", Math.min(draft.number, sheet.count));
    inputById("number").max = String(sheet.count);
    setText("count", String(sheet.count));
  }
  const rules = draft.ruleSet || view?.rules;
  if (rules) inputById("rule-set").value = rules;
  byId("flight").hidden = inputById("rule-set").value !== "platformer";
  showNumber("jump-height", draft.jumpHeight);
  showNumber("glide", draft.glide);
}
