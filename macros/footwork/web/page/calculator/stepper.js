// The − and + buttons beside a number or a die code.

const PIPS_TO_A_DIE = 3;

/**
 * The next value up or down, or null if what is typed cannot be stepped.
 * @param {HTMLInputElement} input
 * @param {number} step
 */
export function stepped(input, step) {
  const text = input.value.replace(/\s/g, "").replace(/[−–]/, "-");
  const { dice, low, high } = input.dataset;
  if (dice) return steppedCode(text || "0D", step, Number(dice));
  const amount = Number(text.replace(/,(?=\d{3}\b)/g, "").replace(",", "."));
  if (Number.isNaN(amount)) return null;
  const next = Number((amount + step).toFixed(9));
  return String(Math.min(Number(high), Math.max(Number(low), next)));
}

/**
 * @param {string} text
 * @param {number} step
 * @param {number} most
 */
function steppedCode(text, step, most) {
  const code = /^(\d+)D6?([+-]\d+)?$/i.exec(text);
  if (!code) return null;
  const wanted = Number(code[1]) * PIPS_TO_A_DIE + Number(code[2] ?? 0) + step;
  const pips = Math.min(most * PIPS_TO_A_DIE, Math.max(0, wanted));
  const spare = pips % PIPS_TO_A_DIE;
  return `${Math.floor(pips / PIPS_TO_A_DIE)}D${spare ? `+${spare}` : ""}`;
}
