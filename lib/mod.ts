/**
 * The public API: the game classes, the solvers, and the readers and writers.
 * All other modules may change in any release.
 * @module
 */
export { InputError, LimitError } from "./base/errors.ts";
export type { ReadOptions } from "./base/source.ts";
export type { Print } from "./base/format.ts";

export { type GraphReadOptions, readGraph, readGraphAsync } from "./graph/formats/read_graph.ts";
export { writeGraph } from "./graph/formats/write_graph.ts";
export type { Graph } from "./graph/graph.ts";

export { CopRobGame } from "./cop/course/cop_rob_game.ts";
export type { SolveMethod } from "./cop/solver/solution.ts";
export { type CopSolution, type CopSolveOptions, solveCop } from "./cop/solver/solve.ts";

export { readConfig, type SpyConfig } from "./spy/rules/config.ts";
export type { Edition as SpyEdition } from "./spy/rules/edition.ts";
export { Game, type GameOptions } from "./spy/course/game.ts";
export { GraphNode, NotNeighborException } from "./spy/course/graph_node.ts";
export { Neighbor } from "./spy/course/neighbor.ts";
export { Player } from "./spy/course/player.ts";
export { solveSpy, type SpySolveOptions } from "./spy/solve_spy.ts";
export type { SpySolution } from "./spy/solver/solve.ts";
export { Spy } from "./spy/course/spy.ts";
export { readArea, SpyGraph } from "./spy/course/spy_graph.ts";

export { run } from "./cli/run.ts";
export { readCave, type World } from "./wizard/format/cave_file.ts";
export { Monster, Room } from "./wizard/rules/room.ts";
export { type CaveSolution, solveCave } from "./wizard/solver/solve.ts";
export { Wizard } from "./wizard/course/wizard.ts";
export { create_world } from "./wizard/course/world.ts";
