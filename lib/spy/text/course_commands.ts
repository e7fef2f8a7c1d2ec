// The course's commands and help text, which the classic mode and the standard game share.
import { type Command, type CommandName, QUIT, telling, usageOf } from "../../play/presenter.ts";
import { faultLine, formatRoad, formatSpycam } from "../course/messages.ts";
import { roadsFrom } from "../rules/scenario.ts";
import type { SpyRules } from "../rules/spy_rules.ts";
import type { SpyTypes } from "../rules/state.ts";
import { isSpyView, ownNode, spycamNodeNames } from "./context.ts";
import { expectAnyNode, type ExpectedNodes } from "./node_input.ts";
import { pathLines } from "./route_report.ts";

export const PROMPT = "Enter command: ";
export const NAME_PROMPT = "Enter the name of your player: ";

export type SpyCommand = Command<SpyTypes>;

/** The ways in which the commands differ between the classic mode and the standard game. */
export interface CourseCommandOptions {
  /** Returns the name of the node that was typed, or throws a `Refusal`. */
  resolveNode(typed: string, expected: ExpectedNodes): string;
  formatBudget(amount: number): string;
  formatAmount(count: number, noun: string): string;
}

/** Formats an amount as the course does, with the plural even for 1. */
export function formatAlwaysPlural(count: number, noun: string): string {
  return `${count} ${noun}s`;
}

/** Returns all the commands except `help`, in the order that the help lists them. */
export function courseCommands(rules: SpyRules, options: CourseCommandOptions): SpyCommand[] {
  const { map } = rules;
  const { resolveNode, formatBudget, formatAmount } = options;
  const commands: SpyCommand[] = [{
    name: "budget",
    about: "prints the money you have remaining to use on moves.",
    run: telling(({ hunter }) => [`Your budget is ${formatBudget(hunter.budget)}`]),
  }, {
    name: "clock",
    about: "returns the number of moves remaining.",
    run: telling(({ movesLeft }) => [`${formatAmount(movesLeft, "move")} remaining`]),
  }, {
    name: "drop",
    about: "places a spycam at your current location if there is one available.",
    run: (_, { make }) => make({ kind: "drop" }),
  }, {
    name: "get",
    operand: "NODE",
    about: "retrieves a spycam from NODE if NODE has a spycam",
    run: (typed, { view, make }) => {
      const node = resolveNode(typed, {
        names: () => spycamNodeNames(rules, view),
        formatError: (node) => faultLine({ kind: "no spycam there", node }),
      });
      make({ kind: "get", node });
    },
  }, {
    name: "location",
    about: "prints your location",
    run: telling((view) => [`Your location is ${map.name(ownNode(view))}`]),
  }, {
    name: "move",
    operand: "NODE",
    about: "moves you to NODE if possible.",
    run: (typed, { view, make }) => {
      const node = resolveNode(typed, {
        names: () => roadsFrom(map, ownNode(view)).map(({ name }) => name),
        formatError: (node) => faultLine({ kind: "no road", node }),
      });
      make({ kind: isSpyView(view) ? "spy" : "move", node });
    },
  }, {
    name: "neighbors",
    about: "prints all neighbors of your location and the cost to get there.",
    run: telling(({ hunter }) =>
      roadsFrom(map, hunter.at).map(({ toll, name }) => formatRoad(toll, name))
    ),
  }, {
    name: "onspy",
    about: "tells you if you are at the same location as the spy and decreases your budget by a " +
      "prespecified amount",
    run: (_, { make }) => make({ kind: "onspy" }),
  }, {
    name: "path",
    operand: "NODE",
    about: "prints three possible paths from your location to NODE using DFS, BFS, and Dijkstra's",
    run: telling((view, typed) => {
      const end = resolveNode(typed, expectAnyNode(map));
      return pathLines(map, ownNode(view), map.indexOf(end));
    }),
  }, {
    name: QUIT,
    about: "ends the game",
    run: (_, { make }) => make(rules.resignation),
  }, {
    name: "spycams",
    about: "prints the number of spycams remaining and the locations of placed spycams.",
    run: telling((view) => [
      `You have ${formatAmount(view.hunter.spycamsLeft, "spycam")} remaining.`,
      "Your spycams are located at nodes: ",
      ...spycamNodeNames(rules, view).map(formatSpycam),
    ]),
  }];
  return commands.map((command) => ({ ...command, aliases: [command.name[0]] }));
}

export function formatCourseHelpLine(command: CommandName): string {
  return `'${usageOf(command)}' ${command.about}`;
}

export function formatCourseHelp(commands: readonly CommandName[]): string[] {
  const heading = "All commands can be activated with the first character.";
  return [heading, ...commands.map(formatCourseHelpLine)];
}
