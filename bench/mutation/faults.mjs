// Finds the one-line faults that a source file allows. Each stands beside the sound code, behind
// the switch FAULT(number), so that one build of a game holds them all.

/**
 * @typedef {object} Fault
 * @property {string} file
 * @property {number} line from 0
 * @property {string} change in words
 * @property {(number: number) => string} planted the line that holds it
 */

/** @type {[RegExp, (found: string) => string][]} */
const swaps = [
  [/ [<>]=? /g, (found) => (found.includes("=") ? found.replace("=", "") : ` ${found.trim()}= `)],
  [/ [=!]= /g, (found) => (found === " == " ? " != " : " == ")],
  [/ (&&|\|\|) /g, (found) => (found === " && " ? " || " : " && ")],
  [/ [+-]=? /g, (found) => found.replace(/[+-]/, (sign) => (sign === "+" ? "-" : "+"))],
  [/ [&|]=? /g, (found) => found.replace(/[&|]/, (sign) => (sign === "&" ? "|" : "&"))],
  [/\b(true|false)\b/g, (found) => (found === "true" ? "false" : "true")],
  [/(?<![\w.<'])\d+(?![\w.>'])/g, (found) => String(Number(found) + 1)],
  [/[!~](?=[\w(])/g, () => ""],
];

/**
 * Each way to change one operator or number outside quotes.
 * @param {string} code
 * @returns {[string, string][]} the code, and the change in words
 */
function variationsOf(code) {
  const bare = code.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])'/g, (text) => "_".repeat(text.length));
  return swaps.flatMap(([pattern, swap]) =>
    [...bare.matchAll(pattern)].map(({ 0: found, index }) => /** @type {[string, string]} */ ([
      code.slice(0, index) + swap(found) + code.slice(index + found.length),
      `${found.trim()} to ${swap(found).trim() || "nothing"}`,
    ])));
}

/** @param {string} code */
const isBalanced = (code) =>
  ["()", "{}"].every(([open, close]) => code.split(open).length === code.split(close).length);

// A line as its start, an expression and its end.
const condition = /^(\s*(?:\} else )?(?:if|while) \()([^;]*)(\)(?: \{)?)$/;
const loop = /^(\s*for \([^;]*; )([^;]+)(; .*)$/;
const declaration = /^(\s+(?:const )?[\w:<>]+ \w+ = )([^;{}]+)(;)$/;
const shortFunction = /^(.*\) (?:const )?\{ return )([^;]+)(; \})$/;

/**
 * @param {string} line without its comment
 * @param {string} before the line of code above it
 * @returns {Pick<Fault, "change" | "planted">[]}
 */
function faultsOfLine(line, before) {
  if (/^\s*(#|static_assert|using |(inline |static )*constexpr [^(]*=)/.test(line)) return [];
  const parts = [condition, loop, declaration, shortFunction]
    .map((shape) => shape.exec(line)).find((found) => found && isBalanced(found[2]));
  if (parts) {
    const [, start, sound, end] = parts;
    return variationsOf(sound).map(([wrong, change]) => ({
      change, planted: (number) => `${start}FAULT(${number}) ? (${wrong}) : (${sound})${end}`,
    }));
  }
  const isStatement = /^ +(?!const |auto |case |default:)[\w(+*-].*;$/.test(line) &&
    /[;{}]$/.test(before) && isBalanced(line) && !/^ +(?!return)[\w:<>, ]+ \w+[({[;]/.test(line);
  if (!isStatement) return [];
  const variations = variationsOf(line);
  if (!/^ +return\b/.test(line)) variations.push(["", "left out"]);
  return variations.map(([wrong, change]) => ({
    change, planted: (number) => `if (FAULT(${number})) {${wrong} } else {${line} }`,
  }));
}

/**
 * @param {string} file
 * @param {string} text
 * @returns {Fault[][]} those of each line that has any
 */
export function faultsIn(file, text) {
  const lines = text.split("\n").map((line) => line.replace(/\s*(\/\/.*|\/\*.*\*\/)$/, ""));
  return lines
    .map((code, line) => faultsOfLine(code, lines.slice(0, line).findLast(Boolean) ?? "")
      .map((fault) => ({ file, line, ...fault })))
    .filter((faults) => faults.length > 0);
}
