// Feeds mutated files to every reader. Each must read them or throw an `InputError`.
import { decodeFile } from "../../lib/base/decode.ts";
import { withLocation } from "../../lib/base/errors.ts";
import { Random } from "../../lib/base/random.ts";
import { verifyProof } from "../../lib/cop/proof/checker/verify.ts";
import { Batcher } from "../../lib/cop/census/batches.ts";
import { Census } from "../../lib/cop/census/census.ts";
import { readTally } from "../../lib/cop/census/tally_files.ts";
import { INPUT_FORMATS } from "../../lib/graph/formats/format.ts";
import { readGraphAsync } from "../../lib/graph/formats/read_graph.ts";
import { InputError, readArea, readCave, readConfig, solveCave } from "../../lib/mod.ts";
import { SAMPLES } from "../graph/samples.ts";
import { filesUnder, projectText } from "../support/cli.ts";
import { restoreSave, startTestGame } from "../support/games.ts";

type Bytes = Uint8Array<ArrayBuffer>;
type FuzzTarget = { samples: string[]; read(bytes: Bytes, random: Random): unknown };

const memory = 1 << 22;
const census = new Census({ rules: "ordinary", rows: "json", time: true, memory });
const GRAPHS = [
  ...Object.values(SAMPLES).flat(),
  "&BP_\n",
  projectText("data/area1.txt"),
  "IheA@GUAo\n",
  ">>sparse6<<:Fa@x^\n",
  "a b 1\nb c 2\nd\n",
  'from,to,weight\n"a a",b,1\nb,c,2\n',
  "c note\np edge 4 2\ne 1 2\ne 3 4\n",
  "a: b c\nb: [a, c]\nd:\n",
  ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n",
  "0110\n1000\n1001\n0010\n",
];

export const TARGETS: Record<string, FuzzTarget> = {
  graph: { samples: GRAPHS, read: (bytes) => readGraphAsync(bytes) },
  "graph --directed": {
    samples: GRAPHS,
    read: (bytes) => readGraphAsync(bytes, { directed: true }),
  },
  "DOT and GraphML": {
    samples: SAMPLES["DOT and GraphML"],
    read: (bytes) => readGraphAsync(bytes),
  },
  "graph --from": {
    samples: GRAPHS,
    read: (bytes, random) => readGraphAsync(bytes, { format: random.pick(INPUT_FORMATS) }),
  },
  area: { samples: [projectText("data/area1.txt")], read: (bytes) => readArea(bytes) },
  config: { samples: [projectText("data/config1.txt")], read: (bytes) => readConfig(bytes) },
  cave: { samples: [projectText("data/cave1.txt")], read: (bytes) => solveCave(readCave(bytes)) },
  census: {
    samples: [">>graph6<<Bw\nIheA@GUAo\n:Fa@x^\n;Fa\nCg\n&BP_\n"],
    read(bytes) {
      census.solve(new Batcher().next(bytes), ({ error }) => {
        if (error) throw new InputError(error);
      });
    },
  },
  tally: {
    samples: [1, 2].map((version) => projectText(`tests/fixtures/tally_v${version}.json`)),
    read: (bytes) => readTally(bytes, "tally"),
  },
  proof: {
    samples: filesUnder("tests/fixtures").filter((file) => file.includes("/proof_")).map(
      projectText,
    ),
    read: (bytes) => verifyProof(decodeFile(bytes, "proof")),
  },
  save: {
    samples: ["cop", "spy", "wizard"].map((game) => projectText(`tests/fixtures/${game}_v1.json`)),
    read: (bytes) =>
      withLocation("save", () => undefined, () => {
        const { playable, save } = restoreSave(decodeFile(bytes, "save"), {
          memory,
          showProgress() {},
        });
        const game = startTestGame(playable, undefined, save);
        return ["redo", "undo", "help"].map(game.type);
      }),
  },
};

const TOKENS = [
  ...'\n\r\t ,;:"#-=~?&[]{}()<>%\\\0\x1b\ufeff\u00a0é01',
  ...'NODES EDGES ROOMS __proto__ -1 1e999 99999 4294967296 null true [] {} "" quit'.split(" "),
];

function mutate(sample: string, random: Random): Bytes {
  const pieces = random.chance(0.5) ? [...sample] : sample.match(/"[^"\n]*"|\w+|[^]/g)!;
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(pieces.length + 1);
    const other = random.below(pieces.length + 1);
    const edit = random.pick([
      () => pieces.splice(at, random.below(2), random.pick(TOKENS)),
      () => pieces.splice(at, 1, pieces[other] ?? ""),
      () => pieces.splice(at, 1 + random.below(8)),
      () => pieces.splice(at, 0, ...pieces.slice(other, other + random.below(12))),
      () => pieces.splice(at, 1, String.fromCharCode(32 + random.below(95))),
    ]);
    edit();
  }
  const bytes = new TextEncoder().encode(pieces.join(""));
  if (random.chance(0.1)) bytes[random.below(bytes.length + 1)] = random.below(256);
  return random.chance(0.05) ? bytes.slice(0, random.below(bytes.length + 1)) : bytes;
}

/** Counts the inputs that were read and refused. Any other error is thrown with its input. */
export async function fuzz(name: string, rounds: number, seed: number) {
  const { samples, read } = TARGETS[name];
  const counts = { read: 0, refused: 0 };
  for (let round = 0; round < rounds; round++) {
    const random = new Random(seed, round);
    const bytes = mutate(random.pick(samples), random);
    try {
      await read(bytes, random);
      counts.read++;
    } catch (cause) {
      if (!(cause instanceof InputError) || !cause.reason) {
        const input = JSON.stringify(new TextDecoder().decode(bytes));
        throw new Error(`${name}, seed ${seed}, round ${round}: ${input}`, { cause });
      }
      counts.refused++;
    }
  }
  return counts;
}
