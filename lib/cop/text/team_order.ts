import type { Chase, Cops } from "../rules/chase.ts";

/**
 * The vertices named for a team, given out so that the move is legal if any order is. The order
 * typed wins where it is legal. Otherwise as many cops as can are given a step that they may take,
 * so that the fault that remains is one that no order mends.
 */
export function inLegalOrder(chase: Chase, cops: Cops, robber: number, named: Cops): Cops {
  if (named.length !== cops.length || !chase.checkTeamMove(cops, named, robber)) return named;
  const steps = cops.map((cop) => new Set(chase.copSteps(cop, robber)));
  /** For each named vertex, the cop who takes it. */
  const takers: (number | undefined)[] = named.map(() => undefined);
  const slots = [...named.keys()];

  // A maximum matching by augmenting paths. Free slots are tried first, so that no cop is moved
  // who need not be.
  const assign = (cop: number, visited: Set<number>): boolean => {
    const open = slots.filter((slot) => steps[cop].has(named[slot]));
    const slot = open.find((slot) => takers[slot] === undefined) ??
      open.find((slot) => !visited.has(slot) && assign(takers[slot]!, visited.add(slot)));
    if (slot !== undefined) takers[slot] = cop;
    return slot !== undefined;
  };
  const stay = (cop: number): boolean => {
    const slot = slots.find((slot) => takers[slot] === undefined && named[slot] === cops[cop]);
    if (slot === undefined || !steps[cop].has(cops[cop])) return false;
    takers[slot] = cop;
    return true;
  };
  const movers = [...cops.keys()].filter((cop) => !stay(cop));
  const unmatched = movers.filter((cop) => !assign(cop, new Set()));

  const ordered = [...named];
  for (const slot of slots) ordered[takers[slot] ?? unmatched.shift()!] = named[slot];
  return ordered;
}
