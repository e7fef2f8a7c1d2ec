import { csvRow } from "../../base/escaping.ts";
import { confidenceInterval } from "../../base/random.ts";
import { padStartToWidth } from "../../base/width.ts";
import { formatNumber, formatPercent } from "../../base/format.ts";
import type { Verdict } from "./referee.ts";
import type { Fixture } from "./tournament.ts";

const RATE_DIGITS = 4;
const FORFEIT_KINDS = ["illegal", "timeouts", "crashes"] as const;

/** One bot's record, as `--json` gives it. */
export interface Standing {
  readonly command: string;
  wins: number;
  illegal: number;
  timeouts: number;
  crashes: number;
  played: number;
}

function intervalOf({ wins, played }: Standing): [low: number, high: number] {
  return confidenceInterval({ wins, games: played });
}

/** The results of a tournament, whatever the order in which its games end. */
export class Standings {
  /** In the order given. */
  readonly bots: readonly Standing[];
  /** For each bot, its forfeit in the earliest fixture. */
  readonly #firstForfeits: { index: number; line: string }[] = [];

  constructor(commands: readonly string[]) {
    const noGames = { wins: 0, illegal: 0, timeouts: 0, crashes: 0, played: 0 };
    this.bots = commands.map((command) => ({ command, ...noGames }));
  }

  /** `index` is the fixture's place in the schedule. */
  add({ lineup, number }: Fixture, index: number, { winner, forfeit }: Verdict): void {
    for (const bot of lineup) this.bots[bot].played++;
    if (winner !== undefined) this.bots[lineup[winner]].wins++;
    if (!forfeit) return;
    const bot = lineup[forfeit.player];
    this.bots[bot][forfeit.kind]++;
    if (index < (this.#firstForfeits[bot]?.index ?? Infinity)) {
      const line = `${this.bots[bot].command} first forfeited game ${number}: ${forfeit.detail}`;
      this.#firstForfeits[bot] = { index, line };
    }
  }

  /** Why each bot that forfeited first did so. */
  forfeitLines(): string[] {
    return this.#firstForfeits.flatMap(({ line }) => line);
  }

  rankingLines(): string[] {
    const header = ["rank", "wins", "rate", "95% interval", ...FORFEIT_KINDS, "bot"];
    const rows = this.bots.toSorted((a, b) => b.wins - a.wins).map((bot) => [
      String(this.#rankOf(bot)),
      `${formatNumber(bot.wins)}/${formatNumber(bot.played)}`,
      formatPercent(bot.wins / bot.played),
      intervalOf(bot).map(formatPercent).join(" to "),
      ...FORFEIT_KINDS.map((kind) => formatNumber(bot[kind])),
      bot.command,
    ]);
    const table = [header, ...rows];
    // The last column, of commands, is not padded.
    const widths = header.slice(0, -1).map((_, i) =>
      Math.max(...table.map((row) => row[i].length))
    );
    return table.map((row) =>
      row.map((cell, i) => padStartToWidth(cell, widths[i] ?? 0)).join("  ")
    );
  }

  csvLines(): string[] {
    const header = "command,wins,illegal,timeouts,crashes,played,rank,rate,low,high";
    const rows = this.bots.map((bot) => {
      const { command, wins, illegal, timeouts, crashes, played } = bot;
      const rates = [wins / played, ...intervalOf(bot)].map((rate) => rate.toFixed(RATE_DIGITS));
      const counts = [wins, illegal, timeouts, crashes, played, this.#rankOf(bot)];
      return csvRow([command, ...counts, ...rates]);
    });
    return [header, ...rows];
  }

  #rankOf({ wins }: Standing): number {
    return 1 + this.bots.filter((other) => other.wins > wins).length;
  }
}
