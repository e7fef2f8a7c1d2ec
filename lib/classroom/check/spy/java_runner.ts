// Sends requests to `Runner.java`, which compiles and runs a submission in one JVM.
import type { ExerciseEnvironment } from "../../exercise.ts";
import {
  type Program,
  ProgramError,
  type ProgramFault,
  type ProgramResult,
  timeoutError,
} from "../../programs.ts";

/** These make a short run faster, limit its memory, and keep its messages in English. */
export const JVM_FLAGS: readonly string[] = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xmx256m",
  "-Duser.language=en",
];
const COMPILE_TIMEOUT_MS = 60_000;
/** The runner applies the time limit itself. This much later, it is assumed to have hung. */
const RESPONSE_GRACE_MS = 10_000;
const RESPONSE = /^(ok|timeout|crash|tooMuchOutput) ([\w+/=]*) ([\w+/=]*)\r?$/;

function decodeBase64(text: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
}

/** A JVM for one submission. It is replaced after a timeout, because Java cannot stop a thread. */
export class JavaRunner {
  #program?: Program;

  constructor(
    private readonly sources: readonly string[],
    private readonly environment: ExerciseEnvironment,
  ) {}

  /** The output holds the compiler's messages. */
  compile(): Promise<ProgramResult> {
    return this.#request("compile", COMPILE_TIMEOUT_MS, "", this.sources);
  }

  /** Runs `Game` with those arguments, or passes the input to `Calls.java`. */
  async run(
    task: "game" | "calls",
    input: string,
    args: readonly string[] = [],
  ): Promise<ProgramResult> {
    const error = this.#program ? undefined : (await this.compile()).error;
    if (error) return { output: "", error };
    return this.#request(task, this.environment.timeoutMs, input, args);
  }

  async stop(): Promise<void> {
    await this.#program?.stop(0);
    this.#program = undefined;
  }

  async #request(
    task: string,
    timeoutMs: number,
    input: string,
    args: readonly string[],
  ): Promise<ProgramResult> {
    const { interpreter, supportFolder, start, recordTimeout } = this.environment;
    let output = "";
    try {
      this.#program ??= start([interpreter, ...JVM_FLAGS, "-cp", supportFolder, "Runner"]);
      this.#program.sendLine([task, timeoutMs, input, ...args].map(encodeURIComponent).join(" "));
      const line = await this.#program.readLine(timeoutMs + RESPONSE_GRACE_MS);
      const [, status, message, printed] = RESPONSE.exec(line) ?? [];
      if (!status) throw new ProgramError("crash", `Java printed: ${line}`);
      output = decodeBase64(printed);
      if (status === "timeout") throw timeoutError(timeoutMs);
      if (status === "ok") return { output };
      return { output, error: new ProgramError(status as ProgramFault, decodeBase64(message)) };
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      if (error.fault === "timeout") recordTimeout();
      await this.stop();
      return { output, error };
    }
  }
}
