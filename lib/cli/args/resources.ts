// Turns `--seed`, `--memory` and `--jobs` into what a game or a solver needs.
import { Random } from "../../base/random.ts";
import type { SolverResources } from "../../play/playable.ts";
import { isWorker } from "../io/threads.ts";
import { printNotice, showProgress } from "../io/streams.ts";
import type { Arguments } from "./arguments.ts";
import { JOBS, MEMORY, SEED } from "./shared_flags.ts";

/** Returns a function that gives `--seed`, or else picks and prints a seed on its first call. */
export function createSeedSource(args: Arguments): () => number {
  let seed = args.get(SEED);
  return () => {
    if (seed === undefined) {
      seed = Random.randomSeed();
      printNotice(`Seed: ${seed} (repeat with --seed ${seed})`);
    }
    return seed;
  };
}

export function jobCount(args: Arguments): number {
  return args.get(JOBS) ?? navigator.hardwareConcurrency;
}

/** Starts a worker thread that runs the named message handler from `worker.ts`. */
export function startWorker(handlerName: string): Worker {
  const mainModule = isWorker() ? location.href : Deno.mainModule;
  return new Worker(mainModule, { type: "module", name: handlerName });
}

export function createResources(args: Arguments): SolverResources {
  const workers: Worker[] = [];
  return {
    memory: args.get(MEMORY),
    workerPool: {
      size: jobCount(args) - 1,
      postJob(index, job) {
        workers[index] ??= startWorker("table");
        workers[index].postMessage(job);
      },
    },
    showProgress,
  };
}
