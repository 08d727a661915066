// One Python in one worker, seen from the page: start it, ask it things, end it.

import { distrust, download } from "./download.js";

/**
 * @typedef {object} Status
 * @property {"idle" | "loading" | "ready" | "failed"} state
 * @property {string} message For the reader. Empty when idle or ready.
 * @property {number} progress The share of the download that has arrived.
 */
/** @typedef {(news: {text?: string, drawing?: string, doing?: string}) => void} Listener */

export class Interpreter {
  /** @type {Status} */
  status = { state: "idle", message: "", progress: 0 };
  /** @type {Set<(status: Status) => void>} */
  #listeners = new Set();
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {Worker | undefined} */
  #worker;
  /** Aborted by `end`, so that nothing left of one Python is taken for the next one's. */
  #life = new AbortController();
  /**
   * The worker takes requests in turn, so whatever it sends is about the first of these.
   * @type {{resolve: (value: any) => void, reject: (error: Error) => void, hear?: Listener}[]}
   */
  #requests = [];

  /** @param {(status: Status) => void} listener */
  onStatus(listener) {
    this.#listeners.add(listener);
    listener(this.status);
    return () => void this.#listeners.delete(listener);
  }

  prepare() {
    this.#started ??= this.#start(this.#life.signal);
    return this.#started;
  }

  /** Call this only once Python is ready. @param {object} request @param {Listener} [hear] */
  ask(request, hear) {
    return /** @type {Promise<any>} */ (
      new Promise((resolve, reject) => {
        /** @type {Worker} */ (this.#worker).postMessage(request);
        this.#requests.push({ resolve, reject, hear });
      })
    );
  }

  /** Nothing less can interrupt Python. The next `prepare` starts another. @param {Error} why */
  end(why) {
    this.#life.abort(why);
    this.#life = new AbortController();
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    for (const request of this.#requests.splice(0)) request.reject(why);
    this.#report("idle", "", 0);
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    /** @param {number} share */
    const onProgress = (share) => {
      if (signal.aborted) return;
      const progress = Math.min(Math.floor(20 * share) / 20, 1);
      const message = `Downloading Python… ${Math.round(100 * progress)}%`;
      if (message !== this.status.message) this.#report("loading", message, progress);
    };
    onProgress(0);
    const runtime = await download(onProgress).catch((error) => {
      if (!signal.aborted) this.#fail(error);
    });
    signal.throwIfAborted();
    this.#report("loading", "Starting Python…", 1);
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data), { signal });
    // A browser reports a worker's errors even after ending it. Chromium cuts a busy one off
    // two seconds later, and Pyodide's finalisers may then throw on the half-run Python.
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (!signal.aborted) this.#receive({ crash: event.message ?? "its script did not load" });
    };
    await this.ask({ start: runtime });
    this.#report("ready", "", 1);
  }

  /** @param {{value?: unknown, error?: string, crash?: string, news?: object}} reply */
  #receive({ value, error, crash, news }) {
    if (news) this.#requests[0]?.hear?.(news);
    else if (crash !== undefined) this.#crashed(crash);
    else if (error !== undefined) this.#requests.shift()?.reject(new Error(error));
    else this.#requests.shift()?.resolve(value);
  }

  /** @param {string} cause */
  #crashed(cause) {
    if (this.status.state === "loading") {
      distrust();
      this.#fail(new Error(`Python could not start in this browser (${cause}).`));
    } else this.end(new Error("Python crashed, and will start afresh next time.", { cause }));
  }

  /** @param {Error} error Why Python cannot be had. */
  #fail(error) {
    this.end(error);
    this.#report("failed", error.message, 0);
  }

  /** @param {Status["state"]} state @param {string} message @param {number} progress */
  #report(state, message, progress) {
    this.status = { state, message, progress };
    for (const listener of this.#listeners) listener(this.status);
  }
}
