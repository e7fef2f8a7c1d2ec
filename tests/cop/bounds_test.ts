// Compares each bound with the reference solver, and checks each witness against its definition.
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Effort } from "../../lib/base/effort.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { findBlocks } from "../../lib/cop/solver/bounds/blocks.ts";
import { dismantle } from "../../lib/cop/solver/bounds/corners.ts";
import {
  findDistanceCover,
  greedyDominatingSet,
  radiusLowerBound,
} from "../../lib/cop/solver/bounds/covers.ts";
import { ForestCovers } from "../../lib/cop/solver/bounds/forest_covers.ts";
import { type GuardPlan, planGuarding } from "../../lib/cop/solver/bounds/guarding.ts";
import { findRefuge, girthBound } from "../../lib/cop/solver/bounds/local.ts";
import { factorize, productBound } from "../../lib/cop/solver/bounds/products.ts";
import type { CopReply } from "../../lib/cop/solver/bounds/short_search.ts";
import { findShortWin } from "../../lib/cop/solver/bounds/short_win.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { copsWin } from "../support/tables.ts";
import { components, hopsFrom } from "../../lib/graph/distances.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { plainCopNumber, PlainCops } from "../reference/cop.ts";
import { between, check, family, seeds } from "../support/properties.ts";
import {
  cartesianProduct,
  connected,
  glued,
  multiCopGraphs,
  planarMap,
  shuffled,
  trees,
} from "./bounds_graphs.ts";

const unlimited = () => new Effort(Infinity);
const verticesOf = (graph: Graph) => [...Array(graph.order).keys()];
const closedNeighborhood = (graph: Graph, v: number) => [v, ...graph.neighbors(v)];
const dominates = (graph: Graph, team: readonly number[], v: number) =>
  team.some((cop) => cop === v || graph.hasEdge(cop, v));
const radiusOf = (graph: Graph, team: readonly number[]) => Math.max(...hopsFrom(graph, team));

function teamsOf(vertices: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return vertices.flatMap((v, i) => teamsOf(vertices.slice(i), size - 1).map((t) => [v, ...t]));
}

const runner = new TableRunner();
const small = fc.oneof(connected(2, 10), multiCopGraphs);

Deno.test("removing corners keeps the cop number, and ranks give one cop's time", async () => {
  await check(connected(1, 14, 8), 300, (graph) => {
    const { core, corners, captureTime } = dismantle(graph);
    const plain = new PlainCops(graph, 1);
    assertEquals(captureTime ?? Infinity, plain.captureTime);
    if (captureTime !== null) assertEquals(plain.turnsAfterPlacing(core), captureTime);
    const left = new Set(verticesOf(graph));
    for (const corner of corners) {
      const near = closedNeighborhood(graph, corner).filter((v) => left.has(v));
      assert(left.delete(corner));
      assert([...left].some((cover) => near.every((v) => dominates(graph, [cover], v))));
    }
    assertEquals([...left], core);
  });
  await check(fc.tuple(connected(4, 12), fc.boolean()), 30, ([graph, lazy]) => {
    const core = graph.induced(dismantle(graph).core);
    assertEquals(plainCopNumber(core, lazy, 2), plainCopNumber(graph, lazy, 2));
  });
});

Deno.test("the girth and domination bounds enclose the cop number", async () => {
  await check(small, 30, (graph) => {
    const copNumber = Math.min(3, plainCopNumber(graph, false, 2));
    const dominating = greedyDominatingSet(graph);
    assert(girthBound(graph) <= copNumber && copNumber <= dominating.length);
    assert(radiusOf(graph, dominating) <= 1);
  });
  assertEquals(["petersen", "robertson"].map((name) => girthBound(family(name))), [3, 4]);
});

Deno.test("a distance cover is found whenever there is one, and none is below the radius bound", () =>
  check(
    fc.tuple(connected(2, 13, 2), between(1, 4), between(1, 3)),
    100,
    ([graph, size, radius]) => {
      const minRadius = Math.min(
        ...teamsOf(verticesOf(graph), size).map((t) => radiusOf(graph, t)),
      );
      const cover = findDistanceCover(graph, size, radius, unlimited());
      assertEquals(cover !== null, minRadius <= radius);
      if (cover) assert(cover.length <= size && radiusOf(graph, cover) <= radius);
      assert(radiusLowerBound(graph, size) <= minRadius);
    },
  ));

