import type { LineStyle } from "../../play/console.ts";
import type { PlaceStyle } from "../../play/scene.ts";

export type Style = LineStyle | PlaceStyle | "bold" | "dim" | "inverse";

/** The ANSI codes of each style's weight or inversion, and of its colour. */
const CODES: Readonly<Record<Style, { readonly effect?: number; readonly color?: number }>> = {
  error: { color: 33 },
  status: { color: 36 },
  own: { effect: 1, color: 36 },
  opponent: { effect: 1, color: 31 },
  reachable: { color: 32 },
  danger: { color: 31 },
  lastMove: { effect: 4, color: 34 },
  /** 100 is a grey background. */
  fog: { effect: 100, color: 97 },
  lowOdds: { color: 33 },
  mediumOdds: { effect: 1, color: 33 },
  highOdds: { effect: 1, color: 35 },
  bold: { effect: 1 },
  dim: { effect: 2 },
  inverse: { effect: 7 },
};

export interface StyleOptions {
  readonly hasColor: boolean;
}

export function applyStyle(
  text: string,
  style: Style | undefined,
  { hasColor }: StyleOptions,
): string {
  if (!style || text === "") return text;
  const { effect, color } = CODES[style];
  const codes = [effect, hasColor && color].filter(Boolean);
  return codes.length > 0 ? `\x1b[${codes.join(";")}m${text}\x1b[0m` : text;
}
