// The envelope round whatever a reader stores: a format's name and its version.

/** Data that cannot be used. The message follows a subject, as in "The file is empty". */
export class Unreadable extends Error {
  /**
   * @param {string} message
   * @param {{ later?: boolean, detail?: string }} more `later` if it is sound, but from a later
   * Footwork; `detail` for someone who can mend it
   */
  constructor(message, { later = false, detail = "" } = {}) {
    super(message);
    this.later = later;
    this.detail = detail;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {string} text
 * @param {{ format: string, version: number, noun: string }} expected
 */
export function unwrap(text, { format, version, noun }) {
  if (!text.trim()) throw new Unreadable("is empty");
  let data;
  try {
    data = JSON.parse(text.trim());
  } catch (error) {
    if (!text.includes(format)) throw new Unreadable(`is not a Footwork ${noun}`);
    const detail = /** @type {Error} */ (error).message;
    throw new Unreadable("is damaged or cut short", { detail });
  }
  if (!isRecord(data) || data.format !== format) throw new Unreadable(`is not a Footwork ${noun}`);
  const found = Number(String(data.version));
  if (!Number.isInteger(found) || found < 1) throw new Unreadable("has no version number");
  if (found > version) {
    const versions = `version ${found}, and this site reads up to ${version}`;
    throw new Unreadable(`comes from a later Footwork (${versions})`, { later: true });
  }
  return data;
}
