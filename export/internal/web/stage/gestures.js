// This turns the mouse, a pen and fingers into pans, zooms, taps and strokes.

/** @import {Point} from "./model.js" */
/** @import {Stage} from "./stage.js" */

/**
 * What one pointer does until it is lifted. A second finger cancels it.
 * @typedef {{move: (point: Point) => void, end: (point: Point) => void, cancel: () => void}} Drag
 */

/**
 * All points are those of the canvas.
 * @typedef {object} Listener
 * @property {(point: Point) => void} tap
 * @property {(point: Point, event: PointerEvent) => Drag | null} [stroke] may take a drag, which otherwise pans
 * @property {(point: Point | null) => void} [hover]
 * @property {() => void} [lookAround] is told when a gesture has moved the view
 */

/**
 * @param {Stage} stage
 * @param {Listener} listener
 */
export function listenToGestures(stage, listener) {
  const { canvas } = stage;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Drag | null} */
  let drag = null;

  canvas.addEventListener("pointerdown", (event) => {
    const point = pointOn(canvas, event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    drag?.cancel();
    drag = pointers.size > 1 ? null : (listener.stroke?.(point, event) ?? panOrTap(stage, point, event.button === 0 ? listener.tap : null));
  });
  canvas.addEventListener("pointermove", (event) => {
    const point = pointOn(canvas, event);
    if (!pointers.has(event.pointerId)) return listener.hover?.(point);
    const before = [...pointers.values()];
    pointers.set(event.pointerId, point);
    const { view } = stage;
    if (drag) drag.move(point);
    else pinch(stage, before, [...pointers.values()]);
    if (stage.view !== view) listener.lookAround?.();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (type === "pointerup") drag?.end(pointOn(canvas, event));
      else drag?.cancel();
      drag = null;
    });
  }
  canvas.addEventListener("pointerleave", () => listener.hover?.(null));
  canvas.addEventListener("wheel", (event) => turnWheel(stage, event), { passive: false });
  canvas.addEventListener("wheel", () => listener.lookAround?.(), { passive: true });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 */
function pointOn(canvas, event) {
  const box = canvas.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

/**
 * @param {Stage} stage
 * @param {Point} first
 * @param {Listener["tap"] | null} tap
 * @returns {Drag}
 */
function panOrTap(stage, first, tap) {
  const tremble = 6; // pixels
  let last = first;
  return {
    move(point) {
      if (last === first && Math.hypot(point.x - first.x, point.y - first.y) < tremble) return;
      stage.pan(point.x - last.x, point.y - last.y);
      last = point;
    },
    end() {
      if (last === first) tap?.(first);
    },
    cancel() {},
  };
}

/**
 * Keeps under the fingers what was under them. One that is left over pans.
 * @param {Stage} stage
 * @param {Point[]} before
 * @param {Point[]} after
 */
function pinch(stage, before, after) {
  const measure = (/** @type {Point[]} */ [a, b = a]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) });
  const [from, to] = [measure(before), measure(after)];
  if (from.span > 0 && to.span > 0) stage.zoom(to.span / from.span, from);
  stage.pan(to.x - from.x, to.y - from.y);
}

/**
 * @param {Stage} stage
 * @param {WheelEvent} event
 */
function turnWheel(stage, event) {
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 25;
  if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
    stage.pan(-pixels * (event.deltaX || event.deltaY), 0);
    return;
  }
  const speed = event.ctrlKey ? 0.006 : 0.002; // A pinch on a touchpad comes as small turns with Ctrl.
  stage.zoom(Math.exp(-speed * pixels * event.deltaY), pointOn(stage.canvas, event));
}
