// Divides the terminal into areas: a status bar, the board with a panel beside it, a summary of the
// choices, the log, the prompt and a line of keys.
import type { Size } from "../../../base/width.ts";

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export interface ScreenLayout {
  readonly board: Area;
  readonly panel?: Area;
  readonly summaryRow?: number;
  readonly dividerRow?: number;
  readonly log: Area;
  readonly promptRow: number;
  readonly keysRow: number;
}

/** The sizes of what is to be shown. */
export interface ScreenContent {
  readonly board: Size;
  readonly isScrolling: boolean;
  readonly isMenu: boolean;
  readonly panelRows: number;
  readonly hasSummary: boolean;
}

/** The status bar, the prompt and the keys. */
const FIXED_ROWS = 3;
const MIN_LOG_ROWS = 4;
const MIN_MENU_LOG_ROWS = 2;
const PANEL_COLUMNS = { min: 20, usual: 26, max: 40 };
/** The panel has a line and a space on its left, and one space before that. */
const PANEL_GAP = 3;
/** On a terminal this wide, the board leaves room for the panel. */
const WIDE_COLUMNS = 110;
/** A board that scrolls gets this part of the rows, because its game is told mostly in the log. */
const SCROLLING_FRACTION = 0.42;

export function maxBoardSize({ columns, rows }: Size): Size {
  const panelColumns = columns >= WIDE_COLUMNS ? PANEL_COLUMNS.usual + PANEL_GAP : 0;
  const summaryRows = 1;
  return {
    columns: Math.max(1, columns - 1 - panelColumns),
    rows: Math.max(1, rows - FIXED_ROWS - summaryRows - MIN_LOG_ROWS),
  };
}

function chooseBoardSize(size: Size, { board, isScrolling, isMenu }: ScreenContent): Size {
  if (isScrolling) {
    const besidePanel = size.columns - PANEL_COLUMNS.usual - PANEL_GAP;
    const columns = besidePanel >= PANEL_COLUMNS.max ? besidePanel : size.columns;
    return { columns, rows: Math.round(size.rows * SCROLLING_FRACTION) };
  }
  const maxRows = isMenu ? size.rows - FIXED_ROWS - MIN_MENU_LOG_ROWS : maxBoardSize(size).rows;
  return { columns: Math.min(board.columns, size.columns), rows: Math.min(board.rows, maxRows) };
}

export function computeLayout(size: Size, content: ScreenContent): ScreenLayout {
  const boardSize = chooseBoardSize(size, content);
  const panelX = boardSize.columns + PANEL_GAP;
  const panelColumns = Math.min(size.columns - panelX, PANEL_COLUMNS.max);
  const hasPanel = content.panelRows > 0 && panelColumns >= PANEL_COLUMNS.min;
  const panelRows = hasPanel && !content.isScrolling ? content.panelRows : 0;
  const rows = Math.max(boardSize.rows, Math.min(panelRows, Math.floor(size.rows / 2)));
  const promptRow = Math.max(0, size.rows - 2);
  let y = 1 + rows;
  const summaryRow = content.hasSummary ? y++ : undefined;
  const dividerRow = rows > 0 && promptRow - y > MIN_LOG_ROWS ? y++ : undefined;
  return {
    board: { x: 0, y: 1, columns: boardSize.columns, rows },
    panel: hasPanel ? { x: panelX, y: 1, columns: panelColumns, rows } : undefined,
    summaryRow,
    dividerRow,
    log: { x: 0, y, columns: size.columns, rows: Math.max(0, promptRow - y) },
    promptRow,
    keysRow: size.rows - 1,
  };
}
