import { escapeControls } from "../../base/format.ts";
import { foldForMatching } from "../../base/normalize.ts";
import type { Completer } from "../../play/console.ts";

const MAX_COMPLETIONS = 200;

/** The possible completions of a line, and the word that they replace, as readline expects them. */
export type LineCompletions = [completions: string[], lastWord: string];

export function completeLine(line: string, complete?: Completer): LineCompletions {
  const lastWord = line.split(/[\s;]/).at(-1)!;
  const prefix = foldForMatching(lastWord);
  const words = [...new Set(complete?.(line))]
    .filter((word) => foldForMatching(word).startsWith(prefix) && escapeControls(word) === word);
  if (words.length > MAX_COMPLETIONS) return [[], lastWord];
  // A family name such as `grid:` is followed by its size, with no space.
  const space = words.length === 1 && !words[0].endsWith(":") ? " " : "";
  const restOf = (word: string): string => {
    let length = 0;
    while (!foldForMatching(word.slice(0, length)).startsWith(prefix)) length++;
    return word.slice(length).replace(/^\p{M}+/u, "");
  };
  return [words.map((word) => lastWord + restOf(word) + space), lastWord];
}
