import type { Size } from "../base/width.ts";

/** The kind and size of the output. A terminal's size may change between turns. */
export interface Display extends Size {
  readonly isTerminal: boolean;
}

export const PIPE_DISPLAY: Display = { isTerminal: false, columns: 80, rows: 24 };
