import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { Graph } from "../../lib/graph/graph.ts";
import { findSymmetry } from "../../lib/graph/symmetry/find_symmetry.ts";
import { identity, isAutomorphism } from "../../lib/graph/symmetry/permutation.ts";
import type { SymmetryGroup } from "../../lib/graph/symmetry/symmetry_group.ts";
import { check, family, graphs, seeds } from "../support/properties.ts";

/** Returns the number of elements of the group, by the orbit-stabiliser theorem. */
function groupOrder(symmetry: SymmetryGroup): number {
  const orbit = symmetry.orbits.find(({ length }) => length > 1);
  return orbit ? orbit.length * groupOrder(symmetry.stabilizer(orbit[0])) : 1;
}

function allAutomorphisms(graph: Graph, images: number[] = []): number[][] {
  const v = images.length;
  if (v === graph.order) return [images];
  const isConsistent = (to: number) =>
    images.every((image, u) =>
      image !== to && graph.hasEdge(u, v) === graph.hasEdge(image, to) &&
      graph.hasEdge(v, u) === graph.hasEdge(to, image)
    );
  return [...identity(graph.order)].filter(isConsistent)
    .flatMap((to) => allAutomorphisms(graph, [...images, to]));
}

function shuffled(graph: Graph, seed: number) {
  return graph.induced(new Random(seed).shuffled(identity(graph.order)));
}

Deno.test("the orbits and the group match a brute-force search", async () => {
  await check(fc.tuple(graphs(1, 7), fc.boolean()), 200, ([plain, isDirected]) => {
    const graph = new Graph(plain.order, plain.ends, undefined, undefined, isDirected);
    const all = allAutomorphisms(graph);
    const symmetry = findSymmetry(graph);
    assertEquals(groupOrder(symmetry), all.length);
    for (let v = 0; v < graph.order; v++) {
      assertEquals(symmetry.representative(v), Math.min(...all.map((images) => images[v])));
    }
  });
});

Deno.test("shuffled graphs have their known groups", async () => {
  const orders = {
    "petersen": 120,
    "hoffman-singleton": 252000,
    "hypercube:6": 46080,
    "torus:7x7": 392,
    "queen:6x6": 8,
    "paley:29": 406,
    "kneser:7,3": 5040,
    "plane:3": 11232,
    "cycle:100": 200,
    "gp:13,3": 26,
  };
  await check(seeds, 2, (seed) => {
    for (const [spec, order] of Object.entries(orders)) {
      assertEquals(groupOrder(findSymmetry(shuffled(family(spec), seed))), order, spec);
    }
  });
});

Deno.test("transversals and stabilisers contain only automorphisms, at any effort", async () => {
  await check(fc.tuple(seeds, fc.integer({ min: 0, max: 3000 })), 30, ([seed, effort]) => {
    const graph = shuffled(family("gp:8,3"), seed);
    const symmetry = findSymmetry(graph, effort);
    for (let v = 0; v < graph.order; v++) {
      const images = symmetry.toRepresentative(v);
      assert(isAutomorphism(graph, images));
      assertEquals(images[v], symmetry.representative(v));
    }
    for (const images of symmetry.stabilizer(5).generators) {
      assert(isAutomorphism(graph, images));
      assertEquals(images[5], 5);
    }
  });
  assert(findSymmetry(family("gp:8,3"), 0).isTrivial);
  assert(!findSymmetry(family("gp:8,3"), 3000).isTrivial);
});

Deno.test("isAutomorphism rejects non-permutations and those that break an edge or an arc", () => {
  const path = family("path:3");
  assert(isAutomorphism(path, [2, 1, 0]));
  for (const images of [[0, 1, 0], [1, 0, 2], [0, 1], [0, 1, 3], [0, 1, -1], [0, 1, 1.5]]) {
    assert(!isAutomorphism(path, images), images.join());
  }
  assert(!isAutomorphism(new Graph(3, path.ends, undefined, undefined, true), [2, 1, 0]));
});
