// A transport carries a request to Go: to the program that serves the page, or to a worker that runs WebAssembly.

/** @import {Reply, Request} from "./types.js" */

/** @typedef {{send: (request: Request, signal: AbortSignal) => Promise<Reply>}} Transport */

/**
 * Calls the program that serves the page. A failure comes back as an error in the reply.
 * @param {string} path
 * @param {RequestInit} options
 */
export async function callServer(path, options = {}) {
  try {
    const response = await fetch(path, options);
    if (response.status === 403) throw new Error("this page belongs to an earlier run of the editor");
    return response.ok ? await response.json() : { error: await response.text() };
  } catch {
    return { error: "jumpgraph edit has stopped. Start it again, and it offers your drafts as they were when it stopped" };
  }
}

/** @type {Transport} */
export const serverTransport = {
  send: (request, signal) => callServer("ask", { method: "POST", body: JSON.stringify(request), signal }),
};

/** @typedef {{request: Request, signal: AbortSignal, resolve: (reply: Reply) => void}} Job */

/** A worker does one job at a time and cannot be interrupted, so one that is no longer wanted is replaced. */
export class WorkerTransport {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  #watch = 0;
  // Compiling from the bytes works whatever type the web server gives the file.
  #module = fetch("jumpgraph.wasm").then((response) => response.arrayBuffer()).then((bytes) => WebAssembly.compile(bytes));

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {Promise<Reply>}
   */
  send(request, signal) {
    return new Promise((resolve) => {
      this.#waiting.push({ request, signal, resolve });
      this.#goOn();
    });
  }

  #goOn() {
    if (!this.#worker) this.#start();
    while (this.#isReady && !this.#running && this.#waiting.length > 0) {
      const job = /** @type {Job} */ (this.#waiting.shift());
      if (job.signal.aborted) job.resolve({});
      else this.#run(job);
    }
  }

  #start() {
    const worker = new Worker("worker.js");
    this.#worker = worker;
    worker.onerror = () => this.#failToStart();
    worker.onmessage = ({ data }) => {
      if (data === "ready") this.#isReady = true;
      else if (data === "ended") this.#replaceWorker("the puzzle needs more memory than this browser gives");
      else this.#finish(JSON.parse(data));
      this.#goOn();
    };
    this.#module.then((module) => worker.postMessage(module), () => this.#failToStart());
  }

  #failToStart() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const job of this.#waiting.splice(0)) job.resolve({ error: "jumpgraph.wasm could not be loaded; reload the page" });
  }

  /** @param {Job} job */
  #run(job) {
    const grace = 300; // milliseconds; most jobs end sooner than a new worker starts
    // Inside a worker Go cannot interrupt a rule file, so its time is limited from here.
    const patience = job.request.puzzle === "custom" ? 8000 : 30_000;
    const began = performance.now();
    this.#running = job;
    this.#worker?.postMessage(JSON.stringify(job.request));
    this.#watch = setInterval(() => {
      if (!job.signal.aborted && performance.now() - began < patience) return;
      this.#replaceWorker(`this takes longer than the editor's limit of ${patience / 1000}s`);
      this.#goOn();
    }, grace);
  }

  /** @param {string} error for the job that it was doing */
  #replaceWorker(error) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isReady = false;
    this.#finish({ error });
  }

  /** @param {Reply} reply */
  #finish(reply) {
    clearInterval(this.#watch);
    this.#running?.resolve(reply);
    this.#running = null;
  }
}
