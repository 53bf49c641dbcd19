// Undoing runtime/sending.py.

const MARK = "\0Footwork 1\0";

/** @param {ArrayBuffer} sent */
export async function inflated(sent) {
  if (!self.DecompressionStream) {
    throw new Error("this browser cannot run Python, and may need an update");
  }
  const deflated = /** @type {ReadableStream} */ (new Response(sent.slice(MARK.length)).body);
  return new Response(deflated.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}
