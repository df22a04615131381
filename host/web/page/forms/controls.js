// A control for a value of any declared type. Lists, maps and records hold further controls.
import { button, fill, html, titled } from "../dom.js";
import { blank, closestShape, isDefault, shapesOf } from "./shapes.js";
/** @import {Option, Value} from "../types.js" */

/**
 * `path` is where the value lies in the options, as problems name it.
 * @typedef {{option: Option, path: string, value: Value, change: (value: Value) => void}} Slot
 */

const mostOpenFields = 4;
const mostOpenDefaults = 2;

/** What is no number goes to the server as it is, which says what is wrong. @param {string} text */
const numberOrText = (text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : text);

/** @param {Value} value @returns {Record<string, Value>} */
const asMap = (value) => ({ .../** @type {Record<string, Value>} */ (value ?? {}) });

/** @param {Value} value */
const asList = (value) => /** @type {Value[]} */ (Array.isArray(value) ? [...value] : []);

/** @param {Option} option */
const isWord = ({ type }) => ["integer", "square", "choice"].includes(type);

/** @param {Option} option */
const isCompound = (option) => ["record", "map"].includes(option.type) ||
  (option.type === "list" && !isWord(option.item ?? option));

/**
 * @param {Slot} slot @param {string} text @param {(text: string) => Value} read
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
function typed({ option, change }, text, read, input = html("input")) {
  Object.assign(input, { value: text, title: option.expects, spellcheck: false });
  input.addEventListener("input", () => change(input.value.trim() ? read(input.value) : null));
  return input;
}

/**
 * Rows that can be added and removed, for a list or a map.
 * @template Row
 * @param {Row[]} rows @param {() => Row} fresh @param {() => void} changed
 * @param {(row: Row, index: number) => HTMLElement[]} draw
 */
function rowsOf(rows, fresh, changed, draw) {
  const element = html("div", { class: "rows" });
  /** @param {() => number} edit Returns the row that gets the focus. */
  const altering = (edit) => () => {
    const row = edit();
    redraw();
    changed();
    const first = element.children[row]?.querySelector("input, select, textarea, button");
    if (first instanceof HTMLElement) first.focus();
  };
  /** @param {number} index */
  const remove = (index) => {
    rows.splice(index, 1);
    return index;
  };
  /** @param {number} index */
  const remover = (index) =>
    button("×", altering(() => remove(index)), { class: "quiet", "aria-label": "Remove" });
  const redraw = () => fill(element,
    ...rows.map((row, at) => html("div", { class: "item" }, ...draw(row, at), remover(at))),
    html("div", {}, button("Add", altering(() => rows.push(fresh()) - 1), { class: "small" })));
  redraw();
  return element;
}

/** @param {Slot} slot @param {Option} item */
function listControl(slot, item) {
  const items = asList(slot.value);
  if (isWord(item)) {
    /** @param {string} text */
    const read = (text) => text.split(/[\s,[\]]+/).filter(Boolean).map(numberOrText);
    const placeholder = item.type === "square" && "Squares, such as a1 c1-h1";
    return typed(slot, items.join(" "), read, html("input", { placeholder }));
  }
  const changed = () => slot.change([...items]);
  return rowsOf(items, () => blank(item), changed, (value, index) => {
    /** @param {Value} next */
    const change = (next) => {
      items[index] = next ?? blank(item);
      changed();
    };
    const path = `${slot.path}/${index}`;
    return [field({ option: item, path, value, change }, `Item ${index + 1}`, true)];
  });
}

/** @param {Slot} slot @param {Option} item */
function mapControl(slot, item) {
  const entries = Object.entries(asMap(slot.value)).map(([key, value]) => ({ key, value }));
  const changed = () => slot.change(
    Object.fromEntries(entries.filter(({ key }) => key).map(({ key, value }) => [key, value])));
  return rowsOf(entries, () => ({ key: "", value: blank(item) }), changed, (entry) => {
    const key = html("input", { value: entry.key, placeholder: "Key", "aria-label": "Key" });
    // A value of several fields goes below its key, so that nesting leaves it room.
    const isLarge = isCompound(item) || item.type === "one_of";
    const holder = html("div", { class: isLarge ? "below" : "" });
    /** @param {Value} next */
    const change = (next) => {
      entry.value = next ?? blank(item);
      changed();
    };
    const draw = () => {
      const path = `${slot.path}/${entry.key}`;
      fill(holder, field({ option: item, path, value: entry.value, change }, "Value", true));
    };
    key.addEventListener("input", () => {
      const taken = entries.some((other) => other !== entry && other.key === key.value);
      key.setCustomValidity(taken ? "This key is taken" : "");
      if (!key.reportValidity()) return;
      entry.key = key.value;
      draw();
      changed();
    });
    draw();
    return [key, holder];
  });
}

