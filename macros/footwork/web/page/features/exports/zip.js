// A zip of files as they are. Pictures are compressed already, and the text is small.

const UTF8_NAMES = 0x800;
const NEW_YEAR_1980 = 0x21;
const FROM_UNIX = 0x314; // or unzip garbles accents in names

/** @param {[string, Uint8Array<ArrayBuffer>][]} files */
export function zipped(files) {
  const crcs = Uint32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    return crc;
  });
  const [entries, directory] = /** @type {Uint8Array<ArrayBuffer>[][]} */ ([[], []]);
  let offset = 0;
  for (const [path, content] of files) {
    const name = new TextEncoder().encode(path);
    const crc = ~content.reduce((sum, byte) => crcs[(sum ^ byte) & 255] ^ (sum >>> 8), -1);
    const size = long(content.length);
    const facts = [20, UTF8_NAMES, 0, 0, NEW_YEAR_1980, long(crc), size, size, name.length, 0];
    const header = words(long(0x04034b50), ...facts);
    entries.push(header, name, content);
    const place = [0, 0, 0, long(0o100644 << 16), long(offset)];
    directory.push(words(long(0x02014b50), FROM_UNIX, ...facts, ...place), name);
    offset += header.length + name.length + content.length;
  }
  const size = directory.reduce((sum, part) => sum + part.length, 0);
  const end = words(
    long(0x06054b50),
    0,
    0,
    files.length,
    files.length,
    long(size),
    long(offset),
    0,
  );
  return new Blob([...entries, ...directory, end], { type: "application/zip" });
}

/** @param {number} value 32 bits, as two words */
function long(value) {
  return [value & 0xffff, value >>> 16];
}

/** @param {...(number | number[])} values 16 bits each, to be written low byte first */
function words(...values) {
  return Uint8Array.from(values.flat().flatMap((word) => [word & 255, word >>> 8]));
}
