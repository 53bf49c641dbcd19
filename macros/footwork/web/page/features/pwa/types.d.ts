interface SiteManifest {
  /** The service worker's address. Previews and exports have none. */
  offline?: string;
  /** In the GM's edition, which is never stored. */
  gm?: boolean;
}

/** Chromium's offer to install the site. */
interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}
