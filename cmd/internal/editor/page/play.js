// This is the panel for playing a puzzle by hand. Go tells of each move whether the rules allow it.

import { copy } from "./messages.js";
import { byId, element, inputById, setText } from "./stage/dom.js";
import { moveSample } from "./stage/samples.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {Draft, Request} from "./types.js" */

export class PlayPanel {
  /** Each step waits for the one before, so that none is lost to a quick hand. */
  #steps = Promise.resolve();
  #madeFor = "";

  /**
   * @param {Session} session
   * @param {Picture} picture
   */
  constructor(session, picture) {
    this.session = session;
    this.picture = picture;
    byId("take-back").onclick = () => this.#step({}, () => session.trail.slice(0, -1));
    byId("restart").onclick = () => this.#step({}, () => []);
    byId("no-path").onclick = () => this.#step({ no_path: true });
    byId("copy-moves").onclick = () => copy(inputById("answer").value, "the answer");
    session.on("answer", () => this.#show());
  }

  /** @param {string} place */
  goTo(place) {
    if (place) this.#step({ place });
  }

  /**
   * @param {Request} step
   * @param {() => string[]} trail to go on from
   */
  #step(step, trail = () => this.session.trail) {
    this.#steps = this.#steps.then(() => {
      this.session.trail = trail();
      return this.session.refresh(step);
    });
  }

  #show() {
    const { walk, model } = this.session;
    const hadFocus = byId("choices").contains(document.activeElement);
    const choices = walk?.choices ?? [];
    setText("refusal", walk?.refusal ? `Not allowed: ${walk.refusal}.` : choices.length > 0 ? "Choose where the move ends." : "");
    byId("choices").replaceChildren(...choices.map((place) => element("button", { onclick: () => this.goTo(place) }, place)));
    if (hadFocus) byId("moves").querySelector("button")?.focus();
    if (!walk || !model) return;

    const { moves, nodes } = model;
    const here = nodes[nodes.length - 1];
    const labels = moves.map(({ name }) => labelOf(name, this.session.draft));
    if (JSON.stringify(labels) !== this.#madeFor) {
      this.#madeFor = JSON.stringify(labels);
      byId("moves").replaceChildren(...moves.map((style, i) => {
        const button = element("button", { onclick: () => this.#step({ move: style.name }) }, moveSample(style), labels[i]);
        if (i < 9) button.append(element("small", { className: "wide" }, `key ${i + 1}`));
        button.dataset.key = String(i + 1);
        return button;
      }));
    }
    byId("no-path").hidden = Boolean(here.goal);
    const claimsNoPath = walk.mark !== "" && !here.goal;
    const route = walk.needs_places ? walk.route.join(" ") : walk.moves.join(",");
    inputById("answer").value = claimsNoPath ? "no path" : route;
    setText("so-far", `At ${here.label ?? here.name}, at a cost of ${walk.cost}.`);
    this.picture.stage.reveal(here);
  }
}

/**
 * A player must know what a move costs before making it.
 * @param {string} move
 * @param {Draft} draft
 */
function labelOf(move, { cost, without }) {
  if (without.includes(move)) return `${move} (off)`;
  return Object.hasOwn(cost, move) ? `${move} (cost ${cost[move]})` : move;
}
