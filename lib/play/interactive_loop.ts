// Plays a match with a person on a terminal, on the full screen or as plain lines.
import { ESCAPE_LINE, type GameConsole, type Page, QUIT_PATTERN } from "./console.ts";
import { type MatchController, MENU, OtherSaveError, RETRY } from "./controller.ts";
import { printLines, REWIND } from "./presenter.ts";
import { chooseFromMenu, type MenuItem } from "./menu.ts";
import type { Seat } from "./rules.ts";

const YES_PATTERN = /^\s*(y|yes)\s*$/i;
const CONTINUE = "continue";
const EXIT = "exit";
const RESUME_ADVICE = 'The game is saved. To continue it, run "graphgames resume".';

/** What a player can do after leaving a match, apart from ending the program. */
export type AfterGameChoice = "next" | typeof RETRY | typeof MENU;

/** What is shown and suggested when a game is over. */
export interface GameSummary {
  readonly resultLines: readonly string[];
  readonly defaultChoice: AfterGameChoice;
}

export interface InteractiveOptions {
  readonly title?: string;
  /** What the prompt after the game offers, besides undo, save and quit. */
  readonly choices: readonly AfterGameChoice[];
  /** What follows a game that the player quits. By default the program ends. */
  readonly afterQuit?: AfterGameChoice;
  /** Called when the game ends, and again after its review, which can take seconds. */
  onEnd?(stage: { isReviewed: boolean }): GameSummary;
  /** Returns whether `graphgames resume` would continue this game. */
  isAutosaved?(): boolean;
}

export class InteractiveLoop {
  #summary?: GameSummary;
  /** The lines that the last command printed. */
  #output: string[] = [];
  /** In a game with secrets, the seat whose player is looking at the terminal. */
  #seatAtKeyboard?: Seat;
  #shownRevision?: number;
  #isExiting = false;

  constructor(
    readonly controller: MatchController,
    readonly io: GameConsole,
    readonly options: InteractiveOptions,
  ) {}

  /** Returns what the player wants to do next, or undefined to end the program. */
  async play(): Promise<AfterGameChoice | undefined> {
    const { controller } = this;
    const { match } = controller;
    controller.begin(this.#printUnlessSecret);
    if (match.outcome && !this.options.afterQuit) {
      // There is nothing to play, and no menu to return to.
      this.#setExitLines(this.#output);
      return undefined;
    }
    if (match.outcome) this.#showResult();
    while (true) {
      const choice = match.outcome ? await this.#askAfterGame() : await this.#askForMove();
      if (this.#isExiting) return undefined;
      if (choice) return choice;
      const request = controller.takeRequest();
      if (request === RETRY) return RETRY;
      if (request !== MENU) continue;
      const item = await this.#openGameMenu();
      if (item === undefined || item === EXIT) return this.#leaveUnfinished();
      if (item === RETRY || item === MENU) return item;
      this.#showPosition();
      if (item !== CONTINUE) await this.#execute(item);
    }
  }

  readonly #print = (line: string): void => {
    this.#output.push(line);
    this.io.print(line);
  };

  /** Drops the text that is meant for a player who is not at the keyboard yet. */
  readonly #printUnlessSecret = (line: string): void => {
    if (!this.#mustPassKeyboard) this.#print(line);
  };

  get #mustPassKeyboard(): boolean {
    const { hasSecretSeats, match } = this.controller;
    return hasSecretSeats && !match.outcome && match.viewer !== this.#seatAtKeyboard;
  }

