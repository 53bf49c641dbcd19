// Long text made short enough for a link, in letters that no chat program will mangle.

/** @param {string} text */
export async function pack(text) {
  const packed = new Response(
    new Response(text).body?.pipeThrough(new CompressionStream("deflate")),
  );
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * It rejects if the code is damaged.
 * @param {string} code
 * @param {number} mostBytes
 * @returns {Promise<Blob | null>} null if it holds more than that
 */
export async function unpack(code, mostBytes) {
  const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Response(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
  const stream = /** @type {ReadableStream} */ (packed.body);
  const reader = stream.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > mostBytes) return null;
  }
  return new Blob(parts);
}
