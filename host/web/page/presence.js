// Notices that the server has gone, and waits for it to come back.

export const token = new URLSearchParams(location.search).get("token") ?? "";

/** Tells of "lost" and "back". */
export const presence = new EventTarget();

const retryMilliseconds = 1000;
export const pause = () => new Promise((resume) => setTimeout(resume, retryMilliseconds));

/** @type {Promise<void> | undefined} */
let returning;

export const isAway = () => returning !== undefined;

/** Any program may have taken the port, so the server must first show that it has the token. */
async function isOurServer() {
  const bytes = new TextEncoder();
  const challenge = crypto.randomUUID();
  const method = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes.encode(token), method, false, ["sign"]);
  const digest = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes.encode(challenge)));
  const proof = await (await fetch(`/proof?challenge=${challenge}`)).text();
  return proof === [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function waitForReturn() {
  while (!(await isOurServer().catch(() => false))) {
    presence.dispatchEvent(new Event("lost"));
    await pause();
  }
  returning = undefined;
  presence.dispatchEvent(new Event("back"));
}

/** For whoever has failed to reach the server. It resolves when that answers again. */
export const awaitServer = () => (returning ??= waitForReturn());
