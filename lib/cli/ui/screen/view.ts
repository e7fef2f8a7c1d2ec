// Composes the picture of the whole screen. It does no input or output.
import { escapeControls } from "../../../base/format.ts";
import { displayWidth, type Size } from "../../../base/width.ts";
import { wrapLine } from "../../../base/wrap.ts";
import { BoardView } from "./board_view.ts";
import { Frame } from "./frame.ts";
import { type Area, computeLayout, type ScreenLayout } from "./layout.ts";
import { Log } from "./log.ts";
import { Picker } from "./picker.ts";
import { PromptLine } from "./prompt_line.ts";
import type { Snapshot } from "./snapshot.ts";

const NO_SIZE: Size = { columns: 0, rows: 0 };
const MIN_TYPING_COLUMNS = 10;

/** Joins as many of the items as fit, from the first on. */
function joinFitting(items: readonly string[], separator: string, columns: number): string {
  const count = items.findIndex((_, i) =>
    displayWidth(items.slice(0, i + 1).join(separator)) > columns
  );
  return items.slice(0, count < 0 ? undefined : Math.max(1, count)).join(separator);
}

export class ScreenView {
  readonly promptLine = new PromptLine();
  log = new Log();
  snapshot?: Snapshot;
  boardView?: BoardView;
  picker = new Picker({ pieces: [] }, []);
  prompt = "";
  /** Text that replaces the line of keys, such as progress or completions. */
  tip?: string;
  /** The log's area in the last frame, and whether it covered part of the board. */
  logState = { rows: 0, rowsBelow: 0, isCovering: false };
  /** The board's area only grows during a game, so that the other areas stay where they are. */
  #maxSizes = { board: NO_SIZE, panelRows: 0 };
  readonly #explainedMarks = new Set<string>();

  constructor(public size: Size) {}

  /** Whether the prompt is empty, or holds what the arrows have picked. */
  get isPicking(): boolean {
    const { text } = this.promptLine;
    return text === "" || text === this.picker.line;
  }

  resize(size: Size): void {
    this.size = size;
    this.#maxSizes = { board: NO_SIZE, panelRows: 0 };
  }

  clear(): void {
    this.log = new Log();
    this.show(undefined);
  }

  show(snapshot: Snapshot | undefined): void {
    const isSameGame = snapshot?.kind === "game" && this.snapshot?.kind === "game";
    if (!isSameGame) this.resize(this.size);
    // The new picker could not change what the old one picked.
    if (this.isPicking) this.promptLine.replace("");
    this.snapshot = snapshot;
    this.boardView = snapshot?.board && new BoardView(snapshot.board);
    this.picker = new Picker(snapshot?.choices ?? { pieces: [] }, snapshot?.board?.places ?? []);
    const { board, panelRows } = this.#maxSizes;
    const { columns, rows } = this.boardView?.size ?? NO_SIZE;
    this.#maxSizes = {
      board: { columns: Math.max(board.columns, columns), rows: Math.max(board.rows, rows) },
      panelRows: Math.max(panelRows, this.#panelLines().length),
    };
    if (!this.#computeLayout().panel) this.#explainNewMarks(snapshot?.board?.key ?? []);
  }

  /** Returns the picture, and the position of the cursor in it. */
  render(): { frame: Frame; cursor: { x: number; y: number } } {
    const frame = new Frame(this.size);
    const layout = this.#computeLayout();
    const { panel, summaryRow, dividerRow } = layout;
    this.#drawStatusBar(frame);
    this.boardView?.draw(frame, layout.board, this.picker.selectedPlace);
    if (panel) this.#drawPanel(frame, panel);
    if (summaryRow) frame.write(0, summaryRow, this.#formatSummary());
    if (dividerRow) frame.write(0, dividerRow, "─".repeat(this.size.columns), "dim");
    if (this.snapshot?.kind === "menu") this.#drawMenuMessages(frame, layout.log);
    else this.#drawLog(frame, layout);
    this.#drawKeys(frame, layout);
    return { frame, cursor: { x: this.#drawPrompt(frame, layout.promptRow), y: layout.promptRow } };
  }

  /** Without a panel to hold the board's key, each mark is explained once in the log. */
  #explainNewMarks(key: readonly string[]): void {
    const newMarks = key.filter((entry) => !this.#explainedMarks.has(entry));
    for (const entry of newMarks) this.#explainedMarks.add(entry);
    if (newMarks.length > 0) this.log.add(newMarks.join("  "));
  }

  #computeLayout(): ScreenLayout {
    const { snapshot } = this;
    return computeLayout(this.size, {
      ...this.#maxSizes,
      isScrolling: snapshot?.board?.scrollsTo !== undefined,
      isMenu: snapshot?.kind === "menu",
      hasSummary: snapshot?.kind === "game",
    });
  }

  #panelLines(): string[] {
    const { panel = [], board } = this.snapshot ?? {};
    const key = board?.key ?? [];
    return [...panel, ...panel.length > 0 && key.length > 0 ? [""] : [], ...key];
  }

  #formatSummary(): string {
    const { summary = "", reviewStep: step } = this.snapshot ?? {};
    return step ? `Step ${step.number} of ${step.count}: ${step.caption}` : summary;
  }

  #drawStatusBar(frame: Frame): void {
    const { title, status = [] } = this.snapshot ?? { title: "graphgames" };
    const { columns } = this.size;
    const withTitle = [title, ...status].filter(Boolean).join(" | ");
    const fits = displayWidth(withTitle) < columns || status.length === 0;
    frame.write(1, 0, fits ? withTitle : joinFitting(status, " | ", columns - 1));
    frame.paint(0, 0, columns, "inverse");
  }

