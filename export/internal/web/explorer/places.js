// This finds a place as people type it.

/** @import {Model, Point} from "../stage/model.js" */

const goalWords = /^(the,)?(g|goal|finish)$/;
const columnWord = /^column,(?=\d+$)/;
const startWords = /^(the,)?(s|start)$/;

/**
 * Returns the vertices that a text names. Several share a river's stone, or a cell of a rule file.
 * @param {Model} model
 * @param {string} typed
 * @returns {number[]}
 */
export function findVertices(model, typed) {
  const text = typed.trim();
  const plain = plainly(text);
  /** @type {((node: Model["nodes"][0], vertex: number) => boolean | undefined)[]} */
  const readings = [
    (node) => node.name === text || node.label === text,
    (node) => `id:${node.name}` === text || `name:${node.label}` === text,
    (node) => plainly(node.name) === plain || (node.label !== undefined && plainly(node.label) === plain),
    (node) => plainly(node.name).startsWith(`${plain.replace(columnWord, "")},`),
    (node, vertex) => (goalWords.test(plain) ? node.goal : startWords.test(plain) && vertex === model.start),
  ];
  for (const isMeant of readings) {
    const found = [...model.nodes.keys()].filter((vertex) => isMeant(model.nodes[vertex], vertex));
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * Returns the two places of a question such as "park -> school", or null.
 * @param {string} typed
 */
export function splitQuestion(typed) {
  const ends = typed.replace(/\?$/, "").split(/-+>|=>|→/);
  const places = (ends.length === 2 ? ends : ends[0].split(/\s+to\s+/i)).map((place) => place.trim());
  return places.length === 2 && places.every(Boolean) ? places : null;
}

/**
 * Drops the brackets and the letter case, and puts one comma between the parts.
 * @param {string} text
 */
function plainly(text) {
  return text.toLowerCase().split(/[\s,:;()[\]]+/).filter(Boolean).join(",");
}

/**
 * Says why a text names no vertex, and where in the picture it lies if it is a place.
 * @param {Model} model
 * @param {string} typed
 * @returns {{why: string, at?: Point, isColumn?: boolean}}
 */
export function explainMissing({ ruler, partial, hasGoal, nodes, frame }, typed) {
  const plain = plainly(typed).replace(columnWord, "");
  if (goalWords.test(plain) || startWords.test(plain)) {
    if (partial) return { why: "It does not lie within these columns." };
    return { why: hasGoal && goalWords.test(plain) ? "No goal is in the graph, because the start reaches none." : "This graph does not have one." };
  }
  const isGrid = ruler?.isGrid;
  if (!ruler || !/^\d+(,\d+)?$/.test(plain)) {
    return { why: `No vertex is named ${typed.trim()}. Type a name such as ${nodes[0].label ?? nodes[0].name}, or start, or goal, or a question such as start -> goal.` };
  }
  const [columnNumber, rowNumber] = plain.split(",");
  const column = ruler.columns.indexOf(columnNumber);
  if (isGrid && !rowNumber) {
    if (column < 0) return { why: `Column ${columnNumber} is not ${partial ? "within these columns" : "in the picture"}.` };
    const x = ruler.centres[column];
    const { y } = nodes.reduce((a, b) => (Math.abs(b.x - x) < Math.abs(a.x - x) ? b : a));
    return { why: `Column ${columnNumber} has no vertex.`, at: { x, y }, isColumn: true };
  }
  const row = Number(rowNumber) - ruler.firstRowNumber;
  const name = isGrid ? plain : typed.trim();
  if (column < 0 || (isGrid && (row < 0 || row >= ruler.rows))) {
    return { why: `${name} is not ${partial ? "within these columns" : "in the picture"}.` };
  }
  const at = { x: ruler.centres[column], y: isGrid ? ruler.firstRow - row * ruler.rowPitch : (frame[1] + frame[3]) / 2 };
  return { why: `${name} is not a vertex, because the start does not reach it.`, at };
}
