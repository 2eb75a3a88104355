// The asker sees to it that a stale answer never arrives. Each part of the page asks under a
// topic, and a new question on a topic withdraws the one before.

import { kindOf } from "./graphfile.js";
/** @import {Transport} from "./transports.js" */
/** @import {Draft, Reply, Request} from "./types.js" */

export class Asker {
  /** @type {Map<string, AbortController>} */
  #open = new Map();

  /** @param {Transport} transport */
  constructor(transport) {
    this.transport = transport;
  }

  /**
   * Returns null if the question was withdrawn.
   * @template Answer
   * @param {string} topic
   * @param {Request} request
   * @returns {Promise<Reply<Answer> | null>}
   */
  async ask(topic, request) {
    this.withdraw(topic);
    const question = new AbortController();
    this.#open.set(topic, question);
    const reply = await this.transport.send(request, question.signal);
    if (question.signal.aborted) return null;
    this.#open.delete(topic);
    if (reply.error) reply.failure ??= { text: reply.error }; // A transport's own errors have only a text.
    return /** @type {Reply<Answer>} */ (reply);
  }

  /** @param {string} topic */
  withdraw(topic) {
    this.#open.get(topic)?.abort();
    this.#open.delete(topic);
  }
}

/** It is five times what can be drawn, and keeps the refusal of an endless puzzle quick. */
const mostVertices = 100_000;

/**
 * @param {Draft} draft
 * @param {string} verb
 * @param {Request} keys
 * @returns {Request}
 */
export function requestFor(draft, verb, keys = {}) {
  const { puzzle, text, rows, number, without } = draft;
  /** @type {Request} */
  const request = { puzzle: kindOf(draft), verb, text, rows, number, without, max_nodes: mostVertices, ...keys };
  // A player could not see the blocks, so a play by hand has none.
  if (verb !== "walk") Object.assign(request, { avoid: draft.avoid, avoid_edge: draft.avoidEdges, waypoints: draft.via, shade: draft.shade || null });
  if (Object.keys(draft.cost).length > 0) request.cost = draft.cost;
  if (puzzle === "custom") Object.assign(request, { rules_text: draft.rules, set: optionsInUse(draft) });
  if (puzzle === "graph") Object.assign(request, { start: draft.start || null, goal: draft.goals, undirected: draft.undirected });
  if (draft.ruleSet) request.rules = draft.ruleSet;
  if (draft.ruleSet === "platformer") Object.assign(request, { jump_height: draft.jumpHeight, glide: draft.glide });
  return request;
}

/**
 * A value is remembered while its option is not in the rules, but Go would reject it.
 * @param {Draft} draft
 */
function optionsInUse({ set, rules }) {
  const isComputed = /\boption\(\s*[^\s"']/.test(rules);
  return Object.fromEntries(Object.entries(set).filter(([name]) => isComputed || rules.includes(`"${name}"`) || rules.includes(`'${name}'`)));
}
