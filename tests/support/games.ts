// Plays games in this process, as the command line does.
import { InputError } from "../../lib/base/errors.ts";
import { createCatalog } from "../../lib/cli/commands/tables.ts";
import { MatchController } from "../../lib/play/controller.ts";
import type { GameDefinition, PlayableGame, SolverResources } from "../../lib/play/playable.ts";
import { type Display, PIPE_DISPLAY } from "../../lib/play/display.ts";
import { parseSave, type SavedProgress, withSaveErrors } from "../../lib/play/save.ts";
import { GAMES } from "../../main.ts";

export const CATALOG = createCatalog(GAMES);
export const RESOURCES: SolverResources = { memory: 2 ** 28, showProgress() {} };
export const TERMINAL: Display = { isTerminal: true, columns: 80, rows: 24 };

export const GAME_DEFINITIONS: Record<string, GameDefinition> = {};
for (const { name, load } of GAMES) GAME_DEFINITIONS[name] = (await load()).GAME;

/** Starts a game. `type` runs a line and returns its output, its error and the new position. */
export function startTestGame(
  playable: PlayableGame,
  display = PIPE_DISPLAY,
  progress?: SavedProgress,
) {
  const controller = new MatchController(playable, display, () => {});
  if (progress) controller.load(progress);
  const opening: string[] = [];
  controller.begin((line) => opening.push(line));
  const { match } = controller;
  const view = () => ({
    ...controller.scene().position(),
    outcome: match.outcome?.name ?? null,
  });
  const type = (line: string) => {
    const output: string[] = [];
    const error = controller.executeAll(line, (text) => output.push(text))?.message;
    return { output, error, view: view() };
  };
  return { controller, opening, view, type, save: () => controller.saveText() };
}

/** Parses a save and recreates its game, without playing its moves. */
export function restoreSave(text: string, resources = RESOURCES) {
  const save = parseSave(text);
  if (!Object.hasOwn(GAME_DEFINITIONS, save.game)) throw new InputError("there is no such game");
  return {
    save,
    playable: withSaveErrors(() => GAME_DEFINITIONS[save.game].restore(save, resources)),
  };
}

/** Starts a game from the last position of a save. */
export function resumeSave(text: string, display = PIPE_DISPLAY) {
  const { save, playable } = restoreSave(text);
  return startTestGame(playable, display, save);
}
