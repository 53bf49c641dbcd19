interface Window {
  /** The library that comes before unpack.js. */
  "xz-decompress": { XzReadableStream: new (xz: ReadableStream) => ReadableStream<Uint8Array> };
  /** In an offline export or a sandbox: the runtime's files as packed text, once their scripts have run. */
  footworkPacked: Record<string, string>;
}

/** A page in each wiki's markup. `root` stands for the site's address in it. */
interface PageCopies {
  root: string;
  sections: { title: string; level: number }[];
  formats: { label: string; sections: string[]; foot: string }[];
  /** What Python writes it from under other rules, and the games whose rules matter. */
  template?: { games: string[] };
}

/** The whole site for one wiki: texts by their names, and the site's files that go with them. */
interface Parcel {
  root: string;
  name: string;
  files: Record<string, string>;
  carried: Record<string, string>;
}
