// The messages between `ScreenConsole`, on the game's thread, and `Screen`, on the main thread.
import type { LineStyle } from "../../../play/console.ts";
import type { LineCompletions } from "../completion.ts";
import type { Snapshot } from "./snapshot.ts";

export type MessageToScreen =
  | { readonly kind: "open"; readonly isAscii: boolean }
  | { readonly kind: "print"; readonly line: string; readonly style?: LineStyle }
  | { readonly kind: "notice" | "progress"; readonly line: string }
  | { readonly kind: "show"; readonly snapshot: Snapshot }
  | { readonly kind: "ask"; readonly prompt: string }
  | { readonly kind: "completions"; readonly completions: LineCompletions }
  | { readonly kind: "exitLines"; readonly lines: readonly string[] }
  | { readonly kind: "clear"; readonly isSecret: boolean }
  | { readonly kind: "close" };

export type MessageFromScreen =
  | { readonly kind: "answer"; readonly line: string | null }
  | { readonly kind: "completeLine"; readonly line: string }
  | { readonly kind: "review"; readonly steps: 1 | -1 }
  | { readonly kind: "resize" | "closed" };

/** Distinguishes the screen's messages from the other messages of the game's thread. */
export interface ScreenEnvelope<Message> {
  readonly kind: "screen";
  readonly message: Message;
}
