import { quote } from "./format.ts";

const LONGEST_WORD = 64;

/** Edits that turn one word into the other; swapping two neighbouring letters is one edit. */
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
    [older, previous] = [previous, row];
  }
  return previous[b.length];
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function closestMatch(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let fewest = Math.min(3, Math.floor((typed.length + 1) / 3)) + 1;
  for (const candidate of candidates) {
    const name = candidate.toLowerCase();
    const isStart = typed.length > 2 && name.startsWith(typed);
    if (!isStart && Math.abs(name.length - typed.length) >= fewest) continue;
    const edits = isStart ? Math.min(1, name.length - typed.length) : editDistance(typed, name);
    if (edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}

/** `; did you mean "x"?`, or nothing, to end a message with. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const best = closestMatch(word, candidates);
  return best === undefined ? "" : `; did you mean ${quote(best)}?`;
}

/** `Did you mean "x"?`, if any candidate is close. */
export function didYouMeanSentence(word: string, candidates: Iterable<string>): string | undefined {
  const best = closestMatch(word, candidates);
  return best === undefined ? undefined : `Did you mean ${quote(best)}?`;
}

/** The names that `typed` can stand for: itself, else itself in any case, else those it begins. */
export function matchNames(typed: string, names: readonly string[]): string[] {
  if (names.includes(typed)) return [typed];
  const start = typed.toLowerCase();
  const begun = names.filter((name) => name.toLowerCase().startsWith(start));
  const whole = begun.filter((name) => name.length === typed.length);
  return whole.length > 0 ? whole : begun;
}
