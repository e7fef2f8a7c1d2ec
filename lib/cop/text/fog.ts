// The text that a game in fog adds or replaces. It is given only the view of the side that reads it.
import { formatCount } from "../../base/format.ts";
import type { PlayedMove } from "../../play/rules.ts";
import type { RatedMove } from "../agents/move_ranker.ts";
import { EvasiveGame } from "../rules/evasive_game.ts";
import type { CopEvent, CopGame, CopState, CopTypes } from "../rules/game.ts";
import { isPlacing, UNSEEN } from "../rules/position.ts";
import {
  type FogPosition,
  isInFog,
  isRobberHidden,
  unseenAfterMove,
  verticesInSight,
} from "../rules/variants/sight.ts";
import { formatVertices, quotedNames } from "./messages.ts";

export const POSSIBLE = "?";
export const LAST_SEEN = "~";
const MAX_POSSIBLE_LISTED = 100;
const MAX_ROUTE_LISTED = 60;

/** Describes the robber's start or move in fog. For any other event it returns undefined. */
export function formatFogEvent(game: CopGame, event: CopEvent, view: CopState): string | undefined {
  if (!isInFog(view) || event.kind !== "moved" || event.side !== "robber") return undefined;
  const name = (vertex: number): string => quotedNames(game, [vertex])[0];
  if (!isRobberHidden(view)) return `The robber is seen at ${name(view.robber)}.`;
  const { lastSeen, moves, robber } = view;
  const place = robber === UNSEEN ? "" : ` at ${name(robber)},`;
  const origin = lastSeen?.moves === moves - 1 ? `was seen at ${name(lastSeen.vertex)}, and ` : "";
  return `The robber ${origin}is${place} out of sight.`;
}

export function formatPossible({ graph }: CopGame, view: CopState): string[] {
  if (!isInFog(view) || !isRobberHidden(view)) return [];
  const names = formatVertices(view.possible, (v) => graph.name(v), MAX_POSSIBLE_LISTED);
  return [`${view.robber === UNSEEN ? "He may be at" : "To the cops, he may be at"}: ${names}`];
}

export function formatFogPanel(game: CopGame, view: CopState): string[] {
  if (!isInFog(view) || !isRobberHidden(view)) return [];
  const { possible, lastSeen } = view;
  const seen = lastSeen ? [`Last seen: ${game.graph.name(lastSeen.vertex)}`] : [];
  return [`May be on ${formatCount(possible.length, "vertex", "vertices")}`, ...seen];
}

/** Marks where the robber may be, and where he was last seen. */
export function markFog(view: CopState): Map<number, string> {
  if (!isInFog(view) || !isRobberHidden(view)) return new Map();
  const marks = new Map(view.possible.map((vertex) => [vertex, POSSIBLE]));
  const seen = view.lastSeen?.vertex;
  return seen === undefined ? marks : marks.set(seen, LAST_SEEN + (marks.get(seen) ?? ""));
}

export function fogToJson({ graph }: CopGame, view: CopState): object {
  if (!isInFog(view)) return {};
  const lastSeen = view.lastSeen ? graph.name(view.lastSeen.vertex) : null;
  return { possible: view.possible.map((vertex) => graph.name(vertex)), lastSeen };
}

/** Returns the moves of a finished game, with the robber on one legal route. */
export function withRobberRoute(
  game: CopGame,
  steps: readonly PlayedMove<CopTypes>[],
): PlayedMove<CopTypes>[] {
  const route = game.robberRoute([game.initialState, ...steps.map(({ after }) => after)]);
  return steps.map((step, i) => ({
    ...step,
    before: { ...step.before, robber: route[i] },
    after: { ...step.after, robber: route[i + 1] },
  }));
}

export function formatRobberRoute(game: CopGame, steps: readonly PlayedMove<CopTypes>[]): string[] {
  if (!isInFog(game.initialState)) return [];
  const moves = withRobberRoute(game, steps).filter(({ move }) => move.kind === "go");
  const start = isPlacing(game.initialState) || moves.length === 0 ? [] : [moves[0].before.robber];
  const route = [
    ...start,
    ...moves.filter(({ seat }) => seat === "robber").map(({ after }) => after.robber),
  ];
  if (route.length === 0) return [];
  const heading = game instanceof EvasiveGame ? "The robber could have gone" : "The robber went";
  return [
    `${heading}: ${formatVertices(route, (v) => game.graph.name(v), MAX_ROUTE_LISTED, " -> ")}`,
  ];
}

/** Returns the first or the second step of a hint for cops who are placed. */
export function formatFogHint(
  game: CopGame,
  view: FogPosition,
  { to, turns }: RatedMove,
  step: "idea" | "place",
): string[] {
  const { graph, rules } = game;
  const { cops, possible } = view;
  const visible = verticesInSight(graph, to, rules.properties.sight);
  const checked = possible.filter((vertex) => visible.has(vertex));
  const unseen = unseenAfterMove(graph, possible, visible);
  if (step === "place") {
    const mover = cops.find((cop, i) => cop !== to[i]) ?? cops[0];
    const names = formatVertices(checked, (vertex) => graph.name(vertex), 3);
    if (cops.length > 1) return [`Decide first what the cop at ${graph.name(mover)} should do.`];
    return [
      checked.length > 0 ? `Check ${names}.` : "You need not check any new vertex in this turn.",
    ];
  }
  if (turns === 1) return ["You can catch him in this turn."];
  const warning = turns !== undefined && game.winsWith(view, turns)
    ? []
    : ["No sure win was found, but this is your best try."];
  if (!isRobberHidden(view) && unseen.size === 0) {
    return [...warning, "Close in, without losing sight of him."];
  }
  const size = formatCount(unseen.size, "vertex", "vertices");
  const idea = unseen.size > possible.length
    ? "Allow him more room for a turn, so that you can reach a better place."
    : "Rule out more vertices, and guard the ways into the part that you have cleared.";
  return [...warning, idea, `If he stays unseen after the best move, he has ${size} to be on.`];
}
