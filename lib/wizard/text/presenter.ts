import { foldCase } from "../../base/normalize.ts";
import { formatCount } from "../../base/format.ts";
import type { Notation } from "../../play/playable.ts";
import {
  type Command,
  type Display,
  type Presenter,
  Refusal,
  type Report,
  type Turn,
} from "../../play/presenter.ts";
import { eventLine, illegalLine, readAction } from "../course/wording.ts";
import { type CaveGame, type CaveMove, type CaveView, RESTART } from "../rules/cave_rules.ts";
import type { Illegal } from "../rules/position.ts";
import { type Briefing, GOAL, STORY } from "./briefing.ts";
import { WAYS_BACK } from "./coach.ts";
import { CaveCommands, viewLines } from "./commands.ts";

function moveText(move: CaveMove): string {
  switch (move.kind) {
    case "drink":
      return move.potion;
    case "go":
      return move.direction;
    default:
      return move.kind;
  }
}

/** Older saves hold moves as they were typed, so every way to say one is read. */
export const NOTATION: Notation<CaveGame> = {
  write: moveText,
  read: (text, { position }) =>
    text === RESTART.kind ? RESTART : readAction(text, position.potions),
};

export class CavePresenter implements Presenter<CaveGame> {
  readonly #commands: CaveCommands;

  constructor(private readonly briefing: Briefing, private readonly display: Display) {
    this.#commands = new CaveCommands(briefing, display);
  }

  get commands(): readonly Command<CaveGame>[] {
    return this.#commands.list;
  }

  interpret(line: string, turn: Turn<CaveGame>, commands: readonly string[]): void {
    this.#commands.interpret(line, turn, commands);
  }

  /** A program may give a potion a name of several words. */
  isName(word: string): boolean {
    return this.briefing.potions.some((name) => foldCase(name).split(" ")[0] === foldCase(word));
  }

  names(view: CaveView, command?: string): readonly string[] {
    return this.#commands.names(view, command);
  }

  prompt(): string {
    return "> ";
  }

  status({ room, potions, mayLeave }: CaveView): string {
    const guard = mayLeave ? "free to leave" : `barred by the ${room.monster?.name}`;
    return `${room.name} | ${guard} | ${formatCount(potions.length, "potion")}`;
  }

  explain(illegal: Illegal): Refusal {
    return new Refusal(illegalLine(illegal));
  }

  narrate([event]: readonly CaveGame["event"][], view: CaveView): string[] {
    if (event.kind === "quit") return ["You sit down to wait for a passing locksmith. Goodbye."];
    if (event.kind === "restart") return this.situation(view);
    return [eventLine(event), ...event.kind === "went" ? this.situation(view) : []];
  }

  opening(view: CaveView): string[] {
    return [...this.display.isTerminal ? [...GOAL, ""] : STORY, ...viewLines(view)];
  }

  situation(view: CaveView): string[] {
    return viewLines(view);
  }

  remarks({ outcome, isStuck }: CaveView): string[] {
    if (outcome) return outcome.winner ? ["You have escaped. You win!"] : [];
    return isStuck ? [`No potion you have left can help here. ${WAYS_BACK}`] : [];
  }

  /** Programs are offered a restart only when nothing else is left. */
  report({ room, potions, moves }: CaveView): Report {
    const exits = [...room.passages.keys()];
    const actions = moves.filter((move) => move !== RESTART);
    return {
      state: { room: room.name, monster: room.monster?.name ?? null, exits, potions },
      moves: (actions.length > 0 ? actions : moves).map(moveText),
    };
  }
}