/** A long record shows what a file would say of it, and folds the rest away. @param {Slot} slot */
function recordControl(slot) {
  const record = asMap(slot.value);
  const fields = slot.option.fields ?? [];
  /** @param {Option} option */
  const draw = (option) => {
    const name = option.name ?? "";
    /** @param {Value} next */
    const change = (next) => {
      record[name] = next;
      const given = Object.entries(record).filter(([, one]) => one !== null);
      slot.change(given.length > 0 ? Object.fromEntries(given) : null);
    };
    const value = record[name] ?? option.default ?? null;
    return field({ option, path: `${slot.path}/${name}`, value, change }, titled(name));
  };
  const unsaid = fields.filter((option) => isDefault(record[option.name ?? ""] ?? null, option));
  const isCrowded = unsaid.length > mostOpenDefaults && unsaid.length < fields.length;
  const folded = fields.length > mostOpenFields || isCrowded ? unsaid : [];
  const names = folded.map(({ name = "" }) => titled(name).toLowerCase()).join(", ");
  return html("div", { class: "record" },
    ...fields.filter((option) => !folded.includes(option)).map(draw),
    folded.length > 0 && html("details", {},
      html("summary", { title: names }, `More: ${names}`), ...folded.map(draw)));
}

/**
 * A menu of the shapes that a value may take, and the control of the one that it has.
 * @param {Slot} slot @param {string} label
 */
function oneOfControls(slot, label) {
  const shapes = shapesOf(slot.option);
  const holder = html("div");
  // A look at another shape loses nothing that was typed.
  const values = shapes.map(({ option, fixed }) => fixed ?? blank(option));
  let chosen = closestShape(slot.value, shapes);
  if (chosen >= 0) values[chosen] = slot.value;
  const draw = () => {
    const shape = shapes[chosen];
    /** @param {Value} next */
    const change = (next) => {
      values[chosen] = next ?? blank(shape.option);
      slot.change(values[chosen]);
    };
    holder.hidden = !shape || shape.fixed !== undefined;
    if (holder.hidden) return fill(holder);
    const inner = control({ option: shape.option, path: slot.path, value: values[chosen], change });
    if (!isCompound(shape.option)) inner.ariaLabel = `${label}: ${shape.label}`;
    fill(holder, inner);
  };
  const select = html("select", {},
    (slot.option.default === undefined || chosen < 0) && html("option", { value: -1 }),
    ...shapes.map((shape, at) =>
      html("option", { value: at, selected: at === chosen }, shape.label)));
  select.addEventListener("change", () => {
    chosen = Number(select.value);
    draw();
    slot.change(values[chosen] ?? null);
  });
  draw();
  return [select, holder];
}

/** Where there is no default, to say nothing differs from "no". @param {Slot} slot */
function booleanControl({ option, value, change }) {
  if (option.default !== undefined || option.computed || !option.name) {
    const box = html("input", { type: "checkbox", checked: value === true });
    box.addEventListener("change", () => change(box.checked));
    return box;
  }
  const select = html("select", {}, html("option"),
    html("option", { selected: value === true }, "yes"),
    html("option", { selected: value === false }, "no"));
  select.addEventListener("change", () => change(select.value ? select.value === "yes" : null));
  return select;
}

/** @param {Slot} slot @returns {HTMLElement} */
function control(slot) {
  const { option, value, change } = slot;
  const { type, item = option } = option;
  if (type === "list") return listControl(slot, item);
  if (type === "map") return mapControl(slot, item);
  if (type === "record") return recordControl(slot);
  if (type === "boolean") return booleanControl(slot);
  if (type === "choice") {
    const select = html("select", {},
      option.default === undefined && html("option"),
      ...(option.choices ?? []).map((name) => html("option", { selected: name === value }, name)));
    select.addEventListener("change", () => change(select.value || null));
    return select;
  }
  const text = String(value ?? "");
  if (type === "integer") {
    const { minimum: min, maximum: max } = option;
    return typed(slot, text, numberOrText, html("input", { type: "number", min, max }));
  }
  const rows = text.trim().split("\n").length;
  return typed(slot, text, String, type === "text" ? html("textarea", { rows }) : html("input"));
}

/**
 * A control with its name, its help and room for its problems.
 * @param {Slot} slot @param {string} label @param {boolean} [unlabelled] To the eye only.
 */
export function field(slot, label, unlabelled = false) {
  const { option, path } = slot;
  const name = { class: unlabelled ? "unseen" : "name" };
  const notes = [
    option.help && html("small", {}, option.help),
    html("div", { class: "problem", role: "alert" }),
  ];
  const attributes = { class: `field ${option.type}`, "data-path": path };
  if (isCompound(option)) {
    return html("fieldset", attributes, html("legend", name, label), ...notes, control(slot));
  }
  const [main, below] = option.type === "one_of" ? oneOfControls(slot, label) : [control(slot)];
  const labelled = html("label", {}, html("span", name, label), main);
  return html("div", attributes, labelled, ...notes, below);
}
