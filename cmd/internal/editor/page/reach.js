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
    byId("from").oninput = () => (session.selected ? session.lookAt({}) : this.#ask());
    byId("from").onkeydown = async ({ key }) => {
      const answer = key === "Enter" && (await this.#ask());
      if (answer) this.inspect(answer.from);
    };
    byId("to").oninput = () => this.#ask();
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
    const there = session.model ? this.picture.names.verticesAt(place).map((vertex) => names[vertex]) : [];
    const selected = there[(there.indexOf(session.selected) + 1) % there.length];
    inputById("from").value = selected === undefined ? place : this.#shownAs(names.indexOf(selected));
    if (place) showTab("reach");
    session.lookAt({ selected });
    const cell = this.picture.cellOf(place);
    const point = session.model?.nodes[names.indexOf(selected)] ?? (cell && this.picture.middleOf(cell));
    if (point) this.picture.stage.reveal(point);
  }

  /**
   * Returns a vertex's label if that can mean no other, and otherwise its name.
   * @param {number} vertex
   */
  #shownAs(vertex) {
    const { label } = this.picture.stage.model.nodes[vertex];
    const others = this.picture.names.verticesAt(label ?? "").filter((other) => other !== vertex);
    return label && others.length === 0 ? label : this.picture.names.placeOfVertex(vertex);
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
    const ends = { from: /^(start)?$/i.test(from) ? null : this.#nameOf(from), to: /^(goal)?$/i.test(to) ? null : this.#nameOf(to) };
    /** @type {Reply<Reach> | null} */
    const reply = await session.asker.ask("reach", requestFor(session.draft, "reach", ends));
    if (reply?.failure) this.#say("", explain(reply.failure, { from: "A", to: "B" }));
    if (!reply?.answers) return;
    const [answer] = reply.answers;
    const isSaidBelow = this.picture.selection && !answer.to;
    const sentence = `${this.picture.names.labelOf(answer.from)} ${answer.reachable ? "reaches" : "does not reach"} ${answer.to ? this.picture.names.labelOf(answer.to) : "a goal"}.`;
    this.#say(answer.reachable ? "Yes" : "No", isSaidBelow ? "" : sentence);
    return answer;
  }

  /**
   * Reads the ways of typing a place that Go does not know.
   * @param {string} typed
   */
  #nameOf(typed) {
    const { nodes, start, ruler } = this.picture.stage.model;
    if (/^start$/i.test(typed)) return nodes[start]?.name ?? typed;
    if (/^goal$/i.test(typed)) return nodes.find((node) => node.goal)?.name ?? typed;
    return ruler?.isGrid ? typed.replace(/^(\d+)\s+(\d+)$/, "$1,$2") : typed;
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
