/** The kind and size of the output. A terminal's size may change between turns. */
export interface Display {
  readonly isTerminal: boolean;
  readonly columns: number;
  readonly rows: number;
}

export const PIPE_DISPLAY: Display = { isTerminal: false, columns: 80, rows: 24 };
