// The course's commands and help text, which the classic mode and the standard game share.
import {
  type CommandInfo,
  formatCommandUsage,
  type PlayerCommand,
  printAction,
  QUIT,
} from "../../play/presenter.ts";
import { formatRoad, formatSpycam, formatSpyFault } from "../course/messages.ts";
import { roadsFrom } from "../rules/scenario.ts";
import type { SpyRules } from "../rules/spy_rules.ts";
import type { SpyTypes } from "../rules/state.ts";
import { isSpyView, ownNode, spycamNodeNames } from "./context.ts";
import { expectAnyNode, type ExpectedNodes } from "./node_input.ts";
import { formatPathReport } from "./route_report.ts";

export const SPY_PROMPT = "Enter command: ";
export const NAME_PROMPT = "Enter the name of your player: ";

export type SpyCommand = PlayerCommand<SpyTypes>;

/** The ways in which the commands differ between the classic mode and the standard game. */
export interface CourseCommandOptions {
  /** Returns the name of the node that was typed, or throws a `CommandError`. */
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
    description: "prints the money you have remaining to use on moves.",
    run: printAction(({ hunter }) => [`Your budget is ${formatBudget(hunter.budget)}`]),
  }, {
    name: "clock",
    description: "returns the number of moves remaining.",
    run: printAction(({ movesLeft }) => [`${formatAmount(movesLeft, "move")} remaining`]),
  }, {
    name: "drop",
    description: "places a spycam at your current location if there is one available.",
    run: (_, { makeMove }) => makeMove({ kind: "drop" }),
  }, {
    name: "get",
    operand: "NODE",
    description: "retrieves a spycam from NODE if NODE has a spycam",
    run: (typed, { view, makeMove }) => {
      const node = resolveNode(typed, {
        names: () => spycamNodeNames(rules, view),
        formatError: (node) => formatSpyFault({ kind: "no spycam there", node }),
      });
      makeMove({ kind: "get", node });
    },
  }, {
    name: "location",
    description: "prints your location",
    run: printAction((view) => [`Your location is ${map.name(ownNode(view))}`]),
  }, {
    name: "move",
    operand: "NODE",
    description: "moves you to NODE if possible.",
    run: (typed, { view, makeMove }) => {
      const node = resolveNode(typed, {
        names: () => roadsFrom(map, ownNode(view)).map(({ name }) => name),
        formatError: (node) => formatSpyFault({ kind: "no road", node }),
      });
      makeMove({ kind: isSpyView(view) ? "spy" : "move", node });
    },
  }, {
    name: "neighbors",
    description: "prints all neighbors of your location and the cost to get there.",
    run: printAction(({ hunter }) =>
      roadsFrom(map, hunter.at).map(({ toll, name }) => formatRoad(toll, name))
    ),
  }, {
    name: "onspy",
    description:
      "tells you if you are at the same location as the spy and decreases your budget by a " +
      "prespecified amount",
    run: (_, { makeMove }) => makeMove({ kind: "onspy" }),
  }, {
    name: "path",
    operand: "NODE",
    description:
      "prints three possible paths from your location to NODE using DFS, BFS, and Dijkstra's",
    run: printAction((view, typed) => {
      const end = resolveNode(typed, expectAnyNode(map));
      return formatPathReport(map, ownNode(view), map.indexOf(end));
    }),
  }, {
    name: QUIT,
    description: "ends the game",
    run: (_, { makeMove }) => makeMove(rules.resignation),
  }, {
    name: "spycams",
    description: "prints the number of spycams remaining and the locations of placed spycams.",
    run: printAction((view) => [
      `You have ${formatAmount(view.hunter.spycamsLeft, "spycam")} remaining.`,
      "Your spycams are located at nodes: ",
      ...spycamNodeNames(rules, view).map(formatSpycam),
    ]),
  }];
  return commands.map((command) => ({ ...command, aliases: [command.name[0]] }));
}

export function formatCourseHelpLine(command: CommandInfo): string {
  return `'${formatCommandUsage(command)}' ${command.description}`;
}

export function formatCourseHelp(commands: readonly CommandInfo[]): string[] {
  const heading = "All commands can be activated with the first character.";
  return [heading, ...commands.map(formatCourseHelpLine)];
}
