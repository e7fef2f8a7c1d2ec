// Extracts facts from a program's reply, so that replies with different wording can be compared.
import { formatSpyFault } from "../../../spy/course/messages.ts";
import { type Exchange, PLAYER_NAME, type ProgramReply } from "./submission.ts";
import type { TestArea } from "./test_area.ts";

/** Returns some of the facts in the reply to a command, as a value that JSON can hold. */
export type FactExtractor = (reply: ProgramReply, area: TestArea, command: string) => unknown;

/** Matches a line that says where the spy is, during the game or at its end. */
const SPY_LINE = /^.*spy(?:'s location is| is at).*$/gim;
const PLAYER_WINS = new RegExp(`${PLAYER_NAME}\\W+w[io]n`, "i");
/** The course shows this message in a sample run, but does not require it. */
const UNSPECIFIED_MESSAGE = formatSpyFault({ kind: "spycam already here" });

function firstNumber(text: string): string | undefined {
  return /-?\d+/.exec(text)?.[0];
}

/** Extracts the answer to a command, or how the game ended. It ignores where the spy is. */
export function answerOrEnding(reply: ProgramReply, area: TestArea, command: string): unknown {
  const text = reply.text.replace(SPY_LINE, "");
  const nodes = area.findNodes(text);
  if (reply.isLast) {
    return {
      wasKilled: reply.error !== undefined && reply.error.fault !== "crash",
      playerWins: PLAYER_WINS.test(text),
      spyWins: /spy w[io]n/i.test(text),
      isSurrounded: /surround/i.test(text),
      playerNode: nodes.at(-1),
    };
  }
  const isCommand = (name: string): boolean => name.startsWith(command.toLowerCase());
  if (isCommand("budget") || isCommand("clock")) return firstNumber(text);
  if (isCommand("help")) return /move/i.test(text);
  if (isCommand("location")) return nodes;
  if (isCommand("spycams")) return [firstNumber(text), nodes.sort()];
  if (!isCommand("neighbors")) return undefined;
  return text.split("\n")
    .flatMap((line) => area.findNodes(line).map((node) => `${node} ${/\d+/.exec(line)}`)).sort();
}

/** Treats a budget from which a toll of 1 was charged as the same as an unchanged budget. */
export function answerWithFreeToll(reply: ProgramReply, area: TestArea, command: string): unknown {
  const answer = answerOrEnding(reply, area, command);
  const { budget } = area.config;
  return command === "budget" && answer === String(budget - 1) ? String(budget) : answer;
}

function findSpyNodes({ text }: ProgramReply, area: TestArea): string[] {
  return area.findNodes(text.match(SPY_LINE)?.join("\n") ?? "");
}

export function answerAndSpy(reply: ProgramReply, area: TestArea, command: string): unknown {
  return [answerOrEnding(reply, area, command), findSpyNodes(reply, area)];
}

export function nodeOrder({ text, isLast }: ProgramReply, area: TestArea): unknown {
  return [isLast, area.findNodes(text.replace(SPY_LINE, ""))];
}

export function spycamCount({ text, isLast }: ProgramReply, _: TestArea, command: string): unknown {
  return [isLast, command === "spycams" && firstNumber(text)];
}

export function isSpySeenAt(node: string): FactExtractor {
  return (reply, area) => findSpyNodes(reply, area).includes(node);
}

export function hasSameFacts(exchange: Exchange, extract: FactExtractor): boolean {
  const { area, script, expected, actual } = exchange;
  const command = script.at(-1) ?? PLAYER_NAME;
  const factsOf = (reply: ProgramReply): string => JSON.stringify(extract(reply, area, command));
  return factsOf(expected) === factsOf(actual);
}

/** Returns whether a reply has the course's messages, ignoring case, spaces and punctuation. */
export function hasCourseWording({ script, expected, actual }: Exchange): boolean {
  // The course's help has a misprint, which a student may correct.
  if (script.at(-1) === "help") return true;
  const simplify = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");
  const printed = simplify(actual.text);
  return expected.text.replace(SPY_LINE, "").split("\n")
    .every((line) => line === UNSPECIFIED_MESSAGE || printed.includes(simplify(line)));
}
