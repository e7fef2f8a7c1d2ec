import { quote } from "./format.ts";
import { foldForMatching } from "./normalize.ts";

const MAX_WORD_LENGTH = 64;

/** Returns the edit distance between two words. Swapping two adjacent letters is one edit. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const change = a[i - 1] === b[j - 1] ? 0 : 1;
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], older[j - 2] + 1);
      }
    }
    older = previous;
    previous = row;
  }
  return previous[b.length];
}

/** Returns the candidate that `word` is most likely a typo for, or undefined if none is close. */
export function closestMatch(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > MAX_WORD_LENGTH) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let editLimit = Math.min(3, Math.floor((typed.length + 1) / 3)) + 1;
  for (const candidate of candidates) {
    const name = candidate.toLowerCase();
    const isPrefix = typed.length > 2 && name.startsWith(typed);
    if (!isPrefix && Math.abs(name.length - typed.length) >= editLimit) continue;
    const edits = isPrefix ? Math.min(1, name.length - typed.length) : editDistance(typed, name);
    if (edits < editLimit) {
      best = candidate;
      editLimit = edits;
    }
  }
  return best;
}

/** Returns `; did you mean "x"?` to end a message with, or "" if no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const best = closestMatch(word, candidates);
  return best === undefined ? "" : `; did you mean ${quote(best)}?`;
}

/** Returns `Did you mean "x"?`, or undefined if no candidate is close. */
export function didYouMeanSentence(word: string, candidates: Iterable<string>): string | undefined {
  const best = closestMatch(word, candidates);
  return best === undefined ? undefined : `Did you mean ${quote(best)}?`;
}

/** Returns the exact match, else the matches ignoring case, else the names with that prefix. */
export function matchNames(typed: string, names: readonly string[]): string[] {
  if (names.includes(typed)) return [typed];
  const prefix = foldForMatching(typed);
  const withPrefix = names.filter((name) => foldForMatching(name).startsWith(prefix));
  const equal = withPrefix.filter((name) => foldForMatching(name) === prefix);
  return equal.length > 0 ? equal : withPrefix;
}