  #setExitLines(lines: readonly string[]): void {
    const { title } = this.options;
    this.io.pages?.setExitLines(title ? [title, ...lines] : lines);
  }

  #showPosition(changes: Partial<Page> = {}): void {
    const { controller, options: { title } } = this;
    this.#shownRevision = controller.sceneRevision;
    this.io.pages?.show({ kind: "game", title, scene: controller.scene(), ...changes });
  }

  /** Reads and runs one line. Returns a choice if the player leaves the match by quitting. */
  async #askForMove(): Promise<AfterGameChoice | undefined> {
    const { controller, io, options } = this;
    const { match, presenter, interpreter } = controller;
    this.#setExitLines(options.isAutosaved?.() ? [RESUME_ADVICE] : []);
    if (this.#mustPassKeyboard && !await this.#passKeyboard()) return this.#leaveUnfinished();
    if (this.#shownRevision !== controller.sceneRevision) this.#showPosition();
    const line = await io.ask(presenter.prompt(match.view()), (it) => interpreter.completions(it));
    if (line === null) return this.#leaveUnfinished();
    const { revision } = match;
    await this.#execute(line);
    const skippedSeat = match.revision !== revision && controller.skippedSeat;
    if (skippedSeat && !await this.#showSkippedTurn(skippedSeat)) return this.#leaveUnfinished();
    if (!match.hasResigned) return undefined;
    const advice = options.isAutosaved?.() ? [RESUME_ADVICE] : [];
    printLines(this.#print, advice);
    this.#setExitLines(this.#output);
    this.#isExiting = options.afterQuit === undefined;
    return options.afterQuit;
  }

  /** Ends the program. Resigning reveals secrets, so a game that can be resumed is not resigned. */
  #leaveUnfinished(): undefined {
    const { controller, options } = this;
    const { recorder } = controller;
    this.#output = [];
    if (recorder?.flush()) this.#print(`The game is saved in ${recorder.file.name}.`);
    else if (options.isAutosaved?.()) this.#print(RESUME_ADVICE);
    else if (!controller.match.outcome) controller.resign(this.#print);
    this.#setExitLines(this.#output);
    this.#isExiting = true;
  }

  /** Waits until the seat's player is at the keyboard. Returns false if the player leaves. */
  async #waitForPlayer(nextSeat: Seat): Promise<boolean> {
    const { controller, io } = this;
    const seat = controller.presenter.seatName?.(nextSeat) ?? nextSeat;
    const lines = ["", `Pass the keyboard to the ${seat}. The other player must look away.`];
    if (this.#seatAtKeyboard) io.pages?.clear({ isSecret: true });
    const scene = { board: () => ({ lines, places: [] }) };
    io.pages?.show({ kind: "menu", title: this.options.title, scene });
    while (true) {
      const line = await io.ask(`Press Enter to see the ${seat}'s view: `);
      if (line === null || QUIT_PATTERN.test(line)) return false;
      // A command that the other player typed ahead must not reveal the view.
      if (line.trim() === "") return true;
    }
  }

  /** Shows a player who has no move their view. Returns false if the player leaves. */
  async #showSkippedTurn(seat: Seat): Promise<boolean> {
    const { controller: { match, presenter }, io, options: { title } } = this;
    if (!await this.#waitForPlayer(seat)) return false;
    this.#seatAtKeyboard = seat;
    const { status, board } = presenter.scene(match.view(seat));
    io.pages?.show({ kind: "menu", title, scene: { status, board } });
    return await io.ask("You must stay where you are on this turn. Press Enter: ") !== null;
  }

  /** Hides one player's view before another's turn. Returns false if the player leaves. */
  async #passKeyboard(): Promise<boolean> {
    const { controller } = this;
    const { match, presenter } = controller;
    if (!await this.#waitForPlayer(match.viewer)) return false;
    if (!this.#seatAtKeyboard) printLines(this.#print, presenter.introduction(match.view()));
    printLines(this.#print, controller.describeRecentMoves());
    this.#seatAtKeyboard = match.viewer;
    this.#shownRevision = undefined;
    return true;
  }

  async #execute(line: string): Promise<void> {
    const { controller, io } = this;
    if (line.trim() === "") return;
    if (line === ESCAPE_LINE) return controller.requestMenu();
    this.#output = [];
    let hasEnded = false;
    const onGameOver = (): void => {
      hasEnded = !controller.match.hasResigned;
      if (hasEnded) this.options.onEnd?.({ isReviewed: false });
    };
    const error = controller.executeAll(line, this.#printUnlessSecret, onGameOver);
    if (hasEnded) {
      this.#summary = this.options.onEnd?.({ isReviewed: true });
      this.#showResult();
    }
    if (error instanceof OtherSaveError) {
      const answer = await io.ask(`${error.file} holds another saved game. Replace it? [y/N] `);
      if (YES_PATTERN.test(answer ?? "")) return this.#execute(error.forcedCommand);
      return io.print("Not saved.");
    }
    for (const text of error?.lines ?? []) io.print(text, "error");
  }

  #showResult(): void {
    this.#showEnd();
    const resultLines = this.#summary?.resultLines ?? [];
    for (const line of resultLines) this.io.print(line, "status");
    this.#setExitLines([...this.#output, ...resultLines]);
  }

  get #afterGameWords(): string[] {
    return [...this.controller.losingMove ? [REWIND] : [], ...this.options.choices, "undo", "quit"];
  }

  #showEnd(): void {
    const { controller } = this;
    const choices = () => ({ pieces: [], actions: this.#afterGameWords });
    const scene = { ...controller.scene(), summary: undefined, choices };
    this.#showPosition({ scene, review: () => controller.reviewSteps() });
  }

  async #askAfterGame(): Promise<AfterGameChoice | undefined> {
    const { choices } = this.options;
    const defaultChoice = this.#summary?.defaultChoice;
    const offered = [...this.#afterGameWords.slice(0, -1), "save FILE"].join(", ");
    const prompt = `Type ${offered} or quit [${defaultChoice ?? "quit"}]: `;
    const line = await this.io.ask(prompt, () => [...this.#afterGameWords, "save"]);
    const word = line === ESCAPE_LINE ? MENU : line?.trim().toLowerCase() || defaultChoice;
    if (line === null || word === undefined || QUIT_PATTERN.test(word)) {
      this.#isExiting = true;
      return undefined;
    }
    const choice = choices.find((choice) => choice.startsWith(word));
    if (!choice) await this.#execute(line);
    return choice;
  }

  #openGameMenu(): Promise<string | undefined> {
    const { controller, options } = this;
    const isSaved = options.isAutosaved?.() ? "; the game is saved" : "";
    const items: MenuItem[] = [
      { value: CONTINUE, text: "Go back to the game" },
      ...controller.presenter.coach ? [{ value: "hint", text: "Get advice" }] : [],
      { value: "undo", text: "Take back your last move" },
      { value: "help", text: "List the commands" },
      { value: RETRY, text: "Start this game again" },
      ...options.choices.includes(MENU)
        ? [{ value: MENU, text: `Go to the main menu${isSaved}` }]
        : [],
      { value: EXIT, text: `Leave graphgames${isSaved}` },
    ];
    return chooseFromMenu(this.io, {
      title: "Game menu",
      items,
      question: "What now?",
      defaultValue: CONTINUE,
      escapeValue: CONTINUE,
    });
  }
}
