// Schedules the games of a tournament, and passes messages between a referee and the bots.
import { Random } from "../../base/random.ts";
import { type Program, ProgramError } from "../programs.ts";
import type { ArenaResult, Forfeit, RefereeOutput } from "./referee.ts";

/** How long a bot may take to exit after it is told the outcome. */
const EXIT_GRACE_MS = 500;
const FORFEIT_BY_FAULT = {
  timeout: "timeouts",
  crash: "crashes",
  tooMuchOutput: "illegal",
} as const;

export interface ScheduledGame {
  /** Rounds are numbered from 1. All games of a round have the same seed. */
  readonly round: number;
  readonly seed: number;
  /** The index of the bot in each open seat. */
  readonly lineup: readonly number[];
}

/** A `Referee` that runs on another thread. */
export interface RemoteReferee {
  start(): Promise<RefereeOutput>;
  receive(answer: string | Forfeit): Promise<RefereeOutput>;
}

/** Returns every way to fill the seats with different bots. */
export function listLineups(botCount: number, seatCount: number): number[][] {
  if (seatCount === 0) return [[]];
  const bots = [...Array(botCount).keys()];
  return listLineups(botCount, seatCount - 1).flatMap((lineup) =>
    bots.filter((bot) => !lineup.includes(bot)).map((bot) => [...lineup, bot])
  );
}

export function scheduleGames(lineups: number[][], rounds: number, seed: number): ScheduledGame[] {
  return Array.from({ length: rounds }, (_, i) => {
    const roundSeed = new Random(seed, i).seed();
    return lineups.map((lineup) => ({ round: i + 1, seed: roundSeed, lineup }));
  }).flat();
}

/** Plays one game. Each program is started for its first move, and stopped when the game ends. */
export async function playArenaGame(
  referee: RemoteReferee,
  startProgram: (player: number) => Program,
  timeoutMs: number,
): Promise<ArenaResult> {
  const programs = new Map<number, Program>();

  async function ask(player: number, line: string): Promise<string | Forfeit> {
    try {
      const program = programs.get(player) ?? startProgram(player);
      programs.set(player, program);
      program.sendLine(line);
      return await program.readLine(timeoutMs);
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      if (error.fault === "timeout") await programs.get(player)!.stop(0);
      return { kind: FORFEIT_BY_FAULT[error.fault], reason: error.message };
    }
  }

  try {
    let output = await referee.start();
    while ("line" in output) output = await referee.receive(await ask(output.player, output.line));
    for (const { player, line } of output.finalMessages) programs.get(player)?.sendLine(line);
    return output;
  } finally {
    await Promise.all([...programs.values()].map((program) => program.stop(EXIT_GRACE_MS)));
  }
}
