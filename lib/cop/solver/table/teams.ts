// A team is a multiset of vertices, one for each cop. Teams are ranked in colexicographic order (by
// their highest vertex first), so the teams on the vertices below any limit have the lowest ranks.

export function teamCount(order: number, size: number): number {
  let count = 1;
  for (let i = 1; i <= size; i++) count = count * (order + i - 1) / i;
  return Math.round(count);
}

export function rankTeam(team: readonly number[]): number {
  return team.toSorted((a, b) => a - b).reduce((rank, v, i) => rank + teamCount(v, i + 1), 0);
}

export function unrankTeam(rank: number, size: number): number[] {
  const team: number[] = [];
  for (; size > 0; size--) {
    let highest = 0;
    while (teamCount(highest + 1, size) <= rank) highest++;
    team.unshift(highest);
    rank -= teamCount(highest, size);
  }
  return team;
}
