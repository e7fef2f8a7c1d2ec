// Finds where each vertex is in a drawing, in the same way for every style of drawing.
import { displayWidth } from "../../base/width.ts";

type VertexText = (vertex: number) => string;

export interface VertexPosition {
  readonly id: number;
  /** The column and row at which the label starts. */
  readonly x: number;
  readonly y: number;
  /** The width of the label together with its mark. */
  readonly width: number;
  readonly labelWidth: number;
}

export interface LocatedDrawing {
  readonly lines: string[];
  readonly positions: VertexPosition[];
}

/** Each mark is followed by an escape code with its vertex, which has no width in the drawing. */
// deno-lint-ignore no-control-regex
const TAG = /\x1b\[(\d+)m/;

/** Calls `render`, and returns its lines with the positions. Returns undefined if it does. */
export function locateVertices(
  render: (markOf: VertexText) => string[] | undefined,
  labelOf: VertexText,
  markOf: VertexText,
): LocatedDrawing | undefined {
  const positions: VertexPosition[] = [];
  const lines = render((vertex) => `${markOf(vertex)}\x1b[${vertex}m`)?.map((tagged, y) => {
    const [first, ...parts] = tagged.split(TAG);
    let line = first;
    let end = displayWidth(first);
    for (let i = 0; i < parts.length; i += 2) {
      const id = Number(parts[i]);
      // In the smallest style, a mark can replace its label.
      const label = line.endsWith(labelOf(id) + markOf(id)) ? labelOf(id) : "";
      const width = displayWidth(label + markOf(id));
      positions.push({ id, x: end - width, y, width, labelWidth: displayWidth(label) || width });
      line += parts[i + 1];
      end += displayWidth(parts[i + 1]);
    }
    return line.trimEnd();
  });
  return lines && { lines, positions };
}
