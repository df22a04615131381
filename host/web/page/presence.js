// Notices that the server has gone, and waits for it to come back.

export let token = new URLSearchParams(location.search).get("token") ?? "";

/** @param {string} path @param {string} secret */
async function exchange(path, secret) {
  const response = await fetch(path, { headers: { Authorization: `Bearer ${secret}` } });
  if (!response.ok) throw new Error(`${path} was refused`);
  return response.text();
}

// It is kept nowhere else, so no page that another program serves on this port can find it.
const key = exchange("/key", token).catch(() => "");

/** Tells of "lost" and "back". */
export const presence = new EventTarget();

const retryMilliseconds = 1000;
export const pause = () => new Promise((resume) => setTimeout(resume, retryMilliseconds));

/** @type {Promise<void> | undefined} */
let returning;

export const isAway = () => returning !== undefined;

/** Any program may have taken the port, so the server must first show that it has the key. */
async function isOurServer() {
  const bytes = new TextEncoder();
  const challenge = crypto.randomUUID();
  const method = { name: "HMAC", hash: "SHA-256" };
  const secret = bytes.encode(await key);
  const signer = await crypto.subtle.importKey("raw", secret, method, false, ["sign"]);
  const digest = new Uint8Array(await crypto.subtle.sign("HMAC", signer, bytes.encode(challenge)));
  const proof = await (await fetch(`/proof?challenge=${challenge}`)).text();
  return proof === [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Each server has a token of its own. Tells whether the tab has the present one now. */
export async function renewToken() {
  try {
    if (!(await isOurServer())) return false;
    token = await exchange("/token", await key);
    history.replaceState(history.state, "", `?token=${token}${location.hash}`);
    return true;
  } catch {
    return false;
  }
}

async function waitForReturn() {
  while (!(await renewToken())) {
    presence.dispatchEvent(new Event("lost"));
    await pause();
  }
  returning = undefined;
  presence.dispatchEvent(new Event("back"));
}

/** For whoever has failed to reach the server. It resolves when that answers again. */
export const awaitServer = () => (returning ??= waitForReturn());
