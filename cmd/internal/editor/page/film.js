// A film goes back and forth through the frames of a play, as a replay does through a search.

/** @import {Ruler, Shape} from "./stage/model.js" */
/** @import {FilmRecord} from "./types.js" */

export class Film {
  position = 0;
  pace = { stride: 1, milliseconds: 1000 / 24 };

  /**
   * @param {FilmRecord} record
   * @param {Ruler} ruler
   */
  constructor(record, ruler) {
    this.record = record;
    this.ruler = ruler;
  }

  get last() {
    return this.record.actions.length;
  }

  get isOver() {
    return this.position === this.last;
  }

  /** What the buttons did in the frame just played. */
  get action() {
    return this.record.actions[this.position - 1] ?? "";
  }

  /** The middle of Mario, in the model. */
  get point() {
    const [x, y] = this.record.trail[this.position];
    const { centres, firstRow, rowPitch } = this.ruler;
    return { x: centres[0] + x * rowPitch, y: firstRow - y * rowPitch };
  }

  /** @param {number} position */
  goTo(position) {
    this.position = Math.min(Math.max(position, 0), this.last);
  }

  /**
   * Returns Mario at his true size, which is 8 by 12 pixels in a tile of 16.
   * @returns {Shape[]}
   */
  shapes() {
    const { x, y } = this.point;
    const pixel = this.ruler.rowPitch / 16;
    const [left, top, right, bottom] = [x - 4 * pixel, y - 6 * pixel, x + 4 * pixel, y + 6 * pixel];
    return [{ form: "polygon", points: [left, top, right, top, right, bottom, left, bottom], fill: "#C1121F", stroke: "#FFFFFF", pen: pixel }];
  }
}
