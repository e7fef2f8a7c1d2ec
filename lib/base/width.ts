const PLAIN_ASCII = /^[ -~]*$/;

/** Combining marks, format and control characters, and the vowels and finals of Hangul jamo. */
const ZERO_WIDTH = /^(?!\u00ad)[\p{Mn}\p{Me}\p{Cf}\p{Cc}\u1160-\u11ff\ud7b0-\ud7ff]/u;

/** The blocks that Unicode's East Asian Width property calls wide or fullwidth. */
const WIDE_BLOCKS: readonly (readonly [first: number, last: number])[] = [
  [0x1100, 0x115f],
  [0x2329, 0x232a],
  [0x2e80, 0x303e],
  [0x3041, 0x3247],
  [0x3250, 0x4dbf],
  [0x4e00, 0xa4cf],
  [0xa960, 0xa97f],
  [0xac00, 0xd7a3],
  [0xf900, 0xfaff],
  [0xfe10, 0xfe19],
  [0xfe30, 0xfe6f],
  [0xff01, 0xff60],
  [0xffe0, 0xffe6],
  [0x16fe0, 0x1b2ff],
  [0x1f200, 0x1f2ff],
  [0x20000, 0x3fffd],
];

/** The two letters of a flag take one column each. */
const WIDE_EMOJI = /^(?!\p{Regional_Indicator})\p{Emoji_Presentation}/u;

function characterWidth(character: string): number {
  if (ZERO_WIDTH.test(character)) return 0;
  const code = character.codePointAt(0)!;
  const isWide = WIDE_EMOJI.test(character) ||
    WIDE_BLOCKS.some(([first, last]) => code >= first && code <= last);
  return isWide ? 2 : 1;
}

/** The columns that text takes on a terminal, counted a code point at a time as `wcwidth` does. */
export function displayWidth(text: string): number {
  if (PLAIN_ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width;
}

/** The longest start of `text` that fits in `width` columns. A letter keeps its accents. */
export function cutToWidth(text: string, width: number): string {
  let used = 0;
  let end = 0;
  for (const character of text) {
    used += characterWidth(character);
    if (used > width) break;
    end += character.length;
  }
  return text.slice(0, end);
}

/** Text cut to a width, with a sign that it was. */
export function truncate(text: string, width: number, sign = "…"): string {
  if (displayWidth(text) <= width) return text;
  return width < sign.length ? "" : cutToWidth(text, width - sign.length) + sign;
}

/** Adds spaces after `text` until it takes `width` columns. */
export function padEndToWidth(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/** Adds spaces before `text` until it takes `width` columns. */
export function padStartToWidth(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - displayWidth(text))) + text;
}
