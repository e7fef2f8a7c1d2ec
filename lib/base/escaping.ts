// Quotes users' text so that a spreadsheet or a shell does not interpret it.
import { InputError } from "./errors.ts";
import { csvQuote } from "./fields.ts";
import { escapeControls, quote } from "./format.ts";

/** A spreadsheet treats a cell that begins with one of these as a formula, even if it is quoted. */
const FORMULA_START = /^\s*[=+\-@]/;

export type CsvCell = string | number | boolean | undefined;

/** Makes a spreadsheet read a cell as text if it would take it for a formula. */
export function escapeFormula(cell: string): string {
  return FORMULA_START.test(cell) ? `'${cell}` : cell;
}

function csvField(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = escapeControls(escapeFormula(cell));
  return /[",;]/.test(text) ? csvQuote(text) : text;
}

/** Formats one row of RFC 4180 CSV, without its line ending. */
export function csvRow(cells: readonly CsvCell[]): string {
  return cells.map(csvField).join(",");
}

/** Quotes a word, if necessary, for the shells of `os`, which is a value of `Deno.build.os`. */
export function shellQuote(word: string, os = "linux"): string {
  // Both cmd.exe and PowerShell accept double quotes, and a Windows path cannot contain one.
  if (os === "windows") return /^[\w./:\\-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./:,=+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Removes the quotes around a typed path. Windows adds them when it copies a path. */
export function unquotePath(typed: string): string {
  return typed.replace(/^(["'])(.+)\1$/, "$2");
}

/** The characters that a backslash escapes, by the quote that is open. */
const ESCAPABLE: Readonly<Record<string, string>> = { "": "\"' ", '"': '"', "'": "" };

/**
 * Splits a command into words. Quotes group words as in a shell, and a backslash escapes a quote or
 * a space. No other character is special. If `os` is "windows", every backslash is kept, and so is
 * an apostrophe inside a word, as in `C:\Users\O'Neil\`.
 */
export function splitWords(command: string, os = "linux"): string[] {
  const isWindows = os === "windows";
  const words: string[] = [];
  let word: string | undefined;
  let openQuote = "";
  for (let i = 0; i < command.length; i++) {
    const character = command[i];
    const next = command[i + 1];
    const isEscape = !isWindows && character === "\\" && next !== undefined;
    const quotes = isWindows && word !== undefined ? '"' : "\"'";
    if (isEscape && ESCAPABLE[openQuote].includes(next)) {
      word = (word ?? "") + next;
      i++;
    } else if (character === openQuote) {
      openQuote = "";
    } else if (!openQuote && quotes.includes(character)) {
      openQuote = character;
      word ??= "";
    } else if (openQuote || /\S/.test(character)) {
      word = (word ?? "") + character;
    } else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  if (openQuote) throw new InputError(`a quote is never closed in ${quote(command)}`);
  return word === undefined ? words : [...words, word];
}
