// The two faces of a session: text for people, and JSON lines for programs.
import type { Print } from "../base/format.ts";
import { type Console, type Presenter, RETRY } from "./presenter.ts";
import type { Recorder } from "./recorder.ts";
import type { GameTypes, Outcome } from "./rules.ts";
import type { Session } from "./session.ts";

const SEQUELS = ["next", RETRY] as const;
export const LEAVING = /^\s*(q|quit|exit)\s*$/i;
const LAST_PROMPT = "Type undo or save FILE, or press Enter to leave: ";

/** What a person may go on to when a game is over. */
export type Sequel = typeof SEQUELS[number];

export interface TextOptions {
  readonly recorder?: Recorder;
  /** Called on a terminal each time the game ends. It returns the sequel that Enter picks. */
  readonly onEnd?: () => Sequel;
}

/** Plays until the game is over, and returns whether the person stayed to the end. */
async function playToEnd(session: Session, io: Console, recorder?: Recorder): Promise<boolean> {
  const { match, presenter } = session;
  const say: Print = (line) => io.print(line);
  for (let shownRevision = 0; !match.outcome;) {
    const status = io.isTerminal && shownRevision !== match.revision &&
      presenter.status?.(match.view());
    if (status) io.print(status, "status");
    shownRevision = match.revision;
    const line = await io.ask(presenter.prompt(match.view()), (text) => session.completions(text));
    if (line === null) {
      // Quitting would give away what is hidden in a game that can still be resumed.
      if (recorder?.flush()) say(`The game is saved in ${recorder.file.name}.`);
      else session.leave(say);
      return false;
    }
    obey(session, io, line, recorder);
    if (session.wantsRetry) return false;
    if (match.outcome && LEAVING.test(line)) return false;
  }
  return true;
}

function obey(session: Session, io: Console, line: string, recorder?: Recorder): void {
  if (line.trim() === "") return;
  const refusal = session.command(line, (text) => io.print(text));
  for (const text of refusal?.lines ?? []) io.print(text, "refusal");
  recorder?.update();
}

/** Resolves to what the person wants next, or to undefined if they leave. */
export async function playText(
  session: Session,
  io: Console,
  { recorder, onEnd }: TextOptions = {},
): Promise<Sequel | undefined> {
  const { match } = session;
  session.begin((line) => io.print(line));
  recorder?.update();
  if (match.outcome) return undefined;
  while (await playToEnd(session, io, recorder) && io.isTerminal) {
    const usual = onEnd?.();
    const prompt = usual ? `Type next, retry, undo, save FILE or quit [${usual}]: ` : LAST_PROMPT;
    const words = [...usual ? SEQUELS : [], "undo", "save", "quit"];
    while (match.outcome) {
      const line = await io.ask(prompt, () => words);
      if (line === null || LEAVING.test(line)) return undefined;
      const word = line.trim().toLowerCase();
      if (word === "") return usual;
      const sequel = usual && SEQUELS.find((sequel) => sequel.startsWith(word));
      if (sequel) return sequel;
      obey(session, io, line, recorder);
      if (session.wantsRetry) return RETRY;
    }
  }
  return session.wantsRetry ? RETRY : undefined;
}

/** What a program is told after a command, or before its first. */
export interface Reply<G extends GameTypes> {
  readonly messages: readonly string[];
  readonly view: G["view"];
  readonly outcome?: Outcome;
  readonly isFirst: boolean;
  readonly error?: string;
}

/** One line of the protocol for programs. */
export function jsonLine<G extends GameTypes>(presenter: Presenter<G>, reply: Reply<G>): string {
  const { messages, view, outcome, isFirst, error } = reply;
  const { state, moves } = presenter.report(view);
  const shown = isFirst && presenter.graph ? { ...state, graph: presenter.graph() } : state;
  return JSON.stringify({ messages, state: shown, moves, outcome: outcome?.name ?? null, error });
}

export async function playJson(
  session: Session,
  lines: AsyncIterable<string>,
  print: Print,
  recorder?: Recorder,
): Promise<void> {
  const { match, presenter } = session;
  const said: string[] = [];
  const say: Print = (line) => void said.push(line);
  const reply = (isFirst: boolean, error?: string): void => {
    recorder?.update();
    const [messages, view, outcome] = [said.splice(0), match.view(), match.outcome];
    print(jsonLine(presenter, { messages, view, outcome, isFirst, error }));
  };
  session.begin(say);
  reply(true);
  if (match.outcome) return;
  for await (const line of lines) {
    const refusal = session.command(line, say);
    refusal?.lines.forEach(say);
    reply(false, refusal?.message);
    if (match.outcome) return;
  }
}
