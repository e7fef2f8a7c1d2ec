// Users' text stays text: in a table for a spreadsheet, and in a command.
import { InputError } from "./errors.ts";
import { csvQuote } from "./fields.ts";
import { escapeControls, quote } from "./format.ts";

/** A spreadsheet takes a cell that begins so for a formula, quoted or not. */
const FORMULA_START = /^\s*[=+\-@]/;

export type CsvCell = string | number | boolean | undefined;

function csvField(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = escapeControls(FORMULA_START.test(cell) ? `'${cell}` : cell);
  return /[",;]/.test(text) ? csvQuote(text) : text;
}

/** One row of RFC 4180, without its line ending. */
export function csvRow(cells: readonly CsvCell[]): string {
  return cells.map(csvField).join(",");
}

/** A word as a POSIX shell reads it back. */
export function shellQuote(word: string): string {
  return /^[\w./:,=+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * A command's words. Quotes group them as in a shell, and a backslash escapes a quote, a space or
 * itself. Nothing else is special, so a Windows path needs no care.
 */
export function splitWords(command: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  let openQuote = "";
  for (let at = 0; at < command.length; at++) {
    const character = command[at];
    const escapable = openQuote === "" ? "\"' \\" : openQuote === '"' ? '"\\' : "";
    if (character === "\\" && at + 1 < command.length && escapable.includes(command[at + 1])) {
      word = (word ?? "") + command[++at];
    } else if (character === openQuote) openQuote = "";
    else if (!openQuote && "\"'".includes(character)) [openQuote, word] = [character, word ?? ""];
    else if (openQuote || /\S/.test(character)) word = (word ?? "") + character;
    else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  if (openQuote) throw new InputError(`a quote is never closed in ${quote(command)}`);
  return word === undefined ? words : [...words, word];
}
