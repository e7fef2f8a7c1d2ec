import { InputError } from "../base/errors.ts";
import type { Print } from "../base/format.ts";
import { type Audience, Interpreter } from "./interpreter.ts";
import { Match } from "./match.ts";
import type { Coach, Playable } from "./playable.ts";
import {
  type Command,
  commandTable,
  type Display,
  type Presenter,
  QUIT,
  Refusal,
  type Report,
  RETRY,
  sayAll,
  SHARED_ALIASES,
} from "./presenter.ts";
import type { GameTypes } from "./rules.ts";
import { type Aid, checkingSave, type Progress, saveText } from "./save.ts";

/** Writes a save, or throws an `InputError` that says why not. */
export type Store = (file: string, text: string) => void;

/** A match as one person or program plays it, with the commands that all games share. */
export class Session<G extends GameTypes = GameTypes> {
  readonly match: Match<G>;
  readonly presenter: Presenter<G>;
  readonly #coach?: Coach<G>;
  readonly #store: Store;
  readonly #interpreter: Interpreter<G>;
  readonly #aids = new Set<Aid>();
  #hintsAsked = 0;
  /** The id of the ladder's level, if this is one. */
  levelId?: string;
  /** Whether the person has asked to start afresh. Whoever runs the session sees to that. */
  wantsRetry = false;

  constructor(playable: Playable<G>, display: Display, store: Store) {
    this.match = new Match(playable);
    this.presenter = playable.presenter(display);
    this.#coach = playable.coach?.(display);
    this.#store = store;
    this.#interpreter = new Interpreter(this.match, this.presenter, this.#sharedCommands(display));
  }

  /** The kinds of help that were used at any point. */
  get aids(): Aid[] {
    return [...this.#aids].sort();
  }

  /** Throws an `InputError` if the history is not one that this game can have. */
  load(progress: Progress): void {
    checkingSave(() => this.match.load(progress));
    this.#hintsAsked = this.match.takeBackResignation() ? 0 : progress.hintsAsked;
    for (const aid of progress.aids) this.#aids.add(aid);
    this.levelId = progress.levelId;
  }

  /** Starts the game, or takes up the one that was loaded. */
  begin(say: Print): void {
    const { match, presenter } = this;
    if (match.revision > 0) sayAll(say, presenter.situation(match.view()));
    else {
      sayAll(say, presenter.opening(match.view()));
      match.finishTurn(this.#audience(say).onStep);
    }
    this.#remark(say);
  }

  /** Carries out a typed line, or returns why not, having changed nothing. */
  command(typed: string, say: Print): Refusal | undefined {
    const before = this.match.revision;
    const refusal = this.#interpreter.command(typed, this.#audience(say));
    if (this.match.revision !== before) {
      this.#hintsAsked = 0;
      this.#remark(say);
    }
    return refusal;
  }

  /** Gives up without further remarks, as the end of input does. */
  leave(say: Print): void {
    this.#interpreter.resign(this.#audience(say));
  }

  completions(line: string): readonly string[] {
    return this.#interpreter.completions(line);
  }

  report(): Report {
    return this.presenter.report(this.match.view());
  }

  saveText(): string {
    const { match, aids, levelId } = this;
    const progress = { ...match.history, hintsAsked: this.#hintsAsked, aids, levelId };
    return saveText(match.playable.setup(), progress);
  }

  #audience(say: Print): Audience<G> {
    const { viewer, playable: { rules } } = this.match;
    return {
      say,
      onStep: ({ events, after }) =>
        sayAll(say, this.presenter.narrate(events, rules.observe(after, viewer))),
    };
  }

  #remark(say: Print): void {
    const { match, presenter } = this;
    sayAll(say, presenter.remarks?.(match.view()) ?? []);
    if (match.outcome) sayAll(say, presenter.review?.(match.steps) ?? []);
  }

  #coachCommands(coach: Coach<G>): Command<G>[] {
    return [{
      name: "hint",
      about: "advises you on what to do next",
      run: (_, { view, say }) => {
        sayAll(say, coach.hint(view, this.#hintsAsked++));
        this.#aids.add("hints");
      },
    }, {
      name: "auto",
      about: "does what the hint advises",
      run: (_, turn) => {
        coach.auto(turn);
        this.#aids.add("hints");
      },
    }];
  }

  #sharedCommands({ isTerminal }: Display): Command<G>[] {
    const { match, presenter } = this;
    const help = (): string[] =>
      presenter.help?.(shared) ?? commandTable([...presenter.commands, ...shared]);
    const retry: Command<G> = {
      name: RETRY,
      about: "starts this game afresh",
      yieldsToNames: true,
      worksAfterEnd: true,
      run: () => this.wantsRetry = true,
    };
    const shared: Command<G>[] = [
      ...this.#coach ? this.#coachCommands(this.#coach) : [],
      {
        name: "undo",
        aliases: SHARED_ALIASES.undo,
        about: "goes back to your previous decision",
        worksAfterEnd: true,
        run: (_, { say }) => {
          if (!match.undo()) throw new Refusal("There is nothing to undo.");
          this.#aids.add("undo");
          sayAll(say, ["Undone.", ...presenter.situation(match.view())]);
        },
      },
      {
        name: "redo",
        about: "plays again what you undid",
        run: (_, { say }) => {
          const { onStep } = this.#audience(say);
          const turn = match.redo();
          if (!turn) throw new Refusal("There is nothing to redo.");
          turn.forEach(onStep);
          say("Redone.");
        },
      },
      ...isTerminal ? [retry] : [],
      {
        name: "save",
        operand: "FILE",
        about: "writes the game to FILE, for 'graphgames resume FILE'",
        worksAfterEnd: true,
        run: (file, { say }) => say(this.#saveOnRequest(file.replace(/^(["'])(.+)\1$/, "$2"))),
      },
      {
        name: "help",
        aliases: SHARED_ALIASES.help,
        about: "lists the commands",
        worksAfterEnd: true,
        run: (_, { say }) => sayAll(say, help()),
      },
      {
        name: QUIT,
        aliases: SHARED_ALIASES.quit,
        about: "ends the game",
        run: (_, turn) => turn.make(match.playable.rules.resignation),
      },
    ];
    return shared;
  }

  #saveOnRequest(file: string): string {
    try {
      this.#store(file, this.saveText());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new Refusal(`Not saved: ${error.message}`);
    }
    return `Saved to ${file}.`;
  }
}
