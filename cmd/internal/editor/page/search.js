// This steps through a search that Go has recorded.

import { sentence } from "./messages.js";
import { byId, element, inputById, setText } from "./stage/dom.js";
import { Player } from "./stage/player.js";
import { Replay } from "./stage/replay.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */

export class SearchBar {
  #player = new Player(() => this.#show(true));
  #buttons = [...byId("algorithms").querySelectorAll("button")];
  /** The step to show. It outlasts an edit, which gives a new record. */
  #position = 0;
  #playsOnArrival = false;

  /**
   * @param {Session} session
   * @param {Picture} picture
   */
  constructor(session, picture) {
    this.session = session;
    this.picture = picture;
    for (const button of this.#buttons) button.onclick = () => this.#choose(button.value === session.algorithm ? "" : button.value);
    byId("search-close").onclick = () => this.#choose("");
    byId("search-back").onclick = () => this.#goTo(this.#position - 1);
    byId("search-next").onclick = () => this.#goTo(this.#position + 1);
    byId("search-step").oninput = () => this.#goTo(inputById("search-step").valueAsNumber);
    byId("search-play").onclick = () => this.#togglePlay();
    session.on("answer", () => this.#load());
  }

  /** @param {string} algorithm "" for none */
  #choose(algorithm) {
    this.#player.pause();
    this.#position = 0;
    this.picture.replay = null;
    this.session.lookAt({ algorithm });
  }

  #begin() {
    const isPriced = Object.keys(this.session.draft.cost).length > 0; // A level's model has too few edges to tell.
    if (!this.session.algorithm) this.#choose(isPriced || this.picture.network.costsDiffer ? "dijkstra" : "bfs");
  }

  #load() {
    const trace = this.session.model?.trace;
    if (!trace && !this.session.algorithm && byId("search-close").hidden) return; // There is no search, and was none.
    this.#player.pause();
    const replay = trace ? new Replay(trace) : null;
    this.picture.replay = replay;
    replay?.goTo(this.#position);
    if (replay && this.#playsOnArrival) this.#player.play(replay);
    this.#playsOnArrival &&= this.session.isWaiting;
    this.#show(false);
  }

  /** @param {number} position */
  #goTo(position) {
    this.#player.pause();
    this.#begin();
    this.#position = Math.max(position, 0);
    this.picture.replay?.goTo(position);
    this.#show(true);
  }

  #togglePlay() {
    const { replay } = this.picture;
    this.#playsOnArrival = !replay;
    if (!replay) this.#begin();
    else if (this.#player.isPlaying) this.#player.pause();
    else this.#player.play(replay);
  }

  /** @param {boolean} follows whether the view goes to the vertex in hand */
  #show(follows) {
    const { session, picture } = this;
    const { replay, stage } = picture;
    this.#position = replay?.position ?? this.#position;
    for (const button of this.#buttons) button.ariaPressed = String(button.value === session.algorithm);
    byId("search").classList.toggle("running", this.#player.isPlaying);
    byId("search-play").ariaLabel = this.#player.isPlaying ? "Pause" : "Play the search";
    byId("search-close").hidden = !session.algorithm;
    const whyNot = session.view?.why_no_search;
    const invitation = session.algorithm ? "" : "Choose a search, and step through it.";
    setText("search-sentence", replay?.step.sentence ?? (whyNot ? sentence(whyNot) : invitation));
    setText("search-count", replay ? `Step ${replay.step.number} of ${replay.trace.last}` : "");
    Object.assign(inputById("search-step"), { max: replay?.trace.last ?? 1, value: replay?.position ?? 0 });
    byId("frontier").replaceChildren(...(replay ? frontierOf(replay) : []));
    const focus = replay && stage.model.nodes[replay.focus];
    if (focus && follows) stage.reveal(focus);
    stage.redraw();
  }
}

/** @param {Replay} replay */
function frontierOf({ step, trace }) {
  const mostShown = 4;
  const more = step.waiting - mostShown;
  return [
    element("span", {}, trace.frontier + (step.waiting === 0 ? ": empty" : "")),
    ...step.frontier.slice(0, mostShown).map((name) => element("b", {}, name)),
    ...(more > 0 ? [element("span", {}, `+${more}`)] : []),
  ];
}
