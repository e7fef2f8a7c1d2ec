const TICK_MS = 20;
/** A longer gap between two ticks means that graphgames was suspended or busy. */
const MAX_GAP_MS = 100;

/** A time limit that does not count the time during which graphgames is suspended. */
export class ActiveTimer {
  readonly #expired: Promise<undefined>;
  #interval?: ReturnType<typeof setInterval>;

  constructor(limitMs: number) {
    let remainingMs = limitMs;
    let lastTick = performance.now();
    this.#expired = new Promise((resolve) => {
      this.#interval = setInterval(() => {
        const gapMs = performance.now() - lastTick;
        lastTick += gapMs;
        remainingMs -= gapMs > MAX_GAP_MS ? TICK_MS : gapMs;
        if (remainingMs <= 0) resolve(undefined);
      }, Math.min(TICK_MS, limitMs));
    });
  }

  /** Returns the promise's value, or undefined if the time runs out first. */
  race<T>(promise: Promise<T>): Promise<T | undefined> {
    return Promise.race([promise, this.#expired]);
  }

  stop(): void {
    clearInterval(this.#interval);
  }
}

/** Returns the promise's value, or undefined if it takes longer than `limitMs`. */
export function withTimeout<T>(promise: Promise<T>, limitMs: number): Promise<T | undefined> {
  const timer = new ActiveTimer(limitMs);
  return timer.race(promise).finally(() => timer.stop());
}
