import { Random } from "../../base/random.ts";
import { displayWidth } from "../../base/width.ts";
import type { GameConsole } from "../../play/console.ts";
import { MatchController, MENU, RETRY } from "../../play/controller.ts";
import { dateOfLevel, today } from "../../play/daily.ts";
import type { AfterGameChoice, GameSummary } from "../../play/interactive_loop.ts";
import { playJson } from "../../play/json_loop.ts";
import { playOnPipe } from "../../play/pipe_loop.ts";
import type { Ladder, SolverResources } from "../../play/playable.ts";
import { Recorder } from "../../play/recorder.ts";
import { formatResult, formatShareLine, isPassed } from "../../play/results.ts";
import type { Arguments } from "../args/arguments.ts";
import { JSON_PLAY, RECORD, SEED } from "../args/shared_flags.ts";
import { createResources, createSeedSource } from "../args/resources.ts";
import { checkSaveTarget, createRecordFile, writeSave } from "../io/save_file.ts";
import { onInterrupt } from "../io/signals.ts";
import { flush, printJson, warn } from "../io/streams.ts";
import { INPUT_LINES } from "../ui/console.ts";
import { Autosave, AutosaveFolder } from "./autosave.ts";
import { inFile, type OpenedSave } from "./open_save.ts";
import { ResultsFile } from "./results_file.ts";
import {
  formatLevelTitle,
  type SelectedGame,
  selectGeneratedLevel,
  selectNext,
} from "./selected_game.ts";

/** A game that was loaded from a save. */
interface ResumedGame {
  readonly controller: MatchController;
  readonly text: string;
  readonly autosavePath?: string;
}

/** All the games of one run of the program: one on a pipe, or any number on a terminal. */
export class PlaySession {
  readonly resources: SolverResources;
  /** Returns the seed of the current game. */
  seed: () => number;
  /** Whether the main menu started the game. The end of a game then leads back to it. */
  isFromMenu = false;
  #reseedCount = 0;

  constructor(
    readonly args: Arguments,
    readonly io: GameConsole,
    readonly resultsFile = new ResultsFile(),
    readonly autosaves = new AutosaveFolder(),
  ) {
    this.resources = createResources(args);
    this.seed = createSeedSource(args);
    const recordPath = args.get(RECORD);
    if (recordPath !== undefined) checkSaveTarget(recordPath);
  }

  /** Continues a saved game. Returns whether the player then wants the main menu. */
  resume(opened: OpenedSave, { isAutosave }: { isAutosave: boolean }): Promise<boolean> {
    const { path, text, save, ladder, start } = opened;
    const playable = start(() => save.seed, this.resources);
    const controller = new MatchController(playable, this.io, writeSave);
    inFile(path, () => controller.load(save));
    controller.ownSaves.add(text);
    const resumed = { controller, text, autosavePath: isAutosave ? path : undefined };
    const next = save.tier ? selectGeneratedLevel(save.game, ladder, save.tier) : undefined;
    const seed = save.tier ? save.seed : undefined;
    return this.play(save.game, ladder, { start, levelId: save.levelId, seed, next }, resumed);
  }

