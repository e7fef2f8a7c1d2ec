import { InputError } from "../base/errors.ts";
import { unquotePath } from "../base/escaping.ts";
import { type Print, quote } from "../base/format.ts";
import { CommandInterpreter, type CommandListener } from "./interpreter.ts";
import { Match } from "./match.ts";
import type { PlayableGame } from "./playable.ts";
import type { Coach } from "./presenter.ts";
import {
  CommandError,
  formatCommandTable,
  HINT_STEPS,
  type PlayerCommand,
  type Presenter,
  printLines,
  QUIT,
  REWIND,
  SHARED_ALIASES,
} from "./presenter.ts";
import type { Display } from "./display.ts";
import type { Tier } from "./puzzles.ts";
import type { Recorder } from "./recorder.ts";
import type { GameResult } from "./results.ts";
import type { GameScene, ReviewStep } from "./scene.ts";
import { type Aid, formatSave, type SavedProgress, withSaveErrors } from "./save.ts";
import type { GameTypes, PlayedMove, Seat } from "./rules.ts";

/**
 * Writes a save to a file, or throws an `InputError`. If the file holds a save already, it first
 * calls `checkOldSave`, which throws if that save must be kept.
 */
type SaveWriter = (file: string, text: string, checkOldSave: (text: string) => void) => void;

/** The commands that leave a match. They exist only on a terminal. */
export const RETRY = "retry";
export const MENU = "menu";

const FORCE_OPTION = /^--force(\s+|$)|\s+--force$/;

/** The error for a `save` command that would replace the save of another game. */
export class OtherSaveError extends CommandError {
  /** The command that replaces the file. */
  readonly forcedCommand: string;

  /** `typedName` is the file's name as it was typed, with any quotes. */
  constructor(readonly file: string, typedName: string) {
    const forcedCommand = `save --force ${typedName}`;
    super(`Not saved: ${file} holds another saved game. To replace it, type: ${forcedCommand}`);
    this.forcedCommand = forcedCommand;
  }
}

/** Runs a player's commands on a match, and adds the commands that all games share. */
export class MatchController<G extends GameTypes = GameTypes> {
  readonly match: Match<G>;
  readonly presenter: Presenter<G>;
  readonly interpreter: CommandInterpreter<G>;
  /** The saves that this match has written or was resumed from. `save` may replace these. */
  readonly ownSaves = new Set<string>();
  readonly #writeSave: SaveWriter;
  readonly #isTerminal: boolean;
  readonly #aids = new Set<Aid>();
  /** The number of hints given in the current position. */
  #hintsAsked = 0;
  /** The id of the ladder level that is being played, if any. */
  levelId?: string;
  /** The tier of the level that follows, if this one was generated. */
  tier?: Tier;
  /** If set, it saves the game whenever the position changes. */
  recorder?: Recorder;
  /** Called whenever a save of the game would differ from the last one. */
  onChange?: () => void;
  #request?: typeof RETRY | typeof MENU;

  constructor(playable: PlayableGame<G>, display: Display, writeSave: SaveWriter) {
    this.match = new Match(playable);
    const interactive = display.isTerminal && playable.interactivePresenter?.(display);
    this.presenter = interactive || playable.presenter(display);
    this.#writeSave = writeSave;
    this.#isTerminal = display.isTerminal;
    this.interpreter = new CommandInterpreter(
      this.match,
      this.presenter,
      this.#sharedCommands(display),
    );
  }