  #drawPanel(frame: Frame, area: Area): void {
    const rows = this.#panelLines().flatMap((line) => wrapLine(escapeControls(line), area.columns));
    for (let i = 0; i < area.rows; i++) {
      frame.write(area.x - 2, area.y + i, "│", "dim");
      frame.write(area.x, area.y + i, rows[i] ?? "", undefined, area);
    }
  }

  /** A menu shows only what was printed after the last command, not the rest of the game's log. */
  #drawMenuMessages(frame: Frame, area: Area): void {
    const rows = this.log.newRows(area.columns);
    const top = area.y + area.rows - rows.length;
    rows.forEach(({ text, style }, i) => frame.write(0, top + i, text, style, area));
    this.logState = { rows: area.rows, rowsBelow: 0, isCovering: false };
  }

  /** Unread output that does not fit in the log's area extends upwards over the board. */
  #drawLog(frame: Frame, { log: area, board }: ScreenLayout): void {
    const end = area.y + area.rows;
    const unreadRows = this.log.countUnreadRows(area.columns);
    const rowCount = Math.max(area.rows, Math.min(unreadRows, end - 1));
    const { rows, rowsBelow } = this.log.view(area.columns, rowCount);
    const top = end - rowCount;
    for (let y = top; y < area.y; y++) frame.clearRow(y);
    rows.forEach(({ text, style }, i) => frame.write(0, end - rows.length + i, text, style));
    this.logState = { rows: rowCount, rowsBelow, isCovering: top < board.y + board.rows };
  }

  /** Draws the prompt, scrolled sideways to keep the cursor in view. Returns the cursor's column. */
  #drawPrompt(frame: Frame, y: number): number {
    const { text, beforeCursor } = this.promptLine;
    const promptWidth = displayWidth(escapeControls(this.prompt));
    const cursor = promptWidth + displayWidth(escapeControls(beforeCursor));
    const margin = text === "" ? Math.min(MIN_TYPING_COLUMNS, this.size.columns) : 1;
    const shift = Math.max(0, cursor + margin - this.size.columns);
    frame.clearRow(y);
    frame.write(-shift, y, this.prompt, "bold");
    frame.write(promptWidth - shift, y, text);
    return cursor - shift;
  }

  /** The last cell stays empty, because writing to it makes some terminals scroll. */
  #drawKeys(frame: Frame, layout: ScreenLayout): void {
    const area = { x: 0, y: layout.keysRow, columns: this.size.columns - 1, rows: 1 };
    frame.clearRow(area.y);
    if (this.tip) return frame.write(0, area.y, this.tip, "status", area);
    frame.write(0, area.y, joinFitting(this.#listKeys(layout), "  ", area.columns), "dim", area);
  }

  /** Lists the keys that apply now, the most important first. */
  #listKeys(layout: ScreenLayout): string[] {
    const { snapshot, logState, picker } = this;
    if (logState.isCovering) {
      return [...logState.rowsBelow > 0 ? ["PgDn more"] : [], "Any key shows the whole board"];
    }
    const { pieces = [], actions = [] } = snapshot?.choices ?? {};
    const canPick = pieces.length + actions.length > 0;
    if (snapshot?.kind !== "game") {
      const leave = snapshot?.takesEscape ? "Esc back" : "Ctrl-D leave";
      const more = this.boardView?.hasMoreBelow(layout.board) ? ["More below"] : [];
      return [...more, ...canPick ? ["Arrows choose"] : [], "Enter confirm", leave];
    }
    if (snapshot.hasReview) {
      return ["PgUp/PgDn review the game", "Arrows choose", "Enter confirm", "F3 undo", "Esc menu"];
    }
    const tab = picker.pieceLabel ?? (actions.length > 0 ? "other actions" : undefined);
    const scrolls = this.boardView?.fitsIn(layout.board) === false;
    return [
      "Arrows pick",
      ...tab ? [`Tab ${tab}`] : [],
      ...["F1 help", "F2 hint", "F3 undo", "Esc menu"],
      ...scrolls ? ["Shift-arrows scroll"] : [],
      "PgUp log",
    ];
  }
}
