// This is the panel about the graph: n and m, the kinds of move, the routes and the dead ends.

import { announce } from "./messages.js";
import { byId, element, inputById, setText } from "./stage/dom.js";
import { moveSample } from "./stage/samples.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {MoveStyle} from "./stage/model.js" */

/**
 * @param {Session} session
 * @param {Picture} picture
 */
export function startGraphPanel(session, picture) {
  const kinds = new KindList(session);
  byId("next-route").onclick = () => session.lookAt({ rank: session.rank + 1 });
  byId("dead-ends-shown").onchange = () => {
    picture.showsDeadEnds = inputById("dead-ends-shown").checked;
    picture.stage.redraw();
  };
  byId("shade").onchange = () => {
    session.lookAt({}); // A search has colors of its own.
    session.change({ shade: inputById("shade").value });
  };
  session.on("draft", () => (inputById("shade").value = session.draft.shade));
  session.on("answer", () => {
    const { stats, outcome } = session.view ?? {};
    showSize("n", stats?.n, stats?.bound_n);
    showSize("m", stats?.m, stats?.bound_m);
    setText("n-unit", stats?.n === 1 ? "vertex" : "vertices");
    setText("m-unit", stats?.m === 1 ? "edge" : "edges");
    setText("routes", outcome ? outcome.routes || "not counted" : "–");
    byId("routes").title = outcome?.routes === "" ? "Routes cannot be counted quickly in a graph with cycles." : "";
    byId("next-route").ariaDisabled = String(!outcome?.reachable || outcome.routes === "1" || outcome.through !== "");
    setText("routes-name", outcome?.through ? "Routes in all" : "Routes");
    setText("dead-ends", String(outcome?.dead_ends ?? "–"));
    kinds.update();
  });
}

/**
 * @param {string} name
 * @param {number | undefined} size
 * @param {number | null | undefined} bound
 */
function showSize(name, size, bound) {
  const hasBound = typeof bound === "number";
  setText(name, String(size ?? "–"));
  setText(`${name}-bound`, hasBound ? `proved: ${name} ≤ ${bound}` : size === undefined ? "" : "no bound is known");
  byId(`${name}-share`).style.width = `${hasBound ? (100 * (size ?? 0)) / Math.max(bound, 1) : 0}%`;
}

/** The rows are kept while the kinds stay the same, so that the one in use keeps the focus. */
class KindList {
  /** @type {{name: string, edges: HTMLElement, price: HTMLInputElement, isOn: HTMLInputElement}[]} */
  #rows = [];
  #madeFor = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  update() {
    const { view, model, draft, opened } = this.session;
    const madeFor = JSON.stringify([opened, model?.moves.map((style) => style.name)]);
    if (view && model && madeFor !== this.#madeFor) {
      this.#madeFor = madeFor;
      this.#rows = [];
      byId("kinds").replaceChildren(...model.moves.map((style) => this.#newRow(style)));
      byId("graph").classList.toggle("priced", view.can_price);
    }
    for (const { name, edges, price, isOn } of this.#rows) {
      edges.textContent = String(view?.stats?.kinds[name] ?? "–");
      isOn.checked = !draft.without.includes(name);
      const cost = Object.hasOwn(draft.cost, name) ? String(draft.cost[name]) : "";
      if (price.value !== cost && (price.validity.valid || price !== document.activeElement)) price.value = cost;
    }
  }

  /** @param {MoveStyle} style */
  #newRow(style) {
    const { name } = style;
    const usualCost = this.session.draft.puzzle === "custom" ? "–" : "1";
    const edges = element("b", {});
    const price = element("input", { type: "number", min: "0", max: "1000000000", placeholder: usualCost, ariaLabel: `Cost of ${name}` });
    const isOn = element("input", { type: "checkbox", role: "switch", ariaLabel: `Allow ${name}` });
    price.oninput = () => price.validity.valid && this.#setPrice(name, price.valueAsNumber);
    price.onchange = () => {
      if (price.validity.valid) return;
      announce("A cost must be a whole number from 0 to 1,000,000,000.");
      price.value = "";
      this.update();
    };
    isOn.onchange = () => {
      const others = this.session.draft.without.filter((move) => move !== name);
      this.session.change({ without: isOn.checked ? others : [...others, name] });
    };
    this.#rows.push({ name, edges, price, isOn });
    return element("li", { className: "row" }, moveSample(style), element("span", {}, name), edges, price, isOn);
  }

  /**
   * @param {string} move
   * @param {number} price NaN for the usual one
   */
  #setPrice(move, price) {
    const prices = Object.entries({ ...this.session.draft.cost, [move]: price });
    this.session.change({ cost: Object.fromEntries(prices.filter(([, cost]) => !Number.isNaN(cost))) }, `price ${move}`);
  }
}
