// What the comparisons with other programs share.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';

/** A child process that answers lines with lines. */
export class Dialogue {
  /** @param {string} command @param {string[]} args */
  constructor(command, args) {
    // Debian keeps its engines outside the usual PATH.
    const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
    this.child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /**
   * Sends a request, and returns the lines before the one that ends the reply.
   * @param {string} request @param {RegExp} end @returns {Promise<string[]>}
   */
  async ask(request, end) {
    this.child.stdin.write(`${request}\n`);
    const reply = [];
    for (;;) {
      const { value, done } = await this.lines.next();
      if (done) throw new Error(`no reply to: ${request}`);
      if (end.test(value)) return reply;
      reply.push(value);
    }
  }

  close() {
    this.child.stdin.end('quit\n');
  }
}

/**
 * `parlor pipe`. Its `ask` throws if a request is refused.
 * @param {string} program @param {string[]} flags
 */
export function startParlor(program, flags = []) {
  const parlor = new Dialogue(program, ['pipe', ...flags]);
  return {
    /** @type {(request: string) => Promise<string>} */
    async ask(request) {
      const reply = (await parlor.ask(request, /^$/)).join('\n');
      if (!reply.startsWith('=')) throw new Error(`${request}: ${reply}`);
      return reply.slice(1).trim();
    },
    close: () => parlor.close(),
  };
}

/** @returns {Promise<import('ffish').FairyStockfish>} */
export async function loadFfish() {
  // The package would fetch its WebAssembly as a URL wherever `fetch` exists.
  Reflect.deleteProperty(globalThis, 'fetch');
  /** @type {import('ffish').FairyStockfish & {onRuntimeInitialized: unknown}} */
  const library = /** @type {never} */ (createRequire(import.meta.url)('ffish'));
  await new Promise((resolve) => {
    library.onRuntimeInitialized = resolve;
  });
  return library;
}

/** The same item for the same seed. @param {string[]} items @param {string} seed */
export function pick(items, seed) {
  return items[createHash('sha256').update(seed).digest().readUInt32BE() % items.length];
}
