// Reads the Python code of a Jupyter notebook.

/** A cell that begins with any other `%%` command is not Python. */
const PYTHON_CELL_MAGIC = /^\s*%%(time|timeit|capture|prun|writefile|file|python3?)\b.*/;
const LINE_MAGIC = /^([ \t]*)(?:(?:\w+ *= *)?(?:%[a-z]|! *[a-z./])|pip3? install |[\w.]+\?+$).*/gim;

interface Cell {
  readonly cell_type: string;
  readonly source: string | readonly string[];
}

/** Returns the code cells without their magic commands, or undefined if `text` is no notebook. */
export function readNotebook(text: string): string | undefined {
  try {
    const cells: Cell[] = JSON.parse(text).cells;
    return cells.filter((cell) => cell.cell_type === "code")
      .map(({ source }) => [source].flat().join("").replace(PYTHON_CELL_MAGIC, ""))
      .filter((code) => !/^\s*%%/.test(code))
      .map((code) => `${code.replace(LINE_MAGIC, "$1pass")}\n`)
      .join("");
  } catch {
    return undefined;
  }
}
