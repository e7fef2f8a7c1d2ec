import { Random } from "../../lib/base/random.ts";
import { Monster, readCave, Room, solveCave } from "../../lib/mod.ts";
import { generateCave } from "../../lib/wizard/generator/generate.ts";
import { shortestEscapeLength } from "../reference/wizard.ts";
import { row, timed } from "./measure.ts";

const SIDE = 20;
const POTIONS = Array.from({ length: 24 }, (_, i) => `p${i}`);
const MAX_STATES = 5e6;

/** Makes a grid with the outside 22 rooms away. Above its last row only `useful` potions work. */
function gridCave(weaknesses: number, useful: number, seed: number) {
  const random = new Random(seed);
  const rooms = Array.from({ length: SIDE * SIDE }, (_, i) => {
    const isLastRow = i >= SIDE * (SIDE - 1);
    const candidates = isLastRow ? POTIONS : POTIONS.slice(0, useful);
    const monster = new Monster("m", random.shuffled(candidates).slice(0, weaknesses));
    return new Room(`r${i}`, i === 11 * SIDE + 11 ? null : monster);
  });
  rooms.forEach((room, i) => {
    if (i % SIDE > 0) room.connect("w", rooms[i - 1]);
    if (i >= SIDE) room.connect("n", rooms[i - SIDE]);
  });
  return { rooms, potions: POTIONS };
}

function* caves() {
  for (const [weaknesses, useful] of [[1, 24], [1, 22], [2, 24], [2, 22], [2, 21], [3, 24]]) {
    for (const seed of [1, 2, 3]) {
      const label = `grid, ${weaknesses} of ${useful} potions, seed ${seed}`;
      yield [label, gridCave(weaknesses, useful, seed)] as const;
    }
  }
  for (const seed of [1, 2, 3]) {
    const lines = generateCave({ rooms: SIDE * SIDE, potions: 24, difficulty: "hard", seed });
    yield [`generated hard, seed ${seed}`, readCave(lines.join("\n"))] as const;
  }
}

export function wizard() {
  for (let seed = 10; seed < 30; seed++) solveCave(gridCave(1, 24, seed));
  for (const [label, cave] of caves()) {
    const [{ solvable, steps }, fast] = timed(() => solveCave(cave));
    const [rooms, slow] = timed(() => shortestEscapeLength(cave, MAX_STATES));
    if (solvable !== null && rooms !== undefined && rooms !== (steps && steps.length / 2)) {
      throw new Error(`the solvers disagree on ${label}`);
    }
    const plain = rooms === undefined
      ? ["plain: unfinished"]
      : [`plain ${slow.toFixed(3)} s`, `${(slow / fast).toFixed(0)} times`];
    row(label, `solvable: ${solvable}`, `${fast.toFixed(4)} s`, ...plain);
  }
}
