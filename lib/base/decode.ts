// deno-lint-ignore-file no-import-prefix -- lib/mod.ts must load without an import map.
import { getEncoding } from "npm:encoding-sniffer@1.0.2/sniffer";
import { chardet } from "npm:jschardet@4.1.0";
import { concatBytes } from "./bytes.ts";
import { InputError } from "./errors.ts";

const ENCODINGS = ["ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252"];
/**
 * The detector sees the text between these spaces. Without them it takes a first word such as "BMW"
 * for the signature of an image, and a final Windows-1252 "é" for truncated UTF-8.
 */
const PADDING = new TextEncoder().encode("    ");

const XML_ENCODING = /^<\?xml\s[^>]*\bencoding\s*=\s*["']([\w.-]+)["']/;
const MAX_DECLARATION_BYTES = 200;

/** Decodes UTF-8, UTF-16 or Windows-1252. The first call spends about 60 ms loading the detector. */
export function decode(bytes: Uint8Array): string {
  const sample = concatBytes([PADDING, bytes, PADDING]);
  const detected = chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: sample.length });
  // The detector writes "utf-16-le" for the standard label "utf-16le".
  const userEncoding = detected.encoding?.replace("16-", "16");
  return new TextDecoder(getEncoding(bytes, { userEncoding })).decode(bytes);
}

/** Returns the encoding that a byte order mark at the start of `bytes` names, or else UTF-8. */
export function unicodeEncoding(bytes: Uint8Array): string {
  return getEncoding(bytes, { userEncoding: "utf-8" });
}

/** Decodes a format that is defined in ASCII, and so needs no detector. */
export function decodeUnicode(bytes: Uint8Array): string {
  return new TextDecoder(unicodeEncoding(bytes)).decode(bytes);
}

export function binaryError(file: string): InputError {
  return new InputError("this is binary data, not text", file);
}

/**
 * Returns a decoder for the encoding that an XML declaration names. Unicode and ASCII are left to
 * the detector, because editors convert a file without changing its declaration.
 */
function findDeclaredDecoder(bytes: Uint8Array, file: string): TextDecoder | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, MAX_DECLARATION_BYTES));
  const label = XML_ENCODING.exec(start)?.[1];
  if (!label || /^utf|ascii/i.test(label)) return undefined;
  try {
    // Python writes "latin-1" for the standard label "latin1".
    return new TextDecoder(label.replace(/^latin[-_]/i, "latin"));
  } catch {
    throw new InputError(`the encoding "${label}" is not read; save the file as UTF-8`, file, 1);
  }
}

/** Decodes the content of a file. Throws an `InputError` if it is binary. */
export function decodeFile(bytes: Uint8Array, file: string, decoder = decode): string {
  const text = findDeclaredDecoder(bytes, file)?.decode(bytes) ?? decoder(bytes);
  if (text.includes("\0")) throw binaryError(file);
  return text;
}
