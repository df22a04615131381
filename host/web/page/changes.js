// Tells every tab when a game changes. A browser opens only six connections to one server, so one
// tab waits on it for all, and the next takes over when that one closes.
import { get, Refusal } from "./api.js";
import { awaitServer, isAway, pause, token } from "./presence.js";

/** @typedef {{count: number, revisions: Record<string, number>, shared: string}} Changes */

const name = `parlor-${token}`;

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
      // The next server counts from the start.
      count = -1;
      if (isAway()) channel.postMessage(null);
      await Promise.all([pause(), isAway() && awaitServer()]);
    }
  }
}

/** @type {Promise<unknown> | undefined} */
let relaying;

/** @param {(changes: Changes) => unknown} [listener] @param {AbortSignal} [signal] */
export function watchChanges(listener, signal) {
  const channel = new BroadcastChannel(name);
  channel.addEventListener("message", ({ data }) => (data ? listener?.(data) : awaitServer()));
  signal?.addEventListener("abort", () => channel.close());
  relaying ??= navigator.locks.request(name, relay);
}
