/** Material for MkDocs announces each page and each address. Other themes have neither. */
interface Window {
  document$?: { subscribe(listener: () => void): unknown };
  location$?: { subscribe(listener: () => void): unknown };
}