Deno.test("the local argument finds the largest refuge, in which the robber escapes", async () => {
  const found = new Set<number>();
  const cases = fc.oneof(
    small,
    fc.tuple(multiCopGraphs, connected(2, 4)).map((two) => glued(...two)),
  );
  await check(fc.tuple(cases, between(1, 3)), 80, ([graph, cops]) => {
    const teams = teamsOf(verticesOf(graph), cops);
    let refuge = verticesOf(graph);
    for (let size = 0; size !== refuge.length;) {
      size = refuge.length;
      refuge = refuge.filter((v) => {
        const exits = closedNeighborhood(graph, v).filter((exit) => refuge.includes(exit));
        return !teams.some((t) => !t.includes(v) && exits.every((e) => dominates(graph, t, e)));
      });
    }
    assertEquals(findRefuge(graph, cops, unlimited()) ?? [], refuge);
    if (refuge.length === 0) return;
    assertEquals(new PlainCops(graph, cops).captureTime, Infinity);
    if (refuge.length < graph.order) found.add(cops);
  });
  assert(found.has(1) && found.has(2));
});

Deno.test("blocks partition the edges, and their cop numbers enclose the graph's", () =>
  check(fc.tuple(small, connected(2, 6, 2)), 25, ([first, second]) => {
    const graph = glued(first, second);
    const blocks = findBlocks(graph).map((block) => graph.induced(block));
    assertEquals(blocks.reduce((sum, block) => sum + block.size, 0), graph.size);
    assertEquals(blocks.reduce((sum, block) => sum + block.order - 1, 1), graph.order);
    for (const block of blocks) {
      for (const removed of verticesOf(block)) {
        const rest = block.induced(verticesOf(block).filter((v) => v !== removed));
        assertEquals([...components(rest)].length, 1);
      }
    }
    const copNumber = (of: Graph) => Math.min(3, plainCopNumber(of, false, 2));
    const max = Math.max(...blocks.map(copNumber));
    assert([max, max + 1].includes(copNumber(graph)));
  }));

Deno.test("a short win is a legal strategy that captures in time, and is seldom missed", async () => {
  const tally = { possible: 0, found: 0 };
  const cases = fc.tuple(small, between(1, 2), fc.boolean(), between(2, 3));
  await check(cases, 80, ([graph, cops, lazy, turns]) => {
    const plain = new PlainCops(graph, cops, lazy);
    const follow = (team: number[], robbers: number[], replies: CopReply[], left: number) => {
      for (const robber of robbers.filter((v) => !dominates(graph, team, v))) {
        const reply = replies.find((reply) => reply.robber === robber)!;
        assert(left > 1 && plain.moves(team).map(String).includes(String(reply.cops)));
        follow(reply.cops, closedNeighborhood(graph, robber), reply.replies, left - 1);
      }
    };
    const win = findShortWin(graph, { cops, maxCopsMoved: lazy ? 1 : cops, turns }, unlimited());
    if (plain.captureTime <= turns) tally.possible++;
    if (!win) return;
    tally.found++;
    assert(plain.turnsAfterPlacing(win.placement) <= turns);
    follow(win.placement, verticesOf(graph), win.replies, turns);
  });
  assert(tally.found > 0.9 * tally.possible);
});

