// This steps through a search or a play that Go has recorded.

import { Film } from "./film.js";
import { sentence } from "./messages.js";
import { byId, element, inputById, setText } from "./stage/dom.js";
import { Player } from "./stage/player.js";
import { Replay } from "./stage/replay.js";
/** @import {Model, Point} from "./stage/model.js" */
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */

export class SearchBar {
  #player = new Player(() => this.#show(true));
  #buttons = [...byId("algorithms").querySelectorAll("button")];
  /** The step to show. It outlasts an edit, which gives a new record, but not the search. */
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

  /** Whichever is shown. */
  get #record() {
    return this.picture.replay ?? this.picture.film;
  }

  /** @param {string} algorithm "" for none */
  #choose(algorithm) {
    this.#player.pause();
    this.#position = 0;
    this.picture.replay = null;
    this.picture.film = null;
    this.#playsOnArrival ||= algorithm === "game" && !matchMedia("(prefers-reduced-motion)").matches;
    this.session.lookAt({ algorithm });
  }

  #begin() {
    const isPriced = Object.keys(this.session.draft.cost).length > 0; // A level's model has too few edges to tell.
    if (!this.session.algorithm) this.#choose(isPriced || this.picture.network.costsDiffer ? "dijkstra" : "bfs");
  }

  #load() {
    const { model, view, algorithm } = this.session;
    const trace = model?.trace;
    if (!algorithm) this.#position = 0;
    if (view || !this.session.isWaiting) byId("real-game").hidden = view?.rules !== "platformer" && algorithm !== "game";
    if (!trace && !algorithm && byId("search-close").hidden) return; // There is no search, and was none.
    this.#player.pause();
    this.picture.replay = trace ? new Replay(trace) : null;
    this.picture.film = view?.film && model?.ruler ? new Film(view.film, model.ruler) : null;
    this.#record?.goTo(this.#position);
    if (this.#record && this.#playsOnArrival) this.#player.play(this.#record);
    this.#playsOnArrival &&= this.session.isWaiting;
    this.#show(false);
  }

  /** @param {number} position */
  #goTo(position) {
    this.#player.pause();
    this.#begin();
    this.#position = Math.max(position, 0);
    this.#record?.goTo(position);
    this.#show(true);
  }

  #togglePlay() {
    const record = this.#record;
    this.#playsOnArrival = !record;
    if (!record) this.#begin();
    else if (this.#player.isPlaying) this.#player.pause();
    else this.#player.play(record);
  }

  /** @param {boolean} follows whether the view goes to the vertex in hand */
  #show(follows) {
    const { session, picture } = this;
    const { replay, film, stage } = picture;
    this.#position = this.#record?.position ?? this.#position;
    for (const button of this.#buttons) button.ariaPressed = String(button.value === session.algorithm);
    byId("search").classList.toggle("running", this.#player.isPlaying);
    byId("search-play").ariaLabel = this.#player.isPlaying ? "Pause" : film ? "Watch the play" : "Play the search";
    byId("search-close").hidden = !session.algorithm;
    const whyNot = session.view?.why_no_search;
    const invitation = session.algorithm ? "" : "Choose a search, and step through it.";
    const idle = { text: whyNot ? sentence(whyNot) : invitation, count: "", last: 1, chips: [], focus: undefined };
    const moment = replay ? momentOfSearch(replay, stage.model) : film ? momentOfPlay(film) : idle;
    setText("search-sentence", moment.text);
    setText("search-count", moment.count);
    Object.assign(inputById("search-step"), { max: moment.last, value: this.#record?.position ?? 0 });
    byId("frontier").replaceChildren(...moment.chips);
    if (moment.focus && follows) stage.reveal(moment.focus);
    stage.redraw();
  }
}

/**
 * What the bar shows, and where the view goes.
 * @typedef {{text: string, count: string, last: number, chips: HTMLElement[], focus: Point | undefined}} Moment
 */

/**
 * @param {Replay} replay
 * @param {Model} model
 * @returns {Moment}
 */
function momentOfSearch(replay, { nodes }) {
  const { step, trace } = replay;
  return { text: step.sentence, count: `Step ${step.number} of ${trace.last}`, last: trace.last, chips: frontierOf(replay), focus: nodes[replay.focus] };
}

/**
 * @param {Film} film
 * @returns {Moment}
 */
function momentOfPlay({ record, position, last, action, point }) {
  const chips = action ? [element("b", {}, action)] : [];
  return { text: sentence(record.sentence), count: `Frame ${position} of ${last}`, last, chips, focus: point };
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
