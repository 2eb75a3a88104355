// These are the fields that only some puzzles have: the options of a rule file, and the ends of a graph file.

import { byId, element, inputById } from "./stage/dom.js";
/** @import {Session} from "./session.js" */
/** @import {RuleOption} from "./types.js" */

/** @param {Session} session */
export function startFields(session) {
  const [start, goals, undirected] = ["start-place", "goal-places", "undirected"].map(inputById);
  start.onchange = () => session.change({ start: start.value.trim() });
  goals.onchange = () => session.change({ goals: goals.value.split(";").map((place) => place.trim()).filter(Boolean) });
  undirected.onchange = () => session.change({ undirected: undirected.checked });
  session.on("draft", () => {
    const { draft } = session;
    start.value = draft.start;
    goals.value = draft.goals.join("; ");
    undirected.checked = draft.undirected;
  });
  const options = new OptionList(session);
  session.on("answer", () => options.update());
}

/** The rows stay while the rules have an error, which may well come from a value in one of them. */
class OptionList {
  /** @type {RuleOption[]} */
  #options = [];
  /** @type {Map<string, HTMLInputElement>} */
  #fields = new Map();
  #opened = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  update() {
    const { view, draft, opened } = this.session;
    const asked = view?.options ?? (opened === this.#opened ? this.#options : []);
    const others = Object.keys(draft.set).filter((name) => !view && !asked.some((option) => option.name === name));
    const options = [...asked, ...others.map((name) => ({ name, default: "" }))];
    this.#opened = opened;
    if (JSON.stringify(options) !== JSON.stringify(this.#options)) {
      this.#options = options;
      this.#fields.clear();
      byId("rule-options").replaceChildren(...options.map((option) => this.#newRow(option)));
    }
    for (const [name, field] of this.#fields) {
      const value = Object.hasOwn(draft.set, name) ? draft.set[name] : "";
      if (field.value.trim() !== value) field.value = value;
    }
  }

  /** @param {RuleOption} option */
  #newRow({ name, default: placeholder }) {
    const field = element("input", { name, placeholder, autocomplete: "off", autocapitalize: "off" });
    field.oninput = () => {
      const values = Object.entries({ ...this.session.draft.set, [name]: field.value.trim() });
      this.session.change({ set: Object.fromEntries(values.filter(([, value]) => value !== "")) }, `option ${name}`);
    };
    this.#fields.set(name, field);
    return element("label", { className: "row" }, element("span", {}, name), field);
  }
}
