// A shelf keeps drafts when the tab is closed: in files if a program serves the page, and otherwise in the browser.

import { callServer } from "./transports.js";

/**
 * The methods that change a shelf return what has gone wrong, or "".
 * @typedef {object} Shelf
 * @property {() => Promise<Record<string, unknown>>} list
 * @property {(name: string, json: string) => Promise<string>} keep
 * @property {(name: string) => Promise<string>} remove
 * @property {(json: string) => boolean} keepsAtOnce whether that is kept even if the page is closed meanwhile
 */

/** A browser lets only this many bytes be sent after a page is closed. */
const mostAfterClosing = 60_000;

/** @type {Shelf} */
export const serverShelf = {
  list: async () => (await callServer("drafts")).drafts ?? {},
  keep: async (name, body) => (await callServer(`drafts/${name}`, { method: "PUT", body, keepalive: serverShelf.keepsAtOnce(body) })).error ?? "",
  remove: async (name) => (await callServer(`drafts/${name}`, { method: "DELETE" })).error ?? "",
  keepsAtOnce: (json) => new Blob([json]).size < mostAfterClosing,
};

const prefix = `jumpgraph drafts ${location.pathname.replace(/[^/]*$/, "")} `;

/**
 * @param {() => void} change
 */
async function tryStorage(change) {
  try {
    change();
    return "";
  } catch {
    return "the browser's storage is full, or is switched off";
  }
}

/** @type {Shelf} */
export const browserShelf = {
  async list() {
    /** @type {Record<string, unknown>} */
    const all = {};
    await tryStorage(() => {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) all[key.slice(prefix.length)] = JSON.parse(localStorage[key]);
    });
    return all;
  },
  keep: (name, json) => tryStorage(() => localStorage.setItem(prefix + name, json)),
  remove: (name) => tryStorage(() => localStorage.removeItem(prefix + name)),
  keepsAtOnce: () => true,
};
