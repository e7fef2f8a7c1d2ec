export function isWorker(): boolean {
  return "WorkerGlobalScope" in globalThis;
}

/** Sends a message from a worker to the thread that started it. */
export function postToParent<Message>(message: Message): void {
  (self as unknown as Worker).postMessage(message);
}

/** Waits until `promise` settles, but for no longer than `maxMs`. */
export async function waitAtMost(maxMs: number, promise: Promise<unknown>): Promise<void> {
  const { promise: timeout, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, maxMs);
  await Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}
