// The entry point of the wizard game: its levels, and how to set up a game in any cave.
import { InputError } from "../base/errors.ts";
import type { ReadOptions } from "../base/source.ts";
import type { GameDefinition, PlayableGame } from "../play/playable.ts";
import { parseAction } from "./course/messages.ts";
import { findStartRoom, reachableRooms, type Room } from "./rules/room.ts";
import { readCave, type World } from "./format/cave_file.ts";
import { writeCave } from "./format/write_cave.ts";
import { generateGradedCave } from "./generator/graded.ts";
import { CAVES, getCaveTitle } from "./levels.ts";
import { type CaveGame, CaveRules, formatCaveMove, RESTART } from "./rules/cave_rules.ts";
import { CAVE_EFFORT } from "./solver/solve.ts";
import { CaveAdvisor } from "./text/advisor.ts";
import { plainChartStyle } from "./text/charts.ts";
import { InteractiveCavePresenter } from "./text/interactive_presenter.ts";
import { CaveNotes, parseSavedNotes } from "./text/notes.ts";
import { CavePresenter } from "./text/presenter.ts";

export interface WizardOptions {
  /** A room's name or index, or "" for the first room. */
  readonly start: string;
  readonly effort: number;
  /** The notes on the chart of a saved game, by room name. */
  readonly notes?: Readonly<Record<string, string>>;
}

/** `getCaveText` is called only when the game is saved. */
function createPlayable(
  rules: CaveRules,
  world: World,
  options: WizardOptions,
  getCaveText: () => string,
): PlayableGame<CaveGame> {
  const advisor = new CaveAdvisor(rules, options.effort);
  const notes = new CaveNotes(options.notes);
  return {
    rules,
    agents: new Map(),
    notation: {
      format: formatCaveMove,
      // Old saves hold moves as they were typed, so every form of a command is accepted.
      parse: (text, { position }) =>
        text === RESTART.kind ? RESTART : parseAction(text, position.potions),
    },
    presenter: (size) => new CavePresenter(world, advisor, plainChartStyle(size)),
    interactivePresenter: (size) => new InteractiveCavePresenter(world, advisor, notes, size),
    score: (steps) => ({
      isWon: rules.outcome(steps.at(-1)?.after ?? rules.initialState)?.winner !== undefined,
      count: steps.filter(({ move }) => move !== rules.resignation).length,
      unit: "move",
      par: advisor.par(),
    }),
    findLosingMove: (moves) => advisor.findLosingMove(moves),
    setup: () => ({
      game: "wizard",
      level: getCaveText(),
      options: { ...options, notes: notes.toSaved() },
      seed: 0,
    }),
  };
}

/** Sets up a game from the text of a cave file. */
export function createGameInCave(
  text: string,
  options: WizardOptions = { start: "", effort: CAVE_EFFORT },
  readOptions?: ReadOptions,
): PlayableGame<CaveGame> {
  const cave = readCave(text, readOptions);
  const start = findStartRoom(cave.rooms, options.start || 0);
  const rules = new CaveRules(start, cave.potions, cave.rooms[0]);
  return createPlayable(rules, cave, options, () => text);
}

/** Sets up a game in a world that a program built. `from` is a room, or its name or index. */
export function createGameInWorld(
  world: World,
  from: Room | string | number = 0,
): PlayableGame<CaveGame> {
  if (world.rooms.length === 0) throw new InputError("this world has no rooms");
  const start = typeof from === "object" ? from : findStartRoom(world.rooms, from);
  const firstRoom = world.rooms.includes(start) ? world.rooms[0] : start;
  const rules = new CaveRules(start, [...world.potions], firstRoom);
  const getCaveText = (): string =>
    writeCave({ ...world, rooms: [...new Set([firstRoom, ...reachableRooms(start)])] });
  return createPlayable(rules, world, { start: start.name, effort: CAVE_EFFORT }, getCaveText);
}

export const GAME: GameDefinition = {
  ladder: {
    levels: CAVES.map((cave) => ({
      id: cave.id,
      title: getCaveTitle(cave),
      lesson: cave.lesson,
      start: () => createGameInCave(cave.text),
    })),
    generate: (tier) => (seed) => createGameInCave(generateGradedCave(tier, seed())),
  },
  restore: ({ level, options }) =>
    createGameInCave(level.string(), {
      start: options.at("start").string(),
      effort: options.at("effort").integer(1),
      notes: parseSavedNotes(options.optional("notes")),
    }),
};
