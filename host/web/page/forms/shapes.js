// What follows from an option's declaration for its values. It touches no element.
import { titled } from "../dom.js";
/** @import {Option, Value} from "../types.js" */

/**
 * One entry of the menu of a `one_of`. A word such as "yes" is all of the value, and so is `fixed`.
 * @typedef {{label: string, option: Option, fixed?: Value}} Shape
 */

/** What a new item starts as. @param {Option} option @returns {Value} */
export function blank({ type, minimum = 0, maximum = 0, choices = [], alternatives = [] }) {
  if (type === "one_of") return blank(alternatives[0]);
  if (type === "record" || type === "map") return {};
  if (type === "list") return [];
  if (type === "integer") return Math.min(Math.max(0, minimum), maximum);
  return type === "boolean" ? false : (choices[0] ?? "");
}

/** @param {Value} value @param {Option} option */
export const isDefault = (value, option) =>
  value === null || JSON.stringify(value) === JSON.stringify(option.default);

/** @param {Option} option */
function labelOf({ name, type, item, fields = [] }) {
  if (name) return titled(name).toLowerCase();
  if (type === "list") return item?.type === "square" ? "squares" : "a list";
  if (type === "record") {
    const names = fields.slice(0, 2).map((field) => titled(field.name ?? "").toLowerCase());
    return names.join(", ") + (fields.length > names.length ? "…" : "");
  }
  if (type === "map") return "by name";
  return type === "integer" ? "a number" : type === "square" ? "a square" : "text";
}

/** The first two of many fields would mislead, and a lone record needs none to tell it apart.
 * @param {Shape[]} shapes */
function withPlainRecord(shapes) {
  const [record, another] = shapes.filter(({ option }) => option.type === "record");
  const isLong = record && !record.option.name && (record.option.fields ?? []).length > 2;
  return shapes.map((shape) =>
    (shape === record && isLong && !another ? { ...shape, label: "in detail" } : shape));
}

/** @param {Option} option @returns {Shape[]} */
export function shapesOf(option) {
  const { type, choices = [], alternatives = [] } = option;
  if (type === "one_of") return withPlainRecord(alternatives.flatMap(shapesOf));
  if (type === "choice") return choices.map((label) => ({ label, option, fixed: label }));
  if (type !== "boolean") return [{ label: labelOf(option), option }];
  return [{ label: "no", option, fixed: false }, { label: "yes", option, fixed: true }];
}

/**
 * How many parts of a value have no place in an option; Infinity if it is of another kind.
 * @param {unknown} value @param {Option} option @returns {number}
 */
function misfits(value, option) {
  const { type, item = option, fields = [], alternatives = [], choices = [] } = option;
  /** @param {number[]} parts */
  const count = (parts) => parts.filter((part) => part > 0).length;
  if (type === "one_of") return Math.min(...alternatives.map((one) => misfits(value, one)));
  if (Array.isArray(value)) {
    return type === "list" ? count(value.map((one) => misfits(one, item))) : Infinity;
  }
  if (typeof value === "object" && value !== null) {
    if (type !== "map" && type !== "record") return Infinity;
    return count(Object.entries(value).map(([key, one]) => {
      const part = type === "map" ? item : fields.find(({ name }) => name === key);
      return part ? misfits(one, part) : 1;
    }));
  }
  if (type === "list" || type === "map" || type === "record") return Infinity;
  const fits = {
    integer: typeof value === "number",
    boolean: typeof value === "boolean",
    choice: choices.includes(String(value)),
    square: /^[a-z]\d+(-[a-z]\d+)?$/i.test(String(value)),
    text: true,
  };
  return fits[type] ? 0 : 1;
}

/** The index of the first shape that a value comes closest to, or -1.
 * @param {Value} value @param {Shape[]} shapes */
export function closestShape(value, shapes) {
  const counts = shapes.map(({ option, fixed }) =>
    (fixed === undefined ? misfits(value, option) : fixed === value ? 0 : Infinity));
  const fewest = Math.min(...counts);
  return value === null || fewest === Infinity ? -1 : counts.indexOf(fewest);
}
