// Tells every tab when a game changes. A browser opens only six connections to one server, so one
// tab waits on it for all, and the next takes over when that one closes.
import { get, Refusal, token } from "./api.js";

/** @typedef {{count: number, revisions: Record<string, number>, shared: string}} Changes */

const name = `parlor-${token}`;
const retryMilliseconds = 2000;

async function relay() {
  const channel = new BroadcastChannel(name);
  let count = -1;
  for (;;) {
    try {
      /** @type {Changes} */
      const changes = await get(count < 0 ? "changes" : `changes?after=${count}`);
      count = changes.count;
      channel.postMessage(changes);
    } catch (error) {
      if (error instanceof Refusal && error.code === "unauthorized") return;
      await new Promise((resume) => setTimeout(resume, retryMilliseconds));
    }
  }
}

/** @type {Promise<unknown> | undefined} */
let relaying;

/** @param {(changes: Changes) => unknown} listener @param {AbortSignal} signal */
export function watchChanges(listener, signal) {
  const channel = new BroadcastChannel(name);
  channel.addEventListener("message", ({ data }) => listener(data));
  signal.addEventListener("abort", () => channel.close());
  relaying ??= navigator.locks.request(name, relay);
}
