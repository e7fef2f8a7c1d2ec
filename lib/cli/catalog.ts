import type { GameDefinition } from "../play/playable.ts";
import type { Arguments } from "./args/arguments.ts";
import type { Flag } from "./args/flag.ts";
import { HELP } from "./args/shared_flags.ts";

export interface Subcommand {
  /** The operands as the help shows them, such as `[LEVEL | GRAPH]`. */
  readonly operands: string;
  /** One line for the help. A subcommand with a game's name uses the game's description. */
  readonly description?: string;
  readonly flags: readonly Flag[];
  /** Shell commands for the help. The tests run each one exactly as it is written. */
  readonly examples: readonly string[];
  run(args: Arguments, catalog: Catalog): void | Promise<void>;
}

export interface LoadedSubcommand extends Subcommand {
  readonly name: string;
  readonly description: string;
}

/** A function that imports each subcommand, by its full name, in the order of the help. */
export type SubcommandTable = Record<string, () => Promise<{ readonly COMMAND: Subcommand }>>;

/** One game in the `GAMES` list of `main.ts`. */
export interface GameEntry {
  readonly name: string;
  readonly description: string;
  readonly load: () => Promise<{ readonly GAME: GameDefinition }>;
  /** The game's subcommands. If none has the game's name, a default one plays its levels. */
  readonly commands?: SubcommandTable;
}

/** The program's games and subcommands. Each is imported on first use, to keep start-up fast. */
export class Catalog {
  readonly names: readonly string[];

  constructor(readonly games: readonly GameEntry[], readonly table: SubcommandTable) {
    this.names = Object.keys(table);
  }

  findGame(name: string): GameEntry | undefined {
    return this.games.find((game) => game.name === name);
  }

  /** Returns the longest subcommand name that `words` begin with, if any. */
  findName(words: readonly string[]): string | undefined {
    return [`${words[0]} ${words[1]}`, words[0]].find((name) => this.names.includes(name));
  }

  /** Returns the words that follow `name` in subcommand names, or for "" their first words. */
  nextWords(name: string): string[] {
    const prefix = name ? `${name} ` : "";
    const longerNames = this.names.filter((other) => other.startsWith(prefix));
    return [...new Set(longerNames.map((other) => other.slice(prefix.length).split(" ")[0]))];
  }

  async load(name: string): Promise<LoadedSubcommand> {
    const { COMMAND } = await this.table[name]();
    const description = COMMAND.description ?? this.findGame(name)!.description;
    return { ...COMMAND, name, description, flags: [...COMMAND.flags, HELP] };
  }

  /** Loads the subcommands whose first word is `firstWord`, or by default all of them. */
  async loadAll(firstWord = ""): Promise<LoadedSubcommand[]> {
    const names = this.names.filter((name) => !firstWord || name.split(" ")[0] === firstWord);
    // Load them in turn: a bundle fails if two modules that share an import load concurrently.
    const subcommands: LoadedSubcommand[] = [];
    for (const name of names) subcommands.push(await this.load(name));
    return subcommands;
  }
}
