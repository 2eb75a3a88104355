// Helpers for making a page. Text only ever becomes a text node, so no name can be markup.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Leaves the same text alone, since the browser would lay it out and paint it again, and a screen reader repeat it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(string | Node)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Returns text on the colour that the picture has for it.
 * @param {string} text
 * @param {string} color
 */
export function marked(text, color) {
  const mark = element("mark", {}, text);
  mark.style.background = color;
  return mark;
}

/**
 * Puts a number before a noun, in the singular or the plural.
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  const plural = noun === "vertex" ? "vertices" : `${noun}s`;
  return `${number} ${number === 1 ? noun : plural}`;
}

/** @type {Record<string, {x: number, y: number} | undefined>} */
export const arrowKeys = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };
