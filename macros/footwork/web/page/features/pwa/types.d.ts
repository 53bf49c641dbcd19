interface SiteManifest {
  /** The service worker's address. Previews and exports have none. */
  offline?: string;
}

/** Chromium's offer to install the site. */
interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}
