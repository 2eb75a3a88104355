// This exports the puzzle as a file to download.

import { requestFor } from "./asker.js";
import { kindOf } from "./graphfile.js";
import { announce, explain } from "./messages.js";
import { byId, element, inputById, setText } from "./stage/dom.js";
/** @import {Session} from "./session.js" */
/** @import {Reply} from "./types.js" */

/** Each format lists what it can show. */
const formats = [
  { format: "svg", title: "SVG", shows: "solution graph puzzle steps game" },
  { format: "png", title: "PNG", shows: "solution graph puzzle steps game", needsFonts: true },
  { format: "pdf", title: "PDF", shows: "solution graph puzzle steps game", needsFonts: true },
  { format: "gif", title: "GIF", shows: "steps", needsFonts: true },
  { format: "html", title: "HTML explorer", shows: "solution graph puzzle steps game" },
  { format: "tikz", title: "TikZ", shows: "solution graph puzzle steps game", extension: "tex" },
  { format: "dot", title: "DOT", shows: "solution graph puzzle game" },
  { format: "mermaid", title: "Mermaid", shows: "solution graph", extension: "mmd" },
  { format: "graphml", title: "GraphML", shows: "solution graph" },
  { format: "json", title: "JSON", shows: "solution graph" },
  { format: "csv", title: "CSV", shows: "solution graph" },
  { format: "adjacency", title: "Adjacency list", shows: "solution graph", extension: "adj" },
  { format: "matrix", title: "Matrix", shows: "solution graph", extension: "csv" },
  { format: "tiles", title: "Tiles", shows: "solution game", extension: "route.txt", only: "mario" },
];

export class ExportDialog {
  #dialog = /** @type {HTMLDialogElement} */ (byId("export-dialog"));

  /**
   * @param {Session} session
   * @param {boolean} hasFonts
   */
  constructor(session, hasFonts) {
    this.session = session;
    this.formats = formats.filter(({ needsFonts }) => hasFonts || !needsFonts);
    byId("no-fonts").hidden = hasFonts;
    byId("export").onclick = () => this.#open();
    byId("export-show").onchange = () => this.#offerFormats();
    byId("export-text").onclick = async () => this.#download((await session.writtenDraft()).text, { dot: "dot", graphml: "graphml" }[kindOf(session.draft)] ?? "txt");
    byId("export-rules").onclick = () => this.#download(session.draft.rules, "star");
    this.#dialog.onclose = () => session.asker.withdraw("export");
  }

  #open() {
    const { isPlaying, algorithm } = this.session;
    const onStage = { "": "solution", game: "game" }[algorithm] ?? "steps";
    byId("export-game").hidden = byId("real-game").hidden;
    const isGraph = this.session.draft.puzzle === "graph";
    byId("export-puzzle").hidden = isGraph;
    inputById("export-show").value = isPlaying ? (isGraph ? "graph" : "puzzle") : onStage;
    this.#offerFormats();
    this.#dialog.showModal();
  }

  #offerFormats() {
    const show = inputById("export-show").value;
    const offered = this.formats.filter(({ shows, only }) => shows.split(" ").includes(show) && (!only || only === this.session.draft.puzzle));
    byId("formats").replaceChildren(...offered.map(({ format, title, extension = format }) =>
      element("button", { type: "button", value: format, onclick: () => this.#export(format, extension) }, title)));
    setText("export-status", "");
  }

  /**
   * @param {string} format
   * @param {string} extension
   */
  async #export(format, extension) {
    const { asker, draft } = this.session;
    const algorithm = this.session.algorithm === "game" ? "" : this.session.algorithm;
    const show = inputById("export-show").value;
    const theme = inputById("export-print").checked && format !== "tiles" ? "print" : "color";
    const holdsOneStep = algorithm && (format === "svg" || format === "png");
    const request = show === "steps"
      ? requestFor(draft, "trace", { format, theme, algorithm, steps: holdsOneStep ? inputById("search-step").value : null })
      : requestFor(draft, "export", { format, theme, ...(show === "game" ? { play: true } : { show }) });
    if (format === "tiles" && show !== "game") request.via = this.session.view?.changes.waypoints; // Tiles are no figure, so Go would not add the waypoints.
    setText("export-status", "Working…");
    /** @type {Reply | null} */
    const reply = await asker.ask("export", request);
    if (!reply) return;
    setText("export-status", reply.failure ? explain(reply.failure) : "");
    if (reply.failure) return;
    this.#download(reply.output ?? Uint8Array.from(atob(reply.output_base64 ?? ""), (byte) => byte.charCodeAt(0)), extension);
  }

  /**
   * @param {BlobPart} content
   * @param {string} extension
   */
  #download(content, extension) {
    const { name, puzzle } = this.session.draft;
    const file = `${name.replace(/\.[^.]*$/, "") || puzzle}.${extension}`;
    const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    element("a", { href: address, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    this.#dialog.close();
    announce(`Exported ${file}.`);
  }
}
