// Checks a solution of the spy exercise by comparing its replies with those of the classic mode.
import { SPY_PROMPT } from "../../../spy/text/course_commands.ts";
import type { CheckDefinition } from "../../exercise.ts";
import { type CheckResult, Scorecard } from "../scorecard.ts";
import { defineChecks } from "../definitions.ts";
import { answerOrEnding, hasCourseWording, hasSameFacts } from "./facts.ts";
import {
  OPTIONAL_SPY_CHECKS,
  REQUIRED_SPY_CHECKS,
  SCRIPTED_GAMES,
  type SpyCheck,
} from "./games.ts";
import { checkRoutes } from "./routes.ts";
import {
  type Exchange,
  formatReply,
  type GameEnvironment,
  SpySubmission,
  toFailure,
} from "./submission.ts";
import { RING, START_NODE } from "./test_area.ts";

export const COMMAND_CHECKS: CheckDefinition[] = defineChecks(
  REQUIRED_SPY_CHECKS,
  OPTIONAL_SPY_CHECKS,
);

/** `command` starts the submission. The paths of a config and an area are appended to it. */
export async function checkSpy(
  command: readonly string[],
  environment: GameEnvironment,
): Promise<CheckResult[]> {
  const card = new Scorecard(REQUIRED_SPY_CHECKS, OPTIONAL_SPY_CHECKS);
  const submission = new SpySubmission(command, environment, card);

  async function judge(
    check: SpyCheck,
    exchanges: Exchange[],
    isCorrect: (exchange: Exchange) => boolean,
  ): Promise<void> {
    const wrong = exchanges.find((exchange) => !isCorrect(exchange));
    card.record(check, wrong && await submission.minimize(wrong, formatReply, isCorrect));
  }

  // Every script depends on the starting node that the course's random numbers give.
  const greeting = await submission.greet(RING);
  if (greeting.actual.isLast || !RING.findNodes(greeting.actual.text).includes(START_NODE)) {
    const failure = toFailure(greeting);
    card.record("start", { ...failure, expected: `${failure.expected}\n${SPY_PROMPT.trim()}` });
    return card.results;
  }
  card.record("start");

  for (const { check, area, script, needs, compare } of SCRIPTED_GAMES) {
    if (!card.canRun(needs)) continue;
    const exchanges = await submission.play(area, script);
    await judge(check, exchanges, (exchange) => hasSameFacts(exchange, compare ?? answerOrEnding));
    // Wrong behaviour also changes the wording, so it is judged only if all the facts are right.
    if (!compare && card.isPassing(check)) await judge("wording", exchanges, hasCourseWording);
  }
  await checkRoutes(submission, card);
  return card.results;
}
