import { quote } from "../../base/format.ts";
import { foldCase } from "../../base/normalize.ts";
import { didYouMeanSentence } from "../../base/suggest.ts";
import {
  CommandError,
  type PlayerCommand,
  type Presenter,
  printAction,
  type TurnContext,
} from "../../play/presenter.ts";
import type { GameScene, JsonPosition } from "../../play/scene.ts";
import * as messages from "../course/messages.ts";
import { findNamed } from "../rules/room.ts";
import { type CaveGame, type CaveView, formatCaveMove, RESTART } from "../rules/cave_rules.ts";
import { COMPASS, DIRECTIONS, parseDirection } from "../rules/direction.ts";
import type { IllegalAction } from "../rules/position.ts";
import { type CaveAdvisor, UNDO_ADVICE } from "./advisor.ts";
import type { ChartStyle } from "./charts.ts";
import { CaveQueries, examinableNames, formatCurrentRoom, type PotionList } from "./queries.ts";

type Command = PlayerCommand<CaveGame>;

const DIRECTION_WORDS = DIRECTIONS.map((direction) => COMPASS[direction].word);
const GO_TO = /^go\s+(to\s+)?(the\s+)?/i;
/** Captures the name in phrases such as "the ember potion" and "drink a potion of ember". */
const POTION_PHRASE =
  /^(?:(?:drink|use)\s+)?(?:(?:the|an?|my)\s+)?(?:potion\s+of\s+)?(.*?)(?:\s+potion)?$/is;

const INTRODUCTION = [
  "You have locked your wand in the car and, looking for a coat hanger, fallen into a cave.",
  'A monster bars every room, and each potion is one dose. Type "help" for the commands.',
];

/** Makes a command that only prints. If a potion has the same name, the bare word drinks it. */
export function query(
  names: string[],
  operand: string | undefined,
  description: string,
  answer: (view: CaveView, operand: string) => string[],
): Command {
  const [name, ...otherNames] = names;
  const aliases = otherNames.length > 0 ? otherNames : undefined;
  const info = { name, aliases, operand, description };
  return { ...info, run: printAction(answer), isHiddenByNames: true, worksAfterGameOver: true };
}

/** The text for pipes, bots and replays. */
export class CavePresenter implements Presenter<CaveGame> {
  readonly commands: Command[];
  readonly coach: CaveAdvisor;
  readonly #initialPotions: readonly string[];

  constructor(supplies: PotionList, advisor: CaveAdvisor, style: ChartStyle) {
    this.coach = advisor;
    this.#initialPotions = supplies.potions;
    const { examine, potions, map, chart } = new CaveQueries(supplies, style);
    const verb = (name: string, operand: string, description: string): Command => {
      const run: Command["run"] = (text, turn) => this.#move(`${name} ${text}`, turn);
      return { name, operand, description, run };
    };
    const look = (view: CaveView, text: string): string[] =>
      examine(view, text.replace(/^at\s+/i, ""));
    this.commands = [
      verb("drink", "POTION", "drinks it; you can also type just its name"),
      { ...verb("use", "POTION", 'is the same as "drink"'), isHiddenByNames: true },
      verb("go", "WAY", `takes n, s, e, w or a room's name; "go" is optional`),
      query(["look", "l"], "[THING]", "describes the room again, or THING", look),
      query(["examine", "x"], "[THING]", "describes a potion, or a known monster or room", examine),
      query(["potions", "i", "inventory"], undefined, "describes the potions you carry", potions),
      query(["map", "m"], "[ROOM]", "draws the rooms you have seen, or those around ROOM", map),
      query(["chart"], "[ROOM]", "shows the rooms and monsters, if the cave has a chart", chart),
      query(["rules"], undefined, "gives the rules and par", () => advisor.describeRules()),
      {
        name: RESTART.kind,
        description: "starts again with every potion, and keeps your map",
        run: (_, { makeMove }) => makeMove(RESTART),
      },
    ];
  }

