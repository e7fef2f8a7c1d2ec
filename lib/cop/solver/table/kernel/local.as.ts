// deno-lint-ignore-file prefer-const -- ../kernel.ts sets these globals.
// The byte addresses of the current thread's private working memory.

/** The vertices of the row cops in the current row, in ascending order. */
export let team: usize = 0;
export let mappedTeam: usize = 0;
export let sortedTeam: usize = 0;
export let otherCops: usize = 0;
export let scratchRows: usize = 0;
export let vertexQueue: usize = 0;
/** One byte for each vertex. All are 0 between searches. */
export let isVisited: usize = 0;
export let updateQueue: usize = 0;
/** One byte for each vertex, which is set if the lowest cop must be moved from there. */
export let needsUpdate: usize = 0;
/** Two `PartialTable` records for each number of cops. */
export let partialTables: usize = 0;
/** The rows, change indexes and flags of those tables. */
export let partialTableData: usize = 0;
/** For each slot of `lookups`, the `Relation` whose lookup tables it holds now. */
export let slotRelations: usize = 0;
export let lookups: usize = 0;
