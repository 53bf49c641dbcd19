import { root, site } from "./site.js";

/** Whether this page belongs to a site that is kept on the device. */
export function canStore() {
  try {
    const embedded = top !== self || location.pathname.startsWith(`${root.pathname}embed/`);
    const served = location.protocol.startsWith("http");
    return Boolean(site.offline && served && !embedded && navigator.serviceWorker && caches);
  } catch {
    return false; // storage is denied
  }
}
