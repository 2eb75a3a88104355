// This opens examples, and files that the user chooses.

import { requestFor } from "./asker.js";
import { graphFormatOf } from "./graphfile.js";
import { announce } from "./messages.js";
import { byId, element, inputById } from "./stage/dom.js";
import { draftOf, newDraft } from "./workspace.js";
/** @import {Session} from "./session.js" */
/** @import {Draft, Example, View} from "./types.js" */

/** As for FILE. */
const largestFile = 2 * 2 ** 20;

/**
 * @param {Session} session
 * @param {Example[]} examples
 */
export function startOpening(session, examples) {
  const menu = byId("example-menu");
  menu.addEventListener("beforetoggle", () => {
    const offered = examples.filter((example) => example.puzzle === session.draft.puzzle);
    const open = (/** @type {Example} */ example) => {
      menu.hidePopover();
      session.open(draftOf(example));
    };
    if (!menu.matches(":popover-open")) menu.replaceChildren(...offered.map((example) => element("button", { onclick: () => open(example) }, example.title)));
  });
  const chooser = inputById("chooser");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = async () => {
    await openFile(session, chooser.files?.[0]);
    chooser.value = "";
  };
  document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(session, event.dataTransfer.files[0]);
  });
}

/**
 * @param {Session} session
 * @param {File | undefined} file
 */
async function openFile(session, file) {
  if (!file) return;
  if (file.size > largestFile) return announce(`${file.name} is larger than the editor's limit of 2 MiB.`);
  // A reader, unlike file.text(), heeds a byte order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (typeof reader.result !== "string") return announce(`${file.name} could not be read.`);
  const { puzzle } = session.draft;
  session.open(await draftOfFile(session, file.name, reader.result, puzzle === "custom" ? puzzle : "", puzzle));
}

/** @param {string} text */
function looksLikeEdges(text) {
  const lines = text.split("\n", 100).filter((line) => line.trim() !== "");
  const withTwoOrThree = lines.filter((line) => [2, 3].includes(line.trim().split(/[\s,;]+/).length));
  return lines.length >= 3 && withTwoOrThree.length >= lines.length - 1 && !text.includes("[");
}

/** @param {string} name */
export function isRuleFile(name) {
  return /\.star$/i.test(name);
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {string} text
 * @param {string} puzzle its kind, or "" if the text is to tell
 * @param {string} preferred the kind to take, of several that fit
 * @returns {Promise<Draft>}
 */
export async function draftOfFile(session, name, text, puzzle, preferred = "") {
  const custom = session.workspace.draftOfKind("custom");
  if (isRuleFile(name)) {
    // A rule file may show a sample input in its comment, indented.
    const sample = [...text.matchAll(/^# {5}(.*)$/gm)].map(([, row]) => `${row}\n`).join("");
    return newDraft({ puzzle: "custom", name, rules: text, text: sample || (/\b(grid|numbers)\b/.test(text) ? custom.text : "") });
  }
  if (/\.(dot|gv|graphml|edges|edgelist|ncol|adj)$/i.test(name) || graphFormatOf(text) !== "edges") return newDraft({ puzzle: "graph", name, text });
  if (puzzle === "custom") return newDraft({ puzzle, name, text, rules: custom.rules });
  return newDraft({ puzzle: puzzle || (await guessKind(session, name, text, preferred)), name, text });
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {string} text
 * @param {string} preferred
 */
async function guessKind(session, name, text, preferred) {
  const fitting = [];
  for (const puzzle of ["mario", "river", "slide", "graph"]) {
    const reply = await session.asker.ask("open", requestFor(newDraft({ puzzle, text }), "view"));
    const [view] = /** @type {View[]} */ (reply?.answers ?? []);
    // One row of 0 and 1 is rather a board than a world.
    if (view && (puzzle !== "mario" || view.sheet?.rows.length !== 1 || /[^\d\s,;[\]]/.test(text))) fitting.push(puzzle);
  }
  // Nearly any text can be read as edges, so that counts only if it looks like a list of them.
  const isList = fitting.includes("graph") && fitting[0] !== "mario" && looksLikeEdges(text);
  if (fitting.includes(preferred) && (preferred !== "graph" || isList || fitting.length === 1)) return preferred;
  if (isList && fitting.length > 1) announce(`${name} is read as a list of edges. If it is a river or a board, choose that kind and then Open, or give --puzzle.`);
  if (isList) return "graph";
  if (fitting[0] === "graph" && /[#.X]{3}/.test(text)) return "mario";
  if (fitting[0] === "river") announce(`${name} could be a river or a board, and is read as a river. For a board, choose Slide and then Open, or give --puzzle slide.`);
  return fitting[0] ?? (/[#.X]{3}/.test(text) || !/\d/.test(text) ? "mario" : "slide");
}
