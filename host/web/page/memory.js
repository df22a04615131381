// What a screen keeps for as long as its tab lives: over a reload, and over a game and back.

/** @template T @param {string} key @returns {T | undefined} */
export const recall = (key) => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;

/** Returns whether there was room for it. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}