/** Checks each step of the plan against the definition of `GuardStep`. */
function assertValidPlan(graph: Graph, { cops, steps }: GuardPlan) {
  const piecesOf = (vertices: number[]) =>
    [...components(graph.induced(vertices))].map((piece) => Array.from(piece, (i) => vertices[i]));
  const visit = (territory: number[], posted: number[], after: number) => {
    const inside = new Set(territory);
    const index = steps.findIndex((step, i) => i > after && inside.has(step.inside));
    const { guards, path } = steps[index];
    assert(guards.length < cops && guards.every((guard) => posted.includes(guard)));
    const guarded = new Set(guards.flatMap((guard) => steps[guard].path));
    assert(
      territory.every((v) =>
        closedNeighborhood(graph, v).every((w) => inside.has(w) || guarded.has(w))
      ),
    );
    assert(path.every((v, i) => i === 0 || graph.hasEdge(path[i - 1], v)));
    assert(path.slice(1, -1).every((v) => inside.has(v)) && path.some((v) => inside.has(v)));
    const reach = [path[0], ...territory.filter((v) => v !== path[0])];
    const hops = hopsFrom(graph.induced(reach), [0]);
    const last = path.at(-1)!;
    const toLast = inside.has(last) ? hops[reach.indexOf(last)] : 1 +
      Math.min(...reach.flatMap((v, i) => i > 0 && graph.hasEdge(v, last) ? hops[i] : []));
    assertEquals(toLast, path.length - 1);
    for (const piece of piecesOf(territory.filter((v) => !path.includes(v)))) {
      visit(piece, [...guards, index], index);
    }
  };
  visit(verticesOf(graph), [], -1);
}

Deno.test("cops who guard paths win on any graph, and their plan is valid", () =>
  check(fc.oneof(small, connected(10, 30, 3)), 80, (graph) => {
    const plan = planGuarding(graph, graph.order, unlimited())!;
    assertValidPlan(graph, plan);
    if (plan.cops === 2 && graph.order < 15) assert(plainCopNumber(graph, false, 2) <= 2);
  }));

Deno.test("guarding takes two cops on a cycle or grid, and three on a planar graph", async () => {
  const specs = fc.oneof(
    between(3, 60).map((order) => `cycle:${order}`),
    fc.tuple(between(2, 12), between(2, 12)).map((sides) => `grid:${sides.join("x")}`),
  );
  await check(fc.tuple(specs, seeds), 60, ([spec, seed]) => {
    const graph = shuffled(family(spec), seed);
    assertValidPlan(graph, planGuarding(graph, 2, unlimited())!);
  });
  await check(fc.tuple(between(4, 150), seeds), 60, ([order, seed]) => {
    const graph = planarMap(order, seed);
    assertValidPlan(graph, planGuarding(graph, 3, unlimited())!);
  });
  assertEquals(planGuarding(planarMap(5000, 1), 3, unlimited())?.cops, 3);
});

Deno.test("a product is factorized, and its factors bound its cop number", async () => {
  const factor = fc.oneof(trees(2, 4), between(3, 6).map((order) => family(`cycle:${order}`)));
  const cases = fc.array(factor, { minLength: 2, maxLength: 3 })
    .map((factors) => factors.reduce(cartesianProduct))
    .filter(({ order }) => order <= 75);
  await check(fc.tuple(cases, seeds), 40, ([built, seed]) => {
    const graph = shuffled(built, seed);
    const factors = factorize(graph, unlimited())!.map(({ layer }) => graph.induced(layer));
    const again = factors.reduce(cartesianProduct);
    assertEquals([again.order, again.size], [graph.order, graph.size]);
    const cops = productBound(factors, (other) => plainCopNumber(other, false, 2));
    assert(copsWin(graph, CopRules.ORDINARY, cops, runner));
  });
  // These are not products, although they look like one around every vertex.
  for (const spec of ["circulant:12,1,6", "circulant:29,1,12"]) {
    assertEquals(factorize(family(spec), unlimited()), null);
  }
});

Deno.test("on a tree, distance covers give the capture time and a best placement", () =>
  check(fc.tuple(trees(2, 11), between(1, 3)), 40, ([tree, cops]) => {
    const plain = new PlainCops(tree, cops);
    const covers = new ForestCovers(tree);
    const time = covers.minRadius(cops);
    const cover = covers.minCover(time);
    assertEquals(time, plain.captureTime);
    assert(cover.length <= cops);
    const placement = Array.from({ length: cops }, (_, i) => cover[i] ?? cover[0]);
    assertEquals(plain.turnsAfterPlacing(placement), time);
  }));

Deno.test("a path's throttling number is the published one", () => {
  for (const order of [1, 2, 3, 4, 10, 11, 100, 1000, 10_000]) {
    const throttling = new ForestCovers(family(`path:${order}`)).throttling();
    assertEquals(throttling, Math.ceil(Math.sqrt(2 * order) - 0.5));
  }
});
