import { flush, writeBytes } from "./streams.ts";

const RETRY_MS = 1;

/** Writes to standard output. Unlike `writeBytes`, it lets signals be handled if a pipe is full. */
export async function writeBytesAsync(bytes: Uint8Array): Promise<void> {
  if (bytes.length > 0) flush();
  for (let written = 0; written < bytes.length;) {
    try {
      written += await Deno.stdout.write(bytes.subarray(written));
    } catch (error) {
      // `writeBytes` meets the same error, and converts it to one for the user.
      if (!(error instanceof Deno.errors.WouldBlock)) return writeBytes(bytes.subarray(written));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
