import type { Chase, Cops } from "../rules/chase.ts";

/** Replaces a vertex in a typed move, for a piece that stays where it is. */
export const STAY = -2;

/**
 * Reorders the typed vertices so that they make a legal team move, if any order does. A legal typed
 * order is kept. Otherwise this finds a maximum matching between the cops and the vertices, so an
 * error that remains is one that no order can fix. `STAY` becomes the vertex of the cop who gets it.
 */
export function assignCops(chase: Chase, cops: Cops, robber: number, typed: Cops): Cops {
  if (typed.length !== cops.length) return typed;
  const destination = (cop: number, slot: number): number =>
    typed[slot] === STAY ? cops[cop] : typed[slot];
  const inTypedOrder = cops.map((_, cop) => destination(cop, cop));
  if (!chase.checkTeamMove(cops, inTypedOrder, robber)) return inTypedOrder;
  const steps = cops.map((cop) => new Set(chase.copSteps(cop, robber)));
  // A slot is an index into `typed`, and `copAt` has the index of the cop who is matched to it.
  const slots = [...typed.keys()];
  const copAt: (number | undefined)[] = typed.map(() => undefined);
  const isFree = (slot: number): boolean => copAt[slot] === undefined;

  // Cops who can stay are matched first, so that as few cops as possible move.
  const movers: number[] = [];
  for (const [cop, vertex] of cops.entries()) {
    const slot = slots.find((slot) => isFree(slot) && typed[slot] === vertex);
    if (slot !== undefined && steps[cop].has(vertex)) copAt[slot] = cop;
    else movers.push(cop);
  }
  /** Matches a cop to a free slot, or else by an augmenting path. Returns whether it could. */
  const match = (cop: number, visited: Set<number>): boolean => {
    const reachable = slots.filter((slot) => steps[cop].has(destination(cop, slot)));
    const slot = reachable.find(isFree) ??
      reachable.find((slot) => !visited.has(slot) && match(copAt[slot]!, visited.add(slot)));
    if (slot !== undefined) copAt[slot] = cop;
    return slot !== undefined;
  };
  const unmatched = movers.filter((cop) => !match(cop, new Set()));

  const ordered = [...typed];
  for (const slot of slots) {
    const cop = copAt[slot] ?? unmatched.shift()!;
    ordered[cop] = destination(cop, slot);
  }
  return ordered;
}
