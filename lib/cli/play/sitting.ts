import { Random } from "../../base/random.ts";
import { displayWidth } from "../../base/width.ts";
import { playJson, playText, type Sequel } from "../../play/loop.ts";
import type { Ladder, Resources, Starter } from "../../play/playable.ts";
import type { Console } from "../../play/presenter.ts";
import { Recorder } from "../../play/recorder.ts";
import { resultLine } from "../../play/results.ts";
import { Session } from "../../play/session.ts";
import type { Arguments } from "../args/arguments.ts";
import { JSON_PLAY, RECORD, SEED } from "../args/flags.ts";
import { resourcesOf, seedSource } from "../args/resources.ts";
import { typedLines } from "../io/console.ts";
import { checkSaveTarget, recordFile, storeSave } from "../io/save_file.ts";
import { flush, print, warn } from "../io/streams.ts";
import { ResultsFile } from "./results_file.ts";

/** One game to play, and what may follow it on a terminal. */
export interface Round {
  /** "retry" calls it again: with a new seed, unless it is also `next`. */
  readonly start: Starter;
  /** The ladder's level, if it is played as it stands: only then is the result kept. */
  readonly levelId?: string;
  /** What "next" plays, if not the ladder. */
  readonly next?: Starter;
  /** The ladder as this command's flags shape it, if not the game's usual one. */
  readonly ladder?: Ladder;
}

/** A saved game that is taken up again, and the text that it was read from. */
export interface Resumption {
  readonly session: Session;
  readonly text: string;
}

/** The level at `index`, or past the last one an endless level. */
export function ladderRound(ladder: Ladder, index: number): Round {
  const level = ladder.levels.at(index);
  return { start: level?.start ?? ladder.endless, levelId: level?.id, ladder };
}

/** The games that someone plays in one run: a single one, or on a terminal one after another. */
export class Sitting {
  readonly args: Arguments;
  readonly io: Console;
  readonly resources: Resources;
  readonly resultsFile: ResultsFile;
  /** The seed of the game that is being set up. */
  seed: () => number;
  #gamesPlayed = 0;

  constructor(args: Arguments, io: Console, resultsFile = new ResultsFile()) {
    this.resultsFile = resultsFile;
    this.args = args;
    this.io = io;
    this.resources = resourcesOf(args);
    this.seed = seedSource(args);
    const record = args.get(RECORD);
    if (record !== undefined) checkSaveTarget(record);
  }

  async play(game: string, usualLadder: Ladder, first: Round, resumed?: Resumption): Promise<void> {
    const ladder = first.ladder ?? usualLadder;
    for (let round = first;; resumed = undefined) {
      const session = resumed?.session ?? this.#newSession(round);
      if (this.io.isTerminal) this.#announceLevel(round, ladder);
      const sequel = await this.#playOne(game, session, resumed?.text);
      if (!sequel) return;
      if (sequel === "next") round = this.#roundAfter(round, game, ladder);
      // Another seed would make another level, where a retry should only have other luck.
      const isMadeFromSeed = round.start === ladder.endless || round.start === round.next;
      if (sequel === "next" || !isMadeFromSeed) this.seed = this.#laterSeed();
      this.io.print("");
    }
  }

  #newSession({ start, levelId }: Round): Session {
    const session = new Session(start(this.seed, this.resources), this.io, storeSave);
    session.levelId = levelId;
    return session;
  }

  #announceLevel({ start, levelId }: Round, { levels, endless }: Ladder): void {
    if (start === endless) return this.io.print("A generated level", "status");
    const index = levels.findIndex(({ id }) => id === levelId);
    if (index < 0) return;
    const { title, lesson } = levels[index];
    const heading = `Level ${index + 1} of ${levels.length}: ${title}`;
    const withLesson = `${heading} | ${lesson}`;
    this.io.print(displayWidth(withLesson) <= this.io.columns ? withLesson : heading, "status");
  }

  async #playOne(game: string, session: Session, resumed?: string): Promise<Sequel | undefined> {
    const record = this.args.get(RECORD);
    const recorder = record ? new Recorder(session, recordFile(record, resumed), warn) : undefined;
    try {
      if (!this.args.get(JSON_PLAY)) {
        const onEnd = (): Sequel => this.#announceResult(game, session);
        return await playText(session, this.io, { recorder, onEnd });
      }
      await playJson(session, typedLines(), sendLine, recorder);
      return undefined;
    } finally {
      recorder?.flush();
    }
  }

  /** Returns the sequel that suits the result. */
  #announceResult(game: string, { match, aids, levelId }: Session): Sequel {
    const score = match.playable.score?.(match.steps);
    if (!score) return "retry";
    const result = { ...score, aids };
    this.io.print(resultLine(result), "status");
    if (levelId !== undefined) this.resultsFile.add(game, levelId, result);
    return score.isWon ? "next" : "retry";
  }

  #roundAfter(round: Round, game: string, ladder: Ladder): Round {
    if (round.next) return { start: round.next, next: round.next };
    if (round.start === ladder.endless) return round;
    const index = ladder.levels.findIndex(({ id }) => id === round.levelId);
    const { results } = this.resultsFile;
    return ladderRound(ladder, index >= 0 ? index + 1 : results.firstUnwon(game, ladder));
  }

  /** It follows from `--seed`, so that the same typing gives the same games. */
  #laterSeed(): () => number {
    const given = this.args.get(SEED);
    const stream = ++this.#gamesPlayed;
    const seed = given === undefined ? Random.randomSeed() : new Random(given, stream).seed();
    return () => seed;
  }
}

function sendLine(line: string): void {
  print(line);
  flush();
}
