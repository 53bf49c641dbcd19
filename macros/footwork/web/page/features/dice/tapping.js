// What each key does to a formula. Null means that it has nothing to act on.

const COMPARED = /^([^<>=≤≥≠"]*?[^<>=≤≥≠"\s])(\s+[<>=≤≥≠]+\s*-?\d+)$/;
const BONUS = /^(.*?)(?:(?:^|\s*([+-])\s*)(\d+))?$/s;
const LAST_DICE = /^(.*(?<![\w)]))(\d*)(d(?:\d+|F|%))(!{0,2})(?:(d[lh])(\d*))?(?![\w!(])/is;

/**
 * A formula as its dice, the number added to them, and any comparison with a target.
 * @param {string} formula
 */
function split(formula) {
  const [, sum = formula.trim(), target = ""] = COMPARED.exec(formula.trim()) ?? [];
  const [, dice = "", sign = "", size = "0"] = BONUS.exec(sum) ?? [];
  // In `d6 * -2` or `d6 >= -2`, the sign is the number's own.
  if (/[*/×÷<>=≤≥≠]$/.test(dice)) return { dice: sum, bonus: 0, target };
  return { dice, bonus: Number(sign + size), target };
}

/** @param {ReturnType<typeof split>} parts */
function joined({ dice, bonus, target }) {
  if (!dice) return bonus || target ? `${bonus}${target}` : "";
  return `${dice}${bonus ? ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : ""}${target}`;
}

/**
 * One more such die: beside its like if they are simply added, and otherwise at the end.
 * @param {string} formula
 * @param {string} die
 */
export function withDie(formula, die) {
  const parts = split(formula);
  const like = new RegExp(`(^|\\+\\s*)(\\d*)(?=${die}!{0,2}(?:d[lh]\\d*)?\\s*(?:$|[+-]))`, "i");
  const more = parts.dice.replace(like, (_, lead, count) => `${lead}${Number(count || 1) + 1}`);
  const found = more !== parts.dice && !parts.dice.includes("(");
  return joined({ ...parts, dice: found ? more : [parts.dice, die].filter(Boolean).join(" + ") });
}

/**
 * @param {string} formula
 * @param {number} by
 */
export function withBonus(formula, by) {
  const parts = split(formula);
  return joined({ ...parts, bonus: parts.bonus + by });
}

/**
 * Change the last dice of a formula.
 * @param {string} formula
 * @param {(dice: { count: number, bang: string, drop: string, dropped: number }) => void} change
 */
function withLast(formula, change) {
  const found = LAST_DICE.exec(formula);
  if (!found) return null;
  const [whole, before, count, die, bang, drop = "", dropped] = found;
  const dice = { count: Number(count || 1), bang, drop, dropped: drop ? Number(dropped || 1) : 0 };
  change(dice);
  // Each die is kept or dropped together with what its explosions added.
  const explosion = dice.bang && (dice.dropped ? "!!" : "!");
  const term = `${dice.count === 1 ? "" : dice.count}${die}${explosion}`;
  return `${before}${term}${dice.dropped ? dice.drop + dice.dropped : ""}${formula.slice(whole.length)}`;
}

/**
 * Drop one more. With none to spare, another die is rolled: a d20 gains advantage.
 * @param {string} formula
 * @param {"dl" | "dh"} end
 */
export function withDrop(formula, end) {
  return withLast(formula, (dice) => {
    dice.dropped = dice.drop.toLowerCase() === end ? dice.dropped + 1 : 1;
    dice.drop = end;
    dice.count = Math.max(dice.count, dice.dropped + 1);
  });
}

/** @param {string} formula */
export function withExplosion(formula) {
  return withLast(formula, (dice) => {
    dice.bang = dice.bang ? "" : "!";
  });
}
