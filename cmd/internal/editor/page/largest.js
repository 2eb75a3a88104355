// This offers the puzzle with the most vertices that is known for the size and the rules of this one.

import { requestFor } from "./asker.js";
import { explain } from "./messages.js";
import { byId, setText } from "./stage/dom.js";
import { withAnotherText } from "./workspace.js";
/** @import {Session} from "./session.js" */
/** @import {Largest, Reply} from "./types.js" */

export class LargestOffer {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    byId("largest-find").onclick = () => this.#find();
    session.on("draft", () => {
      session.asker.withdraw("largest");
      this.#say("");
    });
    session.on("answer", () => {
      // All boards of one size have the same graph.
      if (!session.isWaiting) byId("largest").hidden = !session.sheet || session.draft.puzzle === "slide";
    });
  }

  /**
   * @param {string} text
   * @param {(() => void) | null} open
   */
  #say(text, open = null) {
    setText("largest-text", text);
    byId("largest-find").hidden = text !== "";
    Object.assign(byId("largest-open"), { hidden: !open, onclick: open });
  }

  async #find() {
    const { session } = this;
    const { view } = session;
    const draft = { ...session.draft, ruleSet: session.draft.ruleSet || (view?.rules === "platformer" ? view.rules : "") };
    this.#say("Searching…");
    /** @type {Reply<Largest> | null} */
    const reply = await session.asker.ask("largest", requestFor(draft, "largest"));
    if (!reply) return;
    const [found] = reply.answers ?? [];
    if (!found) return this.#say(`The search cannot run. ${explain(reply.failure ?? { text: "" })}`);
    const own = Math.max(view?.stats?.n ?? 0, view?.changes.n ?? 0);
    if (own >= found.n) return this.#say(found.proved ? "No puzzle of this size has more vertices." : "A short search has found no puzzle of this size with more vertices.");
    const text = `The largest ${found.proved ? "possible" : "that a short search finds"} has n = ${found.n} and m = ${found.m}.`;
    this.#say(text, () => session.open({ ...withAnotherText(draft, found.text), name: "" }));
    byId("largest-open").focus();
  }
}
