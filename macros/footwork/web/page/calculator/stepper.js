// The − and + buttons beside a number, or beside text whose field says how it steps.

/**
 * A Stepper of rules_core, which explains it.
 * @typedef {{ pattern: string, written: string, low: number, high: number, parts: number }} Stepper
 */

/**
 * The next value up or down, or null if what is typed cannot be stepped.
 * @param {HTMLInputElement} input
 * @param {number} step
 */
export function stepped(input, step) {
  const text = input.value.replace(/\s/g, "").replace(/[−–]/g, "-");
  const { stepper, low, high, by = 1 } = input.dataset;
  if (stepper) return steppedText(text, step, JSON.parse(stepper));
  const amount = Number(text.replace(/,(?=\d{3}\b)/g, "").replace(",", "."));
  if (Number.isNaN(amount)) return null;
  const next = Number((amount + step * Number(by)).toFixed(9));
  return String(Math.min(Number(high), Math.max(Number(low), next)));
}

/**
 * @param {string} text
 * @param {number} step
 * @param {Stepper} stepper
 */
function steppedText(text, step, { pattern, written, low, high, parts }) {
  const found = new RegExp(`^(?:${pattern})$`, "i").exec(text)?.groups;
  if (!found) return null;
  const wholes = found.whole === undefined ? 0 : Number(found.whole || 1);
  const count = Math.min(high, Math.max(low, wholes * parts + Number(found.part ?? 0) + step));
  const whole = written.includes("{whole}") ? Math.floor(count / parts) : 0;
  const part = count - whole * parts;
  /** @type {Record<string, string>} */
  const pieces = {
    whole: String(whole),
    part: part > 0 ? `+${part}` : String(part || ""),
    rest: found.rest ?? "",
  };
  return written.replace(/\{(\w+)\}/g, (_, name) => pieces[name]);
}
