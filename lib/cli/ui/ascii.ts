/** The characters that drawings use, by the ASCII character that replaces them. */
const REPLACED: Readonly<Record<string, string>> = {
  "-": "─",
  "|": "│",
  "+": "╭╮╰╯┌┐└┘├┤┬┴┼",
  ".": "┄·",
  ":": "┆",
  ">": "►→",
  "<": "◄←",
  "^": "▲↑",
  "v": "▼↓",
  "~": "…",
};
const REPLACEMENTS = new Map(
  Object.entries(REPLACED).flatMap(([ascii, marks]) => [...marks].map((mark) => [mark, ascii])),
);

/** Replaces the drawing characters with ASCII ones of the same width. Names keep their letters. */
export function toAscii(text: string): string {
  return text.replace(/[^ -~]/g, (character) => REPLACEMENTS.get(character) ?? character);
}
