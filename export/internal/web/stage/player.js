// A player steps through a replay by itself.

/** @import {Replay} from "./replay.js" */

export class Player {
  #timer = 0;

  /** @param {() => void} onChange is called after each step, and on a pause */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {Replay} replay */
  play(replay) {
    // A long search takes several steps a beat, so that any ends within about half a minute.
    const steps = replay.trace.steps.length;
    const stride = Math.ceil(steps / 120);
    if (replay.isOver) replay.goTo(0);
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      replay.goTo(replay.position + stride);
      if (replay.isOver) this.pause();
      else this.onChange();
    }, steps <= 40 ? 800 : 250);
    this.onChange();
  }

  pause() {
    if (!this.isPlaying) return;
    clearInterval(this.#timer);
    this.#timer = 0;
    this.onChange();
  }
}
