// This asks whether one place reaches another, and serves the tool that inspects a vertex.

import { requestFor } from "./asker.js";
import { explain } from "./messages.js";
import { byId, inputById, setText } from "./stage/dom.js";
import { showTab } from "./toolbar.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {Reach, Reply} from "./types.js" */

export class ReachPanel {
  #opened = 0;

  /**
   * @param {Session} session
   * @param {Picture} picture
   */
  constructor(session, picture) {
    this.session = session;
    this.picture = picture;
    for (const id of ["from", "to"]) byId(id).oninput = () => this.#ask();
    session.on("draft", () => this.#forget());
    session.on("answer", () => this.#follow());
  }

  /**
   * Selects the vertex at a place, or the next if it has several, and asks about it.
   * @param {string} place
   */
  inspect(place) {
    const { session } = this;
    const names = session.model?.nodes.map((node) => node.name) ?? [];
    const there = names.filter((name) => name === place || name.startsWith(`${place},`) || name.startsWith(`${place}:`));
    session.selected = there[(there.indexOf(session.selected) + 1) % there.length] ?? "";
    session.algorithm = "";
    inputById("from").value = session.selected || place;
    if (place) showTab("reach");
    session.refresh();
  }

  #forget() {
    this.session.asker.withdraw("reach");
    this.#say("", "");
  }

  #follow() {
    const { session, picture } = this;
    if (this.#opened !== session.opened) {
      this.#opened = session.opened;
      inputById("from").value = "";
      inputById("to").value = "";
    }
    byId("selection").replaceChildren(...(picture.selection?.describe() ?? []));
    if (picture.selection) byId("selection").scrollIntoView({ block: "nearest" });
    this.#ask();
  }

  async #ask() {
    const { session } = this;
    const [from, to] = ["from", "to"].map((id) => inputById(id).value.trim());
    this.#forget();
    if ((!from && !to) || !session.view) return;
    const start = session.model?.nodes[session.model.start]?.name;
    const ends = { from: /^(start)?$/i.test(from) ? null : from, to: /^(goal)?$/i.test(to) ? null : /^start$/i.test(to) ? start : to };
    /** @type {Reply<Reach> | null} */
    const reply = await session.asker.ask("reach", requestFor(session.draft, "reach", ends));
    if (!reply) return;
    if (!reply.answers) return this.#say("", explain((reply.error ?? "").replace("--from", "A").replace("--to", "B")));
    const [{ reachable, from: source, to: target }] = reply.answers;
    this.#say(reachable ? "Yes" : "No", `${source} ${reachable ? "reaches" : "does not reach"} ${target ?? "a goal"}.`);
  }

  /**
   * @param {string} answer
   * @param {string} sentence
   */
  #say(answer, sentence) {
    setText("reaches", answer);
    setText("reach-sentence", sentence);
  }
}