  /**
   * Plays `first`, or continues it from `resumed`, and then each game that the player chooses.
   * Returns whether the player wants the main menu.
   */
  async play(
    game: string,
    gameLadder: Ladder,
    first: SelectedGame,
    resumed?: ResumedGame,
  ): Promise<boolean> {
    const ladder = first.ladder ?? gameLadder;
    let selected = first;
    let hasSeenHint = false;
    while (true) {
      const controller = resumed?.controller ?? this.#createController(selected);
      if (hasSeenHint) controller.addAid("hints");
      const choice = await this.#withRecorder(controller, resumed?.text, () => {
        if (this.args.get(JSON_PLAY)) return playJson(controller, INPUT_LINES, sendReply);
        if (!this.io.isTerminal) return this.#playOnPipe(game, controller);
        const autosave = new Autosave(this.autosaves, game, resumed?.autosavePath);
        return this.#playInteractively(controller, autosave, selected, ladder);
      });
      if (!choice) return false;
      hasSeenHint = choice === RETRY && controller.aids.includes("hints");
      if (choice === "next") selected = selectNext(game, selected, ladder)!;
      // A retry gets new luck, but keeps the seed if the level itself was generated from it.
      if (choice !== RETRY || !selected.generated) this.#reseed();
      if (choice === MENU) return true;
      resumed = undefined;
      this.io.pages?.clear({ isSecret: false });
    }
  }

  #createController({ start, levelId, seed, generated, next }: SelectedGame): MatchController {
    const playable = start(seed === undefined ? this.seed : () => seed, this.resources);
    const controller = new MatchController(playable, this.io, writeSave);
    controller.levelId = levelId;
    controller.tier = generated ? generated.tier ?? "medium" : next?.generated?.tier;
    return controller;
  }

  async #withRecorder(
    controller: MatchController,
    resumedText: string | undefined,
    play: () => Promise<AfterGameChoice | void>,
  ): Promise<AfterGameChoice | void> {
    const path = this.args.get(RECORD);
    if (!path) return play();
    const recorder = new Recorder(createRecordFile(path, resumedText), warn);
    controller.recorder = recorder;
    const removeHandler = onInterrupt(() => recorder.flush());
    try {
      return await play();
    } finally {
      recorder.flush();
      removeHandler();
    }
  }

  async #playOnPipe(game: string, controller: MatchController): Promise<void> {
    await playOnPipe(controller, this.io);
    const { match, result } = controller;
    const date = dateOfLevel(controller.levelId);
    if (date && result && match.outcome && !match.hasResigned) {
      this.io.print(formatShareLine(game, date, result));
    }
  }

  /** Prints the level's title, with its lesson or with the seed that repeats it. */
  #announce({ levelId, generated }: SelectedGame, ladder: Ladder): string | undefined {
    const { io } = this;
    if (generated) {
      const flag = `--seed ${this.seed()}`;
      const repeat = generated.command
        ? `: ${generated.command} ${flag}`
        : `, add ${flag} to your command.`;
      io.print(`To repeat this level${repeat}`, "status");
      return generated.tier ? `New level, ${generated.tier}` : "New level";
    }
    const title = formatLevelTitle(ladder, levelId);
    const lesson = ladder.levels.find(({ id }) => id === levelId)?.lesson;
    const withLesson = `${title} | ${lesson}`;
    const showsLesson = lesson && displayWidth(withLesson) <= io.columns;
    if (title) io.print(showsLesson ? withLesson : title, "status");
    return title;
  }

  async #playInteractively(
    controller: MatchController,
    autosave: Autosave,
    selected: SelectedGame,
    ladder: Ladder,
  ): Promise<AfterGameChoice | undefined> {
    const { game } = autosave;
    const { levelId } = selected;
    const title = this.#announce(selected, ladder);
    const hasNext = selectNext(game, selected, ladder) !== undefined;
    let isHintStored = levelId === undefined || this.resultsFile.read().hasSeenHint(game, levelId);
    if (isHintStored && levelId !== undefined) controller.addAid("hints");
    controller.onChange = () => {
      autosave.update(controller);
      if (isHintStored || !controller.aids.includes("hints")) return;
      isHintStored = true;
      this.resultsFile.update((results) => results.addHint(game, levelId!));
    };
    const { InteractiveLoop } = await import("../../play/interactive_loop.ts");
    const choice = await new InteractiveLoop(controller, this.io, {
      title,
      choices: hasNext ? ["next", RETRY, MENU] : [RETRY, MENU],
      afterQuit: this.isFromMenu ? MENU : undefined,
      onEnd: ({ isReviewed }) => this.#storeResult(game, controller, { hasNext, isReviewed }),
      isAutosaved: () => autosave.isSaved,
    }).play();
    if (choice === RETRY) autosave.remove();
    return choice;
  }

  #storeResult(
    game: string,
    controller: MatchController,
    { hasNext, isReviewed }: { hasNext: boolean; isReviewed: boolean },
  ): GameSummary {
    const { match: { playable, playedMoves }, levelId } = controller;
    const chanceGivenAway = isReviewed ? playable.chanceGivenAway?.(playedMoves) : undefined;
    const result = controller.result && { ...controller.result, chanceGivenAway };
    const resultLines = result ? [formatResult(result)] : [];
    if (result && levelId !== undefined) {
      const results = this.resultsFile.update((results) =>
        results.add(game, levelId, result, today())
      );
      const date = dateOfLevel(levelId);
      const streak = date === today() ? results.streak(game, date) : 0;
      if (date) resultLines.push(formatShareLine(game, date, result, streak));
    }
    if (this.isFromMenu) return { resultLines, defaultChoice: MENU };
    if (!isPassed(result)) return { resultLines, defaultChoice: RETRY };
    return { resultLines, defaultChoice: hasNext ? "next" : MENU };
  }

  /** Picks the next game's seed. With `--seed` it is derived, so the whole run is repeatable. */
  #reseed(): void {
    const given = this.args.get(SEED);
    const stream = ++this.#reseedCount;
    const seed = given === undefined ? Random.randomSeed() : new Random(given, stream).seed();
    this.seed = () => seed;
  }
}

function sendReply(reply: object): void {
  printJson(reply);
  flush();
}
