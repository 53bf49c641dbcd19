import { loadScript } from "../../shell/scripts.js";
import { site } from "../../shell/site.js";
import { make } from "../../ui/dom.js";

/** What the largest QR code holds, at the lowest error correction. */
const MOST_BYTES = 2953;
/** The blank border that scanners need, in modules. */
const MARGIN = 4;

/**
 * A QR code of the text (class `fw-qr`), or a paragraph that says why there is none.
 * @param {string} text
 * @returns {Promise<HTMLElement>}
 */
export async function qrCode(text) {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MOST_BYTES) {
    return refusal(
      `This is too long for a QR code: it is ${bytes.length} bytes, and one holds ${MOST_BYTES}.`,
    );
  }
  if (!window.qrcode) await loadScript(site.qrcode);
  const library = window.qrcode;
  if (!library) return refusal("The QR code could not load. Check the connection and try again.");
  library.stringToBytes = () => bytes; // its own would cut each character to one byte
  const code = library(0, "L");
  code.addData(text);
  code.make();
  const count = code.getModuleCount();
  let path = "";
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      if (code.isDark(row, column)) path += `M${column + MARGIN} ${row + MARGIN}h1v1h-1z`;
    }
  }
  const side = count + 2 * MARGIN;
  return make("div", {
    className: "fw-qr",
    role: "img",
    ariaLabel: "QR code",
    innerHTML: `<svg viewBox="0 0 ${side} ${side}" shape-rendering="crispEdges"><path d="${path}"/></svg>`,
  });
}

/** @param {string} message */
function refusal(message) {
  return make("p", { className: "fw-bad", role: "alert" }, message);
}
