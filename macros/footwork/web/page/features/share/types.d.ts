interface SiteManifest {
  /** The QR code library's address, from the site's root. */
  qrcode: string;
}

/** The part of qrcode-generator that we use. */
interface QrLibrary {
  (
    version: 0,
    correction: "L",
  ): {
    addData(text: string): void;
    make(): void;
    getModuleCount(): number;
    isDark(row: number, column: number): boolean;
  };
  stringToBytes(text: string): ArrayLike<number>;
}

interface Window {
  qrcode?: QrLibrary;
}
