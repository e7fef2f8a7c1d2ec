// Solves the game with an unseen robber by backward induction. The cops know a set of vertices where
// he may be, and a smaller set is never worse for them. So for each team, the table keeps only the
// maximal sets that are won with the robber to move. Round t adds those that are won if the cops'
// move to that team is the first of t turns.
import type { Graph } from "../../../graph/graph.ts";
import { verticesInSight } from "../../rules/variants/sight.ts";
import type { Capture } from "../bounds/witness.ts";
import { rankTeam, teamCount, unrankTeam } from "../table/teams.ts";
import { TeamMoves } from "./team_moves.ts";
import { Antichain, isSubset, PredecessorTable, toBits, wordCount } from "./vertex_sets.ts";

export interface FogGame {
  readonly graph: Graph;
  readonly cops: number;
  readonly sight: number;
}

export interface FogLimits {
  /** The number of sets that each team may keep. With too few, some wins are missed or slower. */
  readonly maxSets: number;
  /** Whether to keep the sets of every round, which `turnsAfterMove` needs. */
  readonly keepsHistory: boolean;
  /** Called with the work done and the memory taken since the last call. It may throw. */
  spend(work: number, bytes: number, round: number): void;
}

interface TeamRecord {
  readonly visible: Int32Array;
  /** The visible vertices at which a robber loses with the cops to move. */
  readonly lostSeen: Int32Array;
  /** The visible vertices at which a robber loses with himself to move. */
  readonly cornered: Int32Array;
  /** The unseen part of each won set. The seen part is always `cornered`. */
  readonly unseen: Antichain;
  moves?: Int32Array;
  /** The won sets of the last round, and those of them that were new in it. */
  sets: Int32Array;
  newSets: Int32Array;
  readonly history: [round: number, sets: Int32Array][];
}

const NO_SETS = new Int32Array();
const RECORD_BYTES = 2400;
/** Trying a set takes this much work for each word, apart from the comparisons with other sets. */
const WORK_PER_SET = 12;

export class FogTable {
  /** The first winning placement that was found. */
  capture?: Capture;
  #round = 1;
  readonly #teams: TeamRecord[];
  readonly #teamMoves: TeamMoves;
  readonly #predecessors: PredecessorTable;
  readonly #all: Int32Array;
  // Scratch space.
  readonly #escapes: Int32Array;
  readonly #set: Int32Array;

  /** Returns the memory that the table takes before it has any sets or moves. */
  static minBytes({ graph: { order }, cops }: FogGame): number {
    const perTeam = RECORD_BYTES + 24 * wordCount(order);
    return perTeam * teamCount(order, cops) + TeamMoves.bytes(order, cops) +
      PredecessorTable.bytes(order);
  }

