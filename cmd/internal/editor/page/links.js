// A link holds a whole puzzle in its fragment, which a browser never sends to a server.
// People keep links, so every later release must read these keys. docs/editor.md lists them.

import { kindOf, puzzleOf } from "./graphfile.js";
import { announce, copy } from "./messages.js";
import { byId, inputById } from "./stage/dom.js";
import { newDraft } from "./workspace.js";
/** @import {Session} from "./session.js" */
/** @import {Draft} from "./types.js" */

/**
 * @param {Draft} draft
 * @param {boolean} hidesSolution
 */
function fragmentOf(draft, hidesSolution) {
  const keys = new URLSearchParams({ puzzle: kindOf(draft), text: draft.text });
  if (draft.rules) keys.set("rules_text", draft.rules);
  if (draft.ruleSet) keys.set("rules", draft.ruleSet);
  if (draft.ruleSet === "platformer") {
    keys.set("jump_height", String(draft.jumpHeight));
    keys.set("glide", String(draft.glide));
  }
  for (const [move, cost] of Object.entries(draft.cost)) keys.append("cost", `${move}=${cost}`);
  for (const move of draft.without) keys.append("without", move);
  if (draft.number > 1) keys.set("number", String(draft.number));
  if (hidesSolution) keys.set("solution", "hidden");
  const newer = keysOfVersion2(draft);
  for (const [key, value] of newer) keys.append(key, value);
  // It comes last, to show that the link was not cut short. An editor that lacks the newer keys must not ignore them.
  keys.set("v", newer.length > 0 || draft.puzzle === "graph" ? "2" : "1");
  return `#${keys}`;
}

/** @param {Draft} draft */
function keysOfVersion2({ avoid, avoidEdges, via, shade, set, start, goals, undirected }) {
  const values = {
    avoid, avoid_edge: avoidEdges.map((ends) => ends.join("\t")), via, shade: [shade], set: Object.entries(set).map((entry) => entry.join("=")),
    start: [start], goal: goals, undirected: [undirected ? "true" : ""],
  };
  return Object.entries(values).flatMap(([key, all]) => all.filter(Boolean).map((value) => [key, value]));
}

/**
 * @param {URLSearchParams} keys
 * @returns {Partial<Draft>}
 */
function readKeysOfVersion2(keys) {
  return {
    avoid: keys.getAll("avoid"),
    avoidEdges: keys.getAll("avoid_edge").map((ends) => ends.split(ends.includes("\t") ? "\t" : " ")),
    via: keys.getAll("via"),
    shade: keys.get("shade") ?? "",
    set: Object.fromEntries(keys.getAll("set").map((entry) => [entry.split("=")[0], entry.split("=").slice(1).join("=")])),
    start: keys.get("start") ?? "",
    goals: keys.getAll("goal"),
    undirected: keys.get("undirected") === "true",
  };
}

/**
 * Opens the puzzle in the page's address, and reports whether it did. One with a rule file of its own waits for the visitor.
 * @param {Session} session
 */
export function openLink(session) {
  const keys = new URLSearchParams(location.hash.slice(1));
  const puzzle = puzzleOf(keys.get("puzzle") ?? "");
  if (!puzzle) return false;
  history.replaceState(null, "", location.pathname + location.search); // A reload must not undo what is drawn next.
  if (!["1", "2"].includes(keys.get("v") ?? "") || !session.workspace.examples.some((example) => example.puzzle === puzzle)) {
    announce(keys.has("v") ? "This link needs a newer version of jumpgraph." : "This link is incomplete. Ask the sender for the whole link.");
    return false;
  }
  const draft = newDraft({ puzzle, text: keys.get("text") ?? "", rules: keys.get("rules_text") ?? "", ruleSet: keys.get("rules") ?? "" });
  Object.assign(draft, readKeysOfVersion2(keys));
  draft.jumpHeight = Number(keys.get("jump_height") ?? draft.jumpHeight);
  draft.glide = Number(keys.get("glide") ?? draft.glide);
  draft.number = Math.max(Math.trunc(Number(keys.get("number"))) || 1, 1);
  draft.without = keys.getAll("without");
  draft.cost = Object.fromEntries(keys.getAll("cost").map((entry) => {
    const sign = entry.lastIndexOf("=");
    return [entry.slice(0, sign), Number(entry.slice(sign + 1))];
  }));
  const open = () => {
    session.tool = keys.get("solution") === "hidden" ? "play" : "brick";
    session.open(draft);
  };
  const builtIn = session.workspace.examples.filter((example) => example.puzzle === "custom");
  const named = builtIn.find((example) => example.title === draft.ruleSet);
  if (puzzle === "custom" && named && !draft.rules) Object.assign(draft, { rules: named.rules, ruleSet: "" });
  if (puzzle === "custom" && !builtIn.some((example) => example.rules === draft.rules)) {
    askBeforeRunning(draft.rules, open);
    return false;
  }
  open();
  return true;
}

/**
 * A rule file is a program, so one from a link runs only after the visitor has seen it.
 * @param {string} rules
 * @param {() => void} run
 */
function askBeforeRunning(rules, run) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("link-rules-dialog"));
  byId("link-rules").textContent = rules;
  byId("run-link-rules").onclick = run;
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {Session} session
 * @param {boolean} isLocal whether the page's address works only on this computer
 */
export function startSharing(session, isLocal) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("share-dialog"));
  const showLink = () => {
    const [address] = (inputById("site").value.trim() || location.href).split("#");
    inputById("link").value = (address.includes("://") ? address : `https://${address}`) + fragmentOf(session.draft, !inputById("with-solution").checked);
  };
  byId("site-setting").hidden = !isLocal;
  byId("share").onclick = async () => {
    await session.writtenDraft();
    inputById("with-solution").checked = !session.isPlaying;
    showLink();
    dialog.showModal();
  };
  dialog.oninput = showLink;
  byId("link").onfocus = () => inputById("link").select();
  byId("copy-link").onclick = () => copy(inputById("link").value, "the link");
  addEventListener("hashchange", () => openLink(session));
}