  /** Handles a line that begins with no command, or with a potion that has a command's name. */
  handleOtherInput(
    line: string,
    turn: TurnContext<CaveGame>,
    commandNames: readonly string[],
  ): void {
    const [, word, operand] = /^(\S+)\s*(.*)$/s.exec(foldCase(line))!;
    const command = this.commands.find(({ name, aliases = [] }) =>
      [name, ...aliases].includes(word)
    );
    if (operand && command?.operand && !this.#isAction(line)) command.run(operand, turn);
    else this.#move(line, turn, [...DIRECTION_WORDS, ...commandNames]);
  }

  /** Only the first word is compared, because a program may give a potion a longer name. */
  isName(word: string): boolean {
    return this.#initialPotions.some((name) => foldCase(name).split(" ")[0] === foldCase(word));
  }

  isOneCommand(line: string, view: CaveView): boolean {
    return this.#isAction(line) || view.directionTo(line.replace(GO_TO, "")) !== undefined;
  }

  completionNames(view: CaveView, command?: string): readonly string[] {
    if (command === undefined) return [...view.potions, ...DIRECTION_WORDS];
    if (command === "drink" || command === "use") return view.potions;
    if (command === "look" || command === "examine") return examinableNames(view);
    const roomNames = view.knownRooms().map(({ name }) => name);
    if (command === "go") return [...DIRECTION_WORDS, ...roomNames];
    return command === "map" || command === "chart" ? roomNames : [];
  }

  prompt(): string {
    return "> ";
  }

  explainIllegalMove(illegal: IllegalAction): CommandError {
    return new CommandError(messages.formatIllegalAction(illegal));
  }

  describeEvents([event]: readonly CaveGame["event"][], view: CaveView): string[] {
    if (event.kind === "quit") return ["You sit down to wait for a passing locksmith. Goodbye."];
    if (event.kind === "restart") return this.describePosition(view);
    const line = messages.formatActionEvent(event);
    return event.kind === "went" ? [line, ...this.describePosition(view)] : [line];
  }

  introduction(view: CaveView): string[] {
    return [...INTRODUCTION, ...this.describePosition(view)];
  }

  describePosition(view: CaveView): string[] {
    return formatCurrentRoom(view);
  }

  linesAfterTurn({ outcome, isStuck }: CaveView): string[] {
    if (outcome) return outcome.winner ? ["You have escaped. You win!"] : [];
    return isStuck ? [`No potion you have left can help here. ${UNDO_ADVICE}`] : [];
  }

  scene(view: CaveView): GameScene {
    return { position: () => this.#positionToJson(view) };
  }

  /** A program is offered `restart` only when there is no other move. */
  #positionToJson({ room, potions, moves }: CaveView): JsonPosition {
    const exits = [...room.passages.keys()];
    const actions = moves.filter((move) => move !== RESTART);
    return {
      state: { room: room.name, monster: room.monster?.name ?? null, exits, potions },
      moves: (actions.length > 0 ? actions : moves).map(formatCaveMove),
    };
  }

  #isAction(line: string): boolean {
    return messages.parseAction(line, this.#initialPotions) !== undefined;
  }

  /** Finds the potion in a phrase that the exercise's parser does not accept. */
  #findPotion(line: string): string | undefined {
    const potions = this.#initialPotions.map((name) => ({ name }));
    return findNamed(potions, POTION_PHRASE.exec(line)![1])?.name;
  }

  /** Drinks or walks. If the line is not understood, suggests a potion or one of `suggestions`. */
  #move(
    line: string,
    { view, makeMove }: TurnContext<CaveGame>,
    suggestions: readonly string[] = [],
  ): void {
    const action = messages.parseAction(line, [...view.potions, ...this.#initialPotions]);
    if (action) return makeMove(action);
    const destination = line.replace(GO_TO, "");
    const names = [line, line.replace(/^go\s+/i, ""), destination];
    const direction = names.map(view.directionTo).find(Boolean) ??
      parseDirection(foldCase(destination));
    if (direction) return makeMove({ kind: "go", direction });
    const potion = this.#findPotion(line);
    if (potion !== undefined) return makeMove({ kind: "drink", potion });
    const matchedDirection = [...names, line.replace(/^the\s+/i, "")].map(view.directionToMatch)
      .find(Boolean);
    if (matchedDirection) return makeMove({ kind: "go", direction: matchedDirection });
    const rooms = [view.room, ...view.knownRooms()];
    if (names.some((name) => findNamed(rooms, name) === view.room)) {
      throw new CommandError("You are there already.");
    }
    if (GO_TO.test(line) || findNamed(rooms, line)) {
      const exits = messages.formatExits([...view.room.passages.keys()]);
      throw new CommandError(`No passage leads from here to ${quote(destination)}.`, exits);
    }
    const lastWord = foldCase(line).split(/\s+/).at(-1)!;
    const advice = didYouMeanSentence(lastWord, [...view.potions, ...suggestions]) ??
      'Type a potion, a direction, or "help".';
    throw new CommandError(messages.formatNotUnderstood(foldCase(line)), advice);
  }
}