  constructor(readonly game: FogGame, readonly limits: FogLimits) {
    const { graph, cops, sight } = game;
    const { order } = graph;
    const teams = teamCount(order, cops);
    const bytes = FogTable.minBytes(game);
    limits.spend(0, bytes, 0);
    this.#teamMoves = new TeamMoves(graph, cops);
    this.#predecessors = new PredecessorTable(graph);
    this.#all = toBits(order, Array(order).keys());
    this.#escapes = toBits(order, []);
    this.#set = toBits(order, []);
    this.#teams = Array.from({ length: teams }, (_, rank) => {
      limits.spend(bytes / teams, 0, 0);
      const team = unrankTeam(rank, cops);
      const occupied = toBits(order, team);
      const unseen = new Antichain(wordCount(order), limits.maxSets);
      unseen.add(this.#set, 1);
      return {
        visible: toBits(order, verticesInSight(graph, team, sight)),
        lostSeen: occupied.slice(),
        cornered: occupied.slice(),
        unseen,
        moves: undefined,
        sets: occupied,
        newSets: occupied,
        history: [[1, occupied]],
      };
    });
  }

  /** Whether no set has been dropped, so that every result so far is exact. */
  get isExact(): boolean {
    return this.#teams.every(({ unseen }) => !unseen.hasDropped);
  }

  /** Runs rounds until nothing changes or, if the table keeps no history, until a placement wins. */
  fill(): this {
    const { keepsHistory } = this.limits;
    for (let hasChanged = true; hasChanged; this.#round++) {
      const added: Int32Array[] = [];
      for (let rank = 0; rank < this.#teams.length; rank++) {
        added.push(this.#update(rank));
        if (this.capture && !keepsHistory) return this;
      }
      this.#teams.forEach((team, rank) => {
        team.newSets = added[rank];
        if (team.newSets.length === 0) return;
        const oldBytes = team.sets.byteLength;
        team.sets = team.unseen.unions(team.cornered, 0);
        if (keepsHistory) team.history.push([this.#round + 1, team.newSets]);
        const historyBytes = keepsHistory ? RECORD_BYTES / 4 + team.newSets.byteLength : 0;
        this.limits.spend(
          RECORD_BYTES / 2,
          8 * (team.sets.byteLength - oldBytes) + historyBytes,
          this.#round,
        );
      });
      hasChanged = added.some((sets) => sets.length > 0);
    }
    return this;
  }

  /** Returns the turns until capture, counting a move to `team`, if he may be on any of `vertices`. */
  turnsAfterMove(team: readonly number[], vertices: readonly number[]): number {
    return this.#firstRoundWith(toBits(this.game.graph.order, vertices), rankTeam(team));
  }

  /** Returns the turns until capture with the cops to move, if he may be on any of `vertices`. */
  turnsToCapture(team: readonly number[], vertices: readonly number[]): number {
    const set = toBits(this.game.graph.order, vertices);
    const moves = [...this.#teams[rankTeam(team)].moves!];
    return moves.reduce((min, rank) => Math.min(min, this.#firstRoundWith(set, rank)), Infinity);
  }

  #firstRoundWith(set: Int32Array, rank: number): number {
    for (const [round, sets] of this.#teams[rank].history) {
      for (let at = 0; at < sets.length; at += set.length) {
        if (isSubset(set, sets, at)) return round;
      }
    }
    return Infinity;
  }

  /** Derives a team's sets from those of the teams that it can move to, and returns the new ones. */
  #update(rank: number): Int32Array {
    const team = this.#teams[rank];
    const { visible, lostSeen, cornered, unseen } = team;
    const words = visible.length;
    if (!team.moves) {
      team.moves = this.#teamMoves.from(unrankTeam(rank, this.game.cops));
      this.limits.spend(WORK_PER_SET * team.moves.length, team.moves.byteLength, this.#round);
    }
    let hasNewSeen = false;
    for (const move of team.moves) {
      const { newSets } = this.#teams[move];
      for (let at = 0; at < newSets.length; at += words) {
        for (let w = 0; w < words; w++) {
          const added = newSets[at + w] & visible[w] & ~lostSeen[w];
          lostSeen[w] |= added;
          hasNewSeen ||= added !== 0;
        }
      }
    }

    const escapes = this.#escapes;
    const set = this.#set;
    let hasNewCornered = false;
    let hasNewUnseen = false;
    let tried = 0;
    for (const move of team.moves) {
      // If more of the seen vertices are lost, the old sets give more than they did before.
      const sets = hasNewSeen ? this.#teams[move].sets : this.#teams[move].newSets;
      for (let at = 0; at < sets.length; at += words, tried++) {
        let hasEscape = 0;
        for (let w = 0; w < words; w++) {
          hasEscape |= escapes[w] = this.#all[w] & ~lostSeen[w] & (visible[w] | ~sets[at + w]);
        }
        if (!hasEscape && !this.capture) {
          this.capture = { time: this.#round, placement: unrankTeam(rank, this.game.cops) };
        }
        this.#predecessors.write(escapes, set);
        for (let w = 0; w < words; w++) {
          const added = visible[w] & ~set[w] & ~cornered[w];
          cornered[w] |= added;
          hasNewCornered ||= added !== 0;
          set[w] = this.#all[w] & ~visible[w] & ~set[w];
        }
        if (unseen.add(set, this.#round + 1)) hasNewUnseen = true;
      }
    }
    this.limits.spend(
      4 * team.moves.length + tried * (WORK_PER_SET * words * (1 + words) + unseen.count),
      0,
      this.#round,
    );
    if (!hasNewCornered && !hasNewUnseen) return NO_SETS;
    return unseen.unions(cornered, hasNewCornered ? 0 : this.#round + 1);
  }
}
