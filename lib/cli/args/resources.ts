// What the shared flags lend to a command: a seed, memory and threads.
import { Random } from "../../base/random.ts";
import type { Resources } from "../../play/playable.ts";
import { showProgress, warn } from "../io/streams.ts";
import type { Arguments } from "./arguments.ts";
import { JOBS, MEMORY, SEED } from "./flags.ts";

/** The given seed, or else one that is drawn, and told, when it is first needed. */
export function seedSource(args: Arguments): () => number {
  let seed = args.get(SEED);
  return () => {
    if (seed === undefined) {
      seed = Random.randomSeed();
      warn(`Seed: ${seed} (repeat with --seed ${seed})`);
    }
    return seed;
  };
}

export function jobCount(args: Arguments): number {
  return args.get(JOBS) ?? navigator.hardwareConcurrency;
}

/** A thread that runs the service of that name, from `worker.ts`. */
export function newWorker(service: string): Worker {
  return new Worker(Deno.mainModule, { type: "module", name: service });
}

export function resourcesOf(args: Arguments): Resources {
  const helpers: Worker[] = [];
  return {
    memory: args.get(MEMORY),
    crew: {
      size: jobCount(args) - 1,
      enlist: (index, job) => (helpers[index] ??= newWorker("table")).postMessage(job),
    },
    progress: showProgress,
  };
}
