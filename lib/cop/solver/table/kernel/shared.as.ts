// deno-lint-ignore-file prefer-const -- ../kernel.ts sets these globals.
// The byte addresses of the memory that all threads share. An unused address may be 0.

// Read-only data, written by ../kernel_data.ts.
export let teamCounts: usize = 0;
export let slices: usize = 0;
/** For each vertex, a `List` that includes every vertex from which a cop can step to it. */
export let copPredecessors: usize = 0;
/** For each vertex, a `List` of its neighbours. Only a fast robber needs it. */
export let neighbors: usize = 0;
/** The representative vertex of each of the robber's orbits. */
export let representatives: usize = 0;
/** The start of each slot of `local.lookups`, in units of one word's lookup tables. */
export let slotStarts: usize = 0;
/** The `OrbitEntry` for each vertex of the robber, or 0 if the layout uses no symmetry. */
export let robberOrbits: usize = 0;
/** Every vertex, in the order in which to try them as the robber's start. */
export let robberStarts: usize = 0;

// The tables. ../round.ts defines `safe` and `open`, and robber_turn.as.ts the last two.
export let safe: usize = 0;
export let open: usize = 0;
/** For each stage of the pinned cops' move, a copy of `open` with the stages so far applied. */
export let stageTables: usize = 0;
export let pendingTable: usize = 0;
export let escapeTable: usize = 0;

/** One byte for each row, which holds the flags of flags.as.ts. */
export let rowFlags: usize = 0;
/** For each row, a 16-bit count of the `robberStarts` known to lose against the row's team. */
export let lostStartCounts: usize = 0;
/** For each slice, the `changeIndex` of the `PartialTable` that the row cops start from. */
export let changeIndexes: usize = 0;
/** A word that holds the lowest block with a winner, or 0 if a round must not stop early. */
export let firstWinningBlock: usize = 0;
/** For each block, a `List` of winning rows with room for `winnersPerBlock` items. */
export let winners: usize = 0;
