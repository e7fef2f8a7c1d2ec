// Plays a script through a submission and through the classic mode, and pairs up their replies.
import { QUIT } from "../../../play/presenter.ts";
import type { GameConsole } from "../../../play/console.ts";
import { PIPE_DISPLAY } from "../../../play/display.ts";
import { playClassic } from "../../../spy/text/classic.ts";
import { NAME_PROMPT, SPY_PROMPT } from "../../../spy/text/course_commands.ts";
import type { InputPacer, ProgramError, ProgramResult, ProgramRunner } from "../../programs.ts";
import { type CheckFailure, excerpt, type Scorecard } from "../scorecard.ts";
import type { TestArea } from "./test_area.ts";

export const PLAYER_NAME = "Robin";
const COURSE_PROMPT = /enter\s+command\s*:?/i;

export type GameEnvironment = Pick<ProgramRunner, "run" | "writeTempFile">;

/** What a program printed between reading one line and asking for the next. */
export interface ProgramReply {
  readonly text: string;
  /** Whether the program ended instead of asking for another line. */
  readonly isLast: boolean;
  /** How the program failed, if this is its last reply. */
  readonly error?: ProgramError;
}

/** Both programs' replies to the last command of a script, or to the name if it is empty. */
export interface Exchange {
  readonly area: TestArea;
  readonly script: readonly string[];
  readonly expected: ProgramReply;
  readonly actual: ProgramReply;
}

/** Returns the classic mode's replies to the player's name and then to each command. */
export async function classicReplies(
  { map, config }: TestArea,
  script: readonly string[],
): Promise<ProgramReply[]> {
  const replies = [[NAME_PROMPT]];
  const commands = [...script, QUIT];
  const io: GameConsole = {
    ...PIPE_DISPLAY,
    print: (line) => replies.at(-1)!.push(line),
    ask() {
      replies.push([]);
      return Promise.resolve(commands.shift()!);
    },
  };
  await playClassic({ map, config, name: PLAYER_NAME }, io);
  return replies.map((lines, i) => ({ text: lines.join("\n"), isLast: i === replies.length - 1 }));
}

export function formatReply({ text, isLast, error }: ProgramReply): string {
  return isLast ? `${excerpt(text)}\n(${error?.message ?? "the program ends"})` : excerpt(text);
}

export function toFailure(exchange: Exchange, format = formatReply): CheckFailure {
  const { area, script, expected, actual } = exchange;
  const input = [PLAYER_NAME, ...script].join("\n");
  return { files: area.files, input, expected: format(expected), actual: format(actual) };
}

/** A student's program, which is started again for each game. */
export class SpySubmission {
  #prompt = COURSE_PROMPT;
  /** False for a program that buffers its output, so that its prompts cannot be waited for. */
  #showsPrompts = true;
  /** What the program had printed before the last line of its input was sent. */
  #earlyOutput = "";

  constructor(
    private readonly command: readonly string[],
    private readonly environment: GameEnvironment,
    private readonly card: Scorecard<string>,
  ) {}

  /** Returns the exchange for the player's name, after detecting the submission's prompt. */
  async greet(area: TestArea): Promise<Exchange> {
    const result = await this.#run(area, ["location", "location"]);
    // The prompt is the text between two answers to `location`.
    const prompt = /your location is.*\r?\n([^]*?)your location is/i.exec(result.output)?.[1]
      .trim();
    if (prompt && prompt.length <= 2 * SPY_PROMPT.length && !COURSE_PROMPT.test(prompt)) {
      const escaped = prompt.replace(/\W/g, "\\$&");
      // A prompt starts a line, or follows another prompt if the command printed nothing.
      this.#prompt = new RegExp(`(?<=(?:^|${escaped})[ \\t]*)${escaped}`, "m");
    }
    this.#showsPrompts = this.#prompt.test(this.#earlyOutput);
    const [expected] = await classicReplies(area, []);
    return { area, script: [], expected, actual: this.#splitReplies(result)[0] };
  }

  /** Returns the exchanges for the name and then each command, until either program ends. */
  async play(area: TestArea, script: readonly string[]): Promise<Exchange[]> {
    const expected = await classicReplies(area, script);
    const replies = this.#splitReplies(await this.#run(area, script));
    return replies.slice(0, Math.min(expected.length, script.length + 1))
      .map((actual, i) => ({ area, script: script.slice(0, i), expected: expected[i], actual }));
  }

  /**
   * Describes a wrong exchange, after removing each earlier command that is not needed to cause it.
   * A shorter script must give the same replies, because otherwise it may show another mistake.
   */
  async minimize(
    wrong: Exchange,
    format = formatReply,
    isCorrect = (_: Exchange): boolean => false,
  ): Promise<CheckFailure> {
    const failsAlike = async (script: readonly string[]): Promise<boolean> => {
      if (wrong.actual.error?.fault === "timeout" || !this.card.canRun()) return false;
      const last = (await this.play(wrong.area, script)).at(script.length);
      if (!last || isCorrect(last)) return false;
      return format(last.expected) === format(wrong.expected) &&
        format(last.actual) === format(wrong.actual);
    };
    let { script } = wrong;
    if (script.length > 2 && await failsAlike(script.slice(-1))) script = script.slice(-1);
    for (let i = script.length - 2; i >= 0; i--) {
      if (await failsAlike(script.toSpliced(i, 1))) script = script.toSpliced(i, 1);
    }
    return toFailure({ ...wrong, script }, format);
  }

  async #run({ files }: TestArea, script: readonly string[]): Promise<ProgramResult> {
    const { run, writeTempFile } = this.environment;
    const paths = Object.entries(files).map(([name, text]) => writeTempFile(name, `${text}\n`));
    const input = `${[PLAYER_NAME, ...script, QUIT].join("\n")}\n`;
    const pacer: InputPacer = (output, linesSent) => {
      this.#earlyOutput = output;
      return output.split(this.#prompt).length > linesSent;
    };
    const command = [...this.command, ...paths];
    const result = await run(command, input, this.#showsPrompts ? pacer : undefined);
    if (result.error?.fault === "timeout") this.card.timeoutCount++;
    return result;
  }

  #splitReplies({ output, error }: ProgramResult): ProgramReply[] {
    const replies = output.split(this.#prompt).map((text) => ({
      text: text.trim(),
      isLast: false,
    }));
    return [...replies.slice(0, -1), { text: replies.at(-1)!.text, isLast: true, error }];
  }
}
