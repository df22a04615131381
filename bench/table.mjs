// What a table of measurements is, and how its figures are written.
/** @import {Parlor} from "./parlor.mjs" */

/**
 * @typedef {object} Bench
 * @property {Parlor} parlor
 * @property {Record<string, string | undefined>} peers the paths that were given
 * @property {number} runs how often to measure; the best counts
 *
 * @typedef {object} Row
 * @property {string} name for --only
 * @property {(bench: Bench) => string[] | Promise<string[]>} measure gives the cells after the name
 *
 * @typedef {{title: string, columns: string[], rows: Row[]}} Table
 */

/** @param {string[]} cells */
export const line = (cells) => `| ${cells.join(" | ")} |`;

/** With three significant digits. @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} value */
export const times = (value) => `${figure(value)}x`;

/** @param {number} rate */
export function perSecond(rate) {
  if (rate >= 1e6) return `${figure(rate / 1e6)} M/s`;
  return rate >= 1e3 ? `${figure(rate / 1e3)} k/s` : `${figure(rate)}/s`;
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds >= 1e-4 ? `${figure(seconds * 1e3)} ms` : `${figure(seconds * 1e9)} ns`;
}

/** @param {number} value */
export const megabytes = (value) => `${figure(value)} MB`;

/** @param {boolean} met */
export const verdict = (met) => (met ? "met" : "**missed**");
