// A page as plain data, which the game's thread sends to the thread that draws.
import type { Size } from "../../../base/width.ts";
import type { Page } from "../../../play/console.ts";
import type { Scene, SceneBoard, SceneChoices } from "../../../play/scene.ts";
import { maxBoardSize } from "./layout.ts";

export interface Snapshot {
  readonly kind: Page["kind"];
  readonly title?: string;
  readonly status: readonly string[];
  readonly board?: SceneBoard;
  readonly summary?: string;
  readonly panel: readonly string[];
  readonly choices: SceneChoices;
  readonly hasReview: boolean;
  readonly takesEscape: boolean;
  /** Set while the board shows a step of the review. Steps count from 1. */
  readonly reviewStep?: {
    readonly number: number;
    readonly count: number;
    readonly caption: string;
  };
}

/** Evaluates the page for a terminal of this size. `shown` replaces its scene, except for choices. */
export function takeSnapshot(page: Page, size: Size, shown: Scene = page.scene): Snapshot {
  return {
    kind: page.kind,
    title: page.title,
    status: shown.status?.() ?? [],
    board: shown.board?.(maxBoardSize(size)),
    summary: page.scene.summary?.(size.columns - 1),
    panel: shown.panel?.() ?? [],
    choices: page.scene.choices?.() ?? { pieces: [] },
    hasReview: page.review !== undefined,
    takesEscape: page.kind === "game" || Boolean(page.canGoBack),
  };
}
