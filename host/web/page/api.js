// Requests to the server, with the token of the page's address.
import { awaitServer, isAway, renewToken, token } from "./presence.js";

export class Refusal extends Error {
  name = "Refusal";

  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @template Reply
 * @param {string} path @param {RequestInit} request @returns {Promise<Reply>}
 */
async function send(path, request) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const offline = new Refusal("offline", "Parlor cannot be reached");
  if (isAway()) throw offline;
  const response = await fetch(`/api/1/${path}`, { ...request, headers }).catch(() => {
    void awaitServer();
    throw offline;
  });
  if (response.status === 401 && await renewToken() && !headers.Authorization.endsWith(token)) {
    return send(path, request);
  }
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply.code, reply.message);
  return reply;
}

/** @template Reply @param {string} path @returns {Promise<Reply>} */
export const get = (path) => send(path, {});

/** @template Reply @param {string} path @param {object} body @returns {Promise<Reply>} */
export const post = (path, body) => send(path, { method: "POST", body: JSON.stringify(body) });

/** Goes to the game that a request starts. @param {string} path @param {object} [body] */
export async function startGame(path, body = {}) {
  /** @type {{id: string}} */
  const { id } = await post(path, body);
  location.hash = `#/game/${id}`;
}

/** Returns a function that runs tasks one after another, so that replies come in order. */
export function makeQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @template T @param {() => Promise<T>} task */
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => undefined);
    // A promise of its own, so that a failure that nobody awaits is still reported.
    return done.then();
  };
}
