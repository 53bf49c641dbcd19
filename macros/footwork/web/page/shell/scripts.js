import { make } from "../ui/dom.js";
import { root } from "./site.js";

/**
 * Run a library that few visits need. By an element, since neither fetch nor import works on file://.
 * @param {string} address from the site's root
 * @returns {Promise<void>} settles whether or not it loaded
 */
export function loadScript(address) {
  const script = make("script", { src: String(new URL(address, root)) });
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve();
    };
    document.body.append(script);
  });
}
