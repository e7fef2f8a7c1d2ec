import { InputError } from "./errors.ts";

/** UTF-16 shows in its byte order mark or, without one, in the zero half of ASCII letters. */
export function detectUtf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const [a, b, c, d] = bytes;
  if (a === 0xff && b === 0xfe) return "utf-16le";
  if (a === 0xfe && b === 0xff) return "utf-16be";
  if (a > 0 && b === 0 && c > 0 && d === 0) return "utf-16le";
  if (a === 0 && b > 0 && c === 0 && d > 0) return "utf-16be";
  return undefined;
}

/** UTF-8 where the bytes are valid as such, and otherwise Windows-1252. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function binaryError(file: string): InputError {
  return new InputError("this is binary data, not text", file);
}

export function decodeFile(bytes: Uint8Array, file: string): string {
  const utf16 = detectUtf16(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decode(bytes);
  if (text.includes("\0")) throw binaryError(file);
  return text;
}
