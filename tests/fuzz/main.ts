import { Random } from "../../lib/base/random.ts";
import { fuzz, TARGETS } from "./fuzzer.ts";

const [rounds = 200_000, seed = Random.randomSeed()] = Deno.args.map(Number);
if (!Number.isSafeInteger(rounds) || !Number.isSafeInteger(seed)) {
  console.error("Usage: deno task fuzz [ROUNDS] [SEED]");
  Deno.exit(2);
}
console.log(`${rounds} rounds for each reader, seed ${seed}`);
for (const name of Object.keys(TARGETS)) {
  const { read, refused } = await fuzz(name, rounds, seed);
  console.log(`${name}: ${read} read, ${refused} refused`);
}
