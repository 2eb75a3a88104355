// This shows the verdict, or why there is none.

import { explain, partOf, sentence } from "./messages.js";
import { byId, count, element, setText } from "./stage/dom.js";
/** @import {Session} from "./session.js" */
/** @import {Outcome} from "./types.js" */

/** @typedef {{state: "yes" | "no" | "none" | "working", heading: string, lines: string[]}} Verdict */

/** @param {Session} session */
export function startVerdict(session) {
  session.on("question", () => (document.body.ariaBusy = "true"));
  session.on("answer", () => {
    const { state, heading, lines } = verdictOf(session);
    document.body.ariaBusy = String(session.isWaiting);
    byId("verdict").dataset.state = state;
    setText("heading", heading);
    byId("reasons").replaceChildren(...lines.map((line) => element("p", {}, line)));
    const notes = session.isPlaying ? [] : [...session.notes]; // A note may tell that Mario is stuck.
    if (session.view?.outcome && session.error) notes.unshift(session.error); // There is a verdict, but no picture.
    byId("notes").replaceChildren(...notes.map((note) => element("li", {}, explain(session.draft.puzzle === "graph" ? { ...note, advice: "" } : note))));
  });
}

/**
 * @param {Session} session
 * @returns {Verdict}
 */
function verdictOf({ view, walk, error, isWaiting, draft, model }) {
  if (walk) return { state: walk.mark ? (walk.correct ? "yes" : "no") : "none", heading: headingOfWalk(walk), lines: walk.mark ? [sentence(walk.mark)] : [] };
  if (view?.outcome) {
    const labels = new Map(model?.nodes.map(({ name, label }) => [name, label]));
    const route = view.outcome.route.map((name) => labels.get(name) ?? name);
    return verdictOn({ ...view.outcome, route }, draft.puzzle, view.rules === "platformer" || draft.puzzle === "graph");
  }
  if (isWaiting) return { state: "working", heading: "Working…", lines: [] };
  if (view?.lacks) {
    const part = draft.puzzle === "graph" ? "vertex" : "field";
    const remedy = draft.puzzle === "custom" ? "Mark a goal in the input, or add def goal(…) if the rules have none." : `Choose the ${view.lacks} tool, and click a ${part}.`;
    return { state: "none", heading: `No ${view.lacks} yet`, lines: [remedy] };
  }
  return { state: "none", heading: error?.line ? `An error in the ${partOf(error)}` : "No verdict", lines: error ? [explain(error)] : [] };
}

/** @param {NonNullable<Session["walk"]>} walk */
function headingOfWalk({ mark, correct, moves }) {
  if (mark) return correct ? "Solved" : "Not quite";
  return moves.length === 0 ? "Find a way" : `${count(moves.length, "move")} so far`;
}

/**
 * @param {Outcome} outcome
 * @param {string} puzzle
 * @param {boolean} listsPlaces since the kinds of move would not tell one route from another
 * @returns {Verdict}
 */
function verdictOn({ reachable, why, needs_play, moves, route, rank, cost, through }, puzzle, listsPlaces) {
  const pointer = needs_play ? ["These rules ignore momentum. To use the game's own motion, choose Terrain play."] : [];
  if (!reachable && through) return { state: "no", heading: "No such route", lines: why.map(sentence) };
  if (!reachable) return { state: "no", heading: puzzle === "river" ? "No crossing" : "No path", lines: [...pointer, ...why.map(sentence)] };
  const listed = (listsPlaces ? listOf(route, " → ", 10) : listOf(moves, ", ", 16)) + (through && " (through the waypoints)");
  if (rank > 1) return { state: "yes", heading: `Route ${rank}, of cost ${cost}`, lines: [listed] };
  if (puzzle === "slide") return { state: "yes", heading: `Cheapest cost ${cost}`, lines: [listed] };
  const heading = puzzle === "river" ? `Crossed in ${count(moves.length, "jump")}` : `Path found, ${count(moves.length, "move")}`;
  return { state: "yes", heading, lines: [cost === String(moves.length) ? listed : `At a cost of ${cost}: ${listed}`] };
}

/**
 * @param {string[]} items
 * @param {string} separator
 * @param {number} most
 */
function listOf(items, separator, most) {
  return items.slice(0, most).join(separator) + (items.length > most ? `, and ${items.length - most} more` : "");
}
