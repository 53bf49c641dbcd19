// The runtime for a page that cannot fetch it: held in the page, or in scripts beside this one.

const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;

window.footworkPacked = {};

window.footworkFiles = async (name) => {
  const text = await (here ? fromScript(name) : fromPage(name));
  try {
    const gzipped = /** @type {ReadableStream} */ (new Response(decode(text)).body);
    return await new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    throw new Error(`${name} is damaged`);
  }
};

/** @param {string} name */
async function fromPage(name) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const text = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  if (!text) throw new Error("this file is cut short");
  return text;
}

/** @param {string} name */
async function fromScript(name) {
  const script = document.createElement("script");
  script.src = String(new URL(`packed/${name}.js`, here));
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  const text = window.footworkPacked[name];
  delete window.footworkPacked[name];
  if (!text) throw new Error(`${name} is missing. Unzip or copy the whole folder`);
  return text;
}

/**
 * Ascii85, with "~" for "<".
 * @param {string} text
 */
function decode(text) {
  const groups = Math.ceil(text.length / 5);
  const digits = new TextEncoder().encode(text.padEnd(groups * 5, "u"));
  const bytes = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = group * 5; at < group * 5 + 5; at++) {
      value = value * 85 + (digits[at] === 126 ? 60 : digits[at]) - 33;
    }
    bytes.setUint32(group * 4, value);
  }
  return new Uint8Array(bytes.buffer, 0, text.length - groups);
}
