/**
 * Returns the text in Unicode NFC, with special spaces replaced by plain ones and zero-width spaces
 * removed, so that strings that look the same are equal.
 */
export function normalize(text: string): string {
  if (!/[^ -~\t\r\n]/.test(text)) return text;
  return text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\v\f\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .normalize("NFC");
}

/** Returns the form in which case-insensitive names are stored and compared. */
export function foldCase(name: string): string {
  return normalize(name.toLowerCase());
}

/** Returns a form in which names are equal if they differ only in case, in any language. */
export function foldForMatching(name: string): string {
  // Upper case joins "ß" with "ss", "ς" with "σ" and "ı" with "i". "İ" leaves a dot above the "i".
  const folded = normalize(name).toLowerCase().toUpperCase().toLowerCase();
  return folded.replaceAll("i\u0307", "i").normalize("NFC");
}
