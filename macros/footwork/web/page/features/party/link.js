// A party in a link. It rides in the fragment, which no server is sent.

import { Unreadable } from "../../storage/formats.js";
import { decode, MOST_BYTES, PARTY } from "./format.js";

export const MARK = "#party=";

/**
 * @param {URL} page
 * @param {Member[]} members
 */
export async function linkWith(page, members) {
  const text = new Response(JSON.stringify(PARTY.wrap(members)));
  const packed = new Response(text.body?.pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${page.origin}${page.pathname}${MARK}${code}`;
}

/**
 * The text of the party in a link.
 * @param {string} link
 */
export async function textInLink(link) {
  const code = link.split(MARK)[1]?.replace(/\s/g, "");
  if (code === undefined) throw new Unreadable("holds no party");
  const parts = [];
  let size = 0;
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Response(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    const stream = /** @type {ReadableStream} */ (packed.body);
    const reader = stream.pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      size += part.value.length;
      if (size > MOST_BYTES) break;
    }
  } catch {
    throw new Unreadable("is damaged or cut short");
  }
  if (size > MOST_BYTES) throw new Unreadable("is too large to be a party");
  return decode(new Uint8Array(await new Blob(parts).arrayBuffer()));
}
