import { csvRow } from "../../base/escaping.ts";
import { formatNumber, formatPercent } from "../../base/format.ts";
import { confidenceInterval } from "../../base/random.ts";
import { type ArenaResult, FORFEIT_KINDS } from "./referee.ts";
import type { ScheduledGame } from "./tournament.ts";

const RATE_DIGITS = 4;
const COUNT_NAMES = ["wins", ...FORFEIT_KINDS, "played"] as const;

/** One bot's totals, as `--json` prints them. */
interface BotTotals extends Record<typeof COUNT_NAMES[number], number> {
  readonly command: string;
  /** In a class, why the bot cannot play, or why it forfeited every game. */
  problem?: string;
}

/** In a tournament that was interrupted, bots may have played different numbers of games, or none. */
function winRate({ wins, played }: BotTotals): number {
  return played === 0 ? 0 : wins / played;
}

/** Returns the win rate and the two ends of its 95% confidence interval. */
function winRates(bot: BotTotals): number[] {
  const interval = bot.played > 0
    ? confidenceInterval({ wins: bot.wins, games: bot.played })
    : [0, 1];
  return [winRate(bot), ...interval];
}

/** The results of a tournament. They do not depend on the order in which the games are added. */
export class Standings {
  readonly bots: readonly BotTotals[];
  /** For each bot, its earliest forfeit in the schedule. */
  readonly #firstForfeits: { index: number; reason: string; round: number }[] = [];
  readonly #isClass: boolean;

  /** `problems` is given for a class. It has the reason for each bot that cannot play. */
  constructor(commands: readonly string[], problems?: readonly (string | undefined)[]) {
    const zeros = { wins: 0, illegal: 0, timeouts: 0, crashes: 0, played: 0 };
    this.bots = commands.map((command, i) => {
      const problem = problems?.[i];
      return problem === undefined ? { command, ...zeros } : { command, ...zeros, problem };
    });
    this.#isClass = problems !== undefined;
  }

  /** `index` is the game's position in the schedule. */
  add(game: ScheduledGame, index: number, result: ArenaResult): void {
    this.#count(game, index, result);
    if (!this.#isClass) return;
    for (const bot of game.lineup) {
      const totals = this.bots[bot];
      const forfeitCount = FORFEIT_KINDS.reduce((sum, kind) => sum + totals[kind], 0);
      totals.problem = forfeitCount === totals.played ? this.#firstForfeits[bot].reason : undefined;
    }
  }

  #count({ lineup, round }: ScheduledGame, index: number, { winner, forfeit }: ArenaResult): void {
    for (const bot of lineup) this.bots[bot].played++;
    if (winner !== undefined) this.bots[lineup[winner]].wins++;
    if (!forfeit) return;
    const bot = lineup[forfeit.player];
    this.bots[bot][forfeit.kind]++;
    if (index < (this.#firstForfeits[bot]?.index ?? Infinity)) {
      this.#firstForfeits[bot] = { index, reason: forfeit.reason, round };
    }
  }

  formatFirstForfeits(): string[] {
    return this.#firstForfeits.flatMap(({ reason, round }, bot) =>
      `${this.bots[bot].command} first forfeited game ${round}: ${reason}`
    );
  }

  formatTable(): string[] {
    const header = ["rank", "wins", "rate", "95% interval", ...FORFEIT_KINDS, "bot"];
    const rows = this.bots.toSorted((a, b) => winRate(b) - winRate(a)).map((bot) => {
      const [rate, low, high] = winRates(bot).map(formatPercent);
      const wins = `${formatNumber(bot.wins)}/${formatNumber(bot.played)}`;
      const forfeits = FORFEIT_KINDS.map((kind) => formatNumber(bot[kind]));
      const label = bot.problem === undefined ? bot.command : `${bot.command}: ${bot.problem}`;
      return [String(this.#rank(bot)), wins, rate, `${low} to ${high}`, ...forfeits, label];
    });
    const table = [header, ...rows];
    // The last column has the commands, and is not padded.
    const widths = header.slice(0, -1).map((_, i) =>
      Math.max(...table.map((row) => row[i].length))
    );
    return table.map((row) => row.map((cell, i) => cell.padStart(widths[i] ?? 0)).join("  "));
  }

  formatCsv(): string[] {
    const rows = this.bots.map((bot) => {
      const rates = winRates(bot).map((rate) => rate.toFixed(RATE_DIGITS));
      const counts = COUNT_NAMES.map((name) => bot[name]);
      return [bot.command, ...counts, this.#rank(bot), ...rates, bot.problem];
    });
    const header = ["command", ...COUNT_NAMES, "rank", "rate", "low", "high", "problem"];
    return [header, ...rows].map((row) => csvRow(this.#isClass ? row : row.slice(0, -1)));
  }

  #rank(bot: BotTotals): number {
    return 1 + this.bots.filter((other) => winRate(other) > winRate(bot)).length;
  }
}