  /** The kinds of help that the player has used in this match. */
  get aids(): Aid[] {
    return [...this.#aids].sort();
  }

  /** The result of the finished game, if exactly one person played. */
  get result(): GameResult | undefined {
    const score = this.match.playable.score?.(this.match.playedMoves);
    return score && { ...score, aids: this.aids };
  }

  /** On a terminal, the move that lost the game or left the player stuck, if there is one. */
  get losingMove(): PlayedMove<G> | undefined {
    const { match } = this;
    if (!this.#isTerminal || match.hasResigned) return undefined;
    return match.playable.findLosingMove?.(match.playedMoves);
  }

  addAid(aid: Aid): void {
    this.#aids.add(aid);
  }

  /** Whether several people play, and each must not see the others' views. */
  get hasSecretSeats(): boolean {
    return Boolean(this.match.playable.hasSecretViews) && this.match.playerSeats.length > 1;
  }

  /** Increases whenever the scene changes. */
  get sceneRevision(): number {
    return this.match.revision + (this.presenter.noteRevision ?? 0);
  }

  /** The seat whose turn was just skipped. Its player must still get the keyboard, to hide that. */
  get skippedSeat(): Seat | undefined {
    const lastMove = this.match.recentMoves(1).at(-1);
    if (!this.hasSecretSeats || this.match.outcome || !lastMove) return undefined;
    return this.presenter.findSkippedSeat?.(lastMove);
  }

  requestMenu(): void {
    this.#request = MENU;
  }

  /** Returns what `retry` or `menu` asked for since the last call. The caller has to carry it out. */
  takeRequest(): typeof RETRY | typeof MENU | undefined {
    const request = this.#request;
    this.#request = undefined;
    return request;
  }

  /** Returns the scene of the current position, as the current viewer sees it. */
  scene(): GameScene {
    const { match } = this;
    const before = match.recentMoves(1).at(0)?.before;
    const previous = before && match.playable.rules.observe(before, match.viewer);
    return this.presenter.scene(match.view(), previous);
  }

  /** Describes to the current viewer the last turn of each player. */
  describeRecentMoves(): string[] {
    const lines: string[] = [];
    const { onMove } = this.#listener((line) => lines.push(line));
    this.match.recentMoves(this.match.playerSeats.length).forEach(onMove);
    return lines;
  }

  /** Returns a step for each move of the finished game that the player was told about. */
  reviewSteps(): ReviewStep[] {
    const { match: { playedMoves, playable: { rules }, viewer }, presenter } = this;
    const scenes = presenter.reviewScenes?.(playedMoves);
    return playedMoves.flatMap((move, i) => {
      const view = rules.observe(move.after, viewer);
      const caption = presenter.describeEvents(move.events, view).filter(Boolean).join(" ");
      const scene = scenes?.[i] ??
        presenter.scene(view, rules.observe(move.before, viewer));
      return caption ? [{ caption, scene }] : [];
    });
  }

  /** Continues from a save. Throws an `InputError` if its moves break the rules. */
  load(progress: SavedProgress): void {
    withSaveErrors(() => this.match.load(progress));
    const hadResigned = this.match.removeResignation();
    this.#hintsAsked = hadResigned ? 0 : progress.hintsAsked;
    // The player has seen the review or the hidden piece, so continuing is like an undo after a loss.
    if (hadResigned && (this.presenter.review || this.match.playable.hasSecretViews)) {
      this.#aids.add("undo");
    }
    for (const aid of progress.aids) this.#aids.add(aid);
    this.levelId = progress.levelId;
    this.tier = progress.tier;
  }

  /** Starts the game, or describes the position if a save was loaded. */
  begin(print: Print): void {
    const { match, presenter } = this;
    if (match.revision > 0) printLines(print, presenter.describePosition(match.view()));
    else {
      printLines(print, presenter.introduction(match.view()));
      match.finishTurn(this.#listener(print).onMove);
    }
    this.#afterTurn(print);
  }

  /**
   * Runs a typed line. If that fails, returns the error and leaves the match as it was. If the line
   * ends the game, `onGameOver` is called before the review.
   */
  execute(line: string, print: Print, onGameOver?: () => void): CommandError | undefined {
    const revision = this.match.revision;
    const error = this.interpreter.execute(line, this.#listener(print));
    if (this.match.revision !== revision) {
      this.#hintsAsked = 0;
      this.#afterTurn(print, onGameOver);
    } else if (!error) this.onChange?.();
    return error;
  }

  /** Runs the commands of a line in turn, until one fails or leaves the match or the seat. */
  executeAll(line: string, print: Print, onGameOver?: () => void): CommandError | undefined {
    const { match } = this;
    const { viewer } = match;
    for (const command of this.interpreter.splitLine(line)) {
      const { revision } = match;
      const wasOver = match.outcome !== undefined;
      const error = this.execute(command, print, onGameOver);
      const hasEnded = !wasOver && match.outcome;
      const isOthersTurn = this.hasSecretSeats && match.viewer !== viewer;
      const isSkippedTurn = match.revision !== revision && this.skippedSeat;
      if (error || hasEnded || isOthersTurn || isSkippedTurn || this.#request) return error;
    }
    return undefined;
  }

  /** Resigns without printing the board or the review. */
  resign(print: Print): void {
    this.interpreter.resign(this.#listener(print));
  }

  saveText(): string {
    const { match, aids, levelId, tier } = this;
    const progress = { ...match.history, hintsAsked: this.#hintsAsked, aids, levelId, tier };
    return formatSave(match.playable.setup(), progress);
  }

  /** Returns a listener that describes each move as the current viewer sees it. */
  #listener(print: Print): CommandListener<G> {
    const { viewer, playable } = this.match;
    return {
      print,
      onMove: ({ events, after }) =>
        printLines(
          print,
          this.presenter.describeEvents(events, playable.rules.observe(after, viewer)),
        ),
    };
  }

  #afterTurn(print: Print, onGameOver?: () => void): void {
    const { match, presenter } = this;
    // The board and the review can take long, so the turn is stored first in case of an interrupt.
    this.recorder?.update(() => this.saveText());
    this.onChange?.();
    if (match.outcome) onGameOver?.();
    printLines(print, presenter.linesAfterTurn?.(match.view()) ?? []);
    if (match.outcome) printLines(print, presenter.review?.(match.playedMoves) ?? []);
    const { losingMove } = this;
    if (losingMove) {
      print(`Type "${REWIND}" to try again from just before ${quote(losingMove.text)}.`);
    }
  }

  #coachCommands(coach: Coach<G>): PlayerCommand<G>[] {
    return [{
      name: "hint",
      description: "gives an idea; ask again for the place, then the move",
      run: (_, turn) => {
        const step = HINT_STEPS[this.#hintsAsked++] ?? "move";
        printLines(turn.print, coach.hint(turn.view, step));
        if (step !== "move") turn.print('Type "hint" again for more.');
        this.#aids.add("hints");
      },
    }, {
      name: "auto",
      description: "does what the hint advises",
      run: (_, turn) => {
        coach.auto(turn);
        this.#aids.add("hints");
      },
    }];
  }

  #sharedCommands(display: Display): PlayerCommand<G>[] {
    const { match, presenter } = this;
    const { coach } = presenter;
    const commands: PlayerCommand<G>[] = [...coach ? this.#coachCommands(coach) : [], {
      name: "undo",
      aliases: SHARED_ALIASES.undo,
      description: "goes back to your previous decision",
      worksAfterGameOver: true,
      run: (_, turn) => {
        if (!match.undo()) throw new CommandError("There is nothing to undo.");
        this.#aids.add("undo");
        printLines(turn.print, ["Undone.", ...presenter.describePosition(match.view())]);
      },
    }, {
      name: "redo",
      description: "plays again what you undid",
      run: (_, turn) => {
        const listener = this.#listener(turn.print);
        const moves = match.redo();
        if (!moves) throw new CommandError("There is nothing to redo.");
        moves.forEach(listener.onMove);
        turn.print("Redone.");
      },
    }, {
      name: REWIND,
      description: "after a loss, goes back to just before the move that lost",
      isHiddenByNames: true,
      worksAfterGameOver: true,
      run: (_, turn) => {
        const { losingMove } = this;
        if (!losingMove) {
          throw new CommandError('There is no losing move to go back to. Try "undo".');
        }
        match.undoThrough(losingMove);
        this.#aids.add("undo");
        printLines(turn.print, [
          `Went back to before ${quote(losingMove.text)}.`,
          ...presenter.describePosition(match.view()),
        ]);
      },
    }, {
      name: RETRY,
      description: "restarts this game",
      isHiddenByNames: true,
      worksAfterGameOver: true,
      run: () => this.#request = RETRY,
    }, {
      name: MENU,
      description: "opens the menu, from which you can leave the game for later",
      isHiddenByNames: true,
      run: () => this.requestMenu(),
    }, {
      name: "save",
      operand: "FILE",
      description: "writes the game to FILE, for 'graphgames resume FILE'",
      worksAfterGameOver: true,
      takesPath: true,
      run: (operand, turn) => this.#save(operand, turn.print),
    }, {
      name: "help",
      aliases: SHARED_ALIASES.help,
      description: "lists the commands",
      worksAfterGameOver: true,
      run: (_, turn) => {
        const allCommands = [...presenter.commands, ...available];
        printLines(turn.print, presenter.help?.(available) ?? formatCommandTable(allCommands));
      },
    }, {
      name: QUIT,
      aliases: SHARED_ALIASES.quit,
      description: "ends the game",
      run: (_, turn) => turn.makeMove(match.playable.rules.resignation),
    }];
    const available = commands.filter(({ name }) =>
      display.isTerminal || ![REWIND, RETRY, MENU].includes(name)
    );
    return available;
  }

  /** Runs the `save` command. The file name may be in quotes, and may have `--force` beside it. */
  #save(operand: string, print: Print): void {
    const typedName = operand.replace(FORCE_OPTION, "");
    if (!typedName) throw new CommandError('Something is missing: type "save --force FILE".');
    const file = unquotePath(typedName);
    try {
      const text = this.saveText();
      const checkOldSave = (old: string): void => {
        const isOwn = old === text || this.ownSaves.has(old) || old === this.recorder?.writtenText;
        if (!isOwn && !FORCE_OPTION.test(operand)) throw new OtherSaveError(file, typedName);
      };
      this.#writeSave(file, text, checkOldSave);
      this.ownSaves.add(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new CommandError(`Not saved: ${error.message}`);
    }
    print(`Saved to ${file}.`);
  }
}
