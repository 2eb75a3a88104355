// A player steps through a replay by itself.

/**
 * What a player needs of a replay. At each beat of the pace it goes on by a stride.
 * @typedef {{position: number, isOver: boolean, pace: {stride: number, milliseconds: number}, goTo: (position: number) => void}} Playable
 */

export class Player {
  #timer = 0;

  /** @param {() => void} onChange is called after each step, and on a pause */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {Playable} replay */
  play(replay) {
    const { stride, milliseconds } = replay.pace;
    if (replay.isOver) replay.goTo(0);
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      replay.goTo(replay.position + stride);
      if (replay.isOver) this.pause();
      else this.onChange();
    }, milliseconds);
    this.onChange();
  }

  pause() {
    if (!this.isPlaying) return;
    clearInterval(this.#timer);
    this.#timer = 0;
    this.onChange();
  }
}
