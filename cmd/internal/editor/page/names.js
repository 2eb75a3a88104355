// This turns the vertices of the picture into places that Go understands, and back.

/** @import {Session} from "./session.js" */
/** @import {Model} from "./stage/model.js" */
/** @import {Stage} from "./stage/stage.js" */

export class Names {
  /**
   * @param {Session} session
   * @param {Stage} stage
   */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
  }

  /**
   * Returns a place that can mean only this vertex. In a graph file, one's name may be another's label.
   * @param {number} vertex
   */
  placeOfVertex(vertex) {
    const { nodes } = this.stage.model;
    const { name } = nodes[vertex];
    return nodes.some((node) => node.label === name) ? `id:${name}` : name;
  }

  /**
   * Returns the vertices at a place. Several share a river's stone, or a cell of a rule file.
   * @param {string} place
   */
  verticesAt(place) {
    const { nodes } = this.stage.model;
    const where = (/** @type {(node: Model["nodes"][0]) => boolean} */ fits) => [...nodes.keys()].filter((vertex) => fits(nodes[vertex]));
    const named = where(({ name }) => name === place || `id:${name}` === place);
    if (named.length > 0) return named;
    const { puzzle } = this.session.draft;
    if (puzzle === "mario") return [];
    return where(({ name, label }) => (puzzle === "graph" ? label === place : name.startsWith(`${place},`) || name.startsWith(`${place}:`)));
  }

  /**
   * Returns the place that a user has typed, or "" if the picture has no vertex there.
   * @param {string} typed
   */
  placeTyped(typed) {
    const place = this.stage.model.ruler ? typed.replace(/[()]/g, "").replace(/\s*[\s,]\s*/g, ",") : typed;
    const vertices = this.verticesAt(place);
    return vertices.length === 1 ? this.placeOfVertex(vertices[0]) : vertices.length > 1 ? place : "";
  }

  /**
   * Returns what the picture calls a place.
   * @param {string} place
   */
  labelOf(place) {
    const node = this.stage.model.nodes.find(({ name }) => name === place || `id:${name}` === place);
    return node ? (node.label ?? node.name) : place;
  }
}
