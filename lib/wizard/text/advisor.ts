import { formatCount } from "../../base/format.ts";
import type { Coach } from "../../play/presenter.ts";
import { CommandError, type TurnContext } from "../../play/presenter.ts";
import { reachableRooms } from "../rules/room.ts";
import type { CaveGame, CaveRules, CaveView } from "../rules/cave_rules.ts";
import { COMPASS } from "../rules/direction.ts";
import { type CaveAction, type CavePosition, MAX_POTIONS } from "../rules/position.ts";
import { CaveSolver } from "../solver/solve.ts";

import { HINT_STEPS, type HintStep } from "../../play/presenter.ts";

export const UNDO_ADVICE = 'Type "undo" to go back, or "restart".';

interface EscapePlan {
  readonly actions?: CaveAction[];
  /** If this is false, the actions may be missing or may not be the shortest escape. */
  readonly isProven: boolean;
}

function formatNoEscape({ isProven }: EscapePlan): string {
  return isProven
    ? `You cannot get out from here. ${UNDO_ADVICE}`
    : "I cannot tell whether you can still get out; try a higher --effort.";
}

/** Gives the help that needs knowledge of the whole cave: hints, par and the cave's size. */
export class CaveAdvisor implements Coach<CaveGame> {
  #initialPlan?: EscapePlan;

  constructor(private readonly rules: CaveRules, private readonly effort: number) {}

  /** The first hint says if escape is possible. Later hints add the direction, then the potion. */
  hint(view: CaveView, step: HintStep): string[] {
    const timesAsked = HINT_STEPS.indexOf(step);
    const plan = this.#plan(this.rules.revealPosition(view));
    if (!plan.actions) return [formatNoEscape(plan)];
    const firstWalk = plan.actions.findIndex(({ kind }) => kind === "go");
    const advice = plan.actions.slice(0, firstWalk + 1).reverse().map((action) =>
      action.kind === "go"
        ? `Leave this room to the ${COMPASS[action.direction].word}.`
        : `Drink the ${action.potion} potion first.`
    );
    const more = timesAsked < advice.length ? ["Ask again for more."] : [];
    return [["You can still get out.", ...advice.slice(0, timesAsked), ...more].join(" ")];
  }

  auto({ view, makeMove }: TurnContext<CaveGame>): void {
    const plan = this.#plan(this.rules.revealPosition(view));
    if (!plan.actions) throw new CommandError(formatNoEscape(plan));
    makeMove(plan.actions[0]);
  }

  /** Returns the length of the shortest escape, or undefined if there is none or it is unknown. */
  par(): number | undefined {
    this.#initialPlan ??= this.#plan(this.rules.initialState.position);
    return this.#initialPlan.isProven ? this.#initialPlan.actions?.length : undefined;
  }

  describeRules(): string[] {
    const { start, potions, hasChart } = this.rules;
    const rooms = reachableRooms(start);
    const monsterCount = rooms.filter(({ monster }) => monster).length;
    const exits = formatCount(rooms.length - monsterCount, "way");
    return [
      `You win by reaching the outside. You set out with ${formatCount(potions.length, "potion")}.`,
      `This cave has ${formatCount(monsterCount, "room")} with a monster, and ${exits} out.`,
      "You can leave a room only after drinking a potion that beats its monster.",
      "The effect wears off as you leave, so you need a potion on every visit.",
      "Each potion is one dose, and is used up even if it has no effect.",
      "The descriptions say what beats what. A potion that works may be needed later.",
      hasChart
        ? 'There is a chart: "chart" shows the monsters, so you can plan before you drink.'
        : 'There is no chart: "map" draws the rooms that you have seen.',
      'If you are stuck, "undo" takes back a move, and "restart" refills your potions.',
      this.#describePar(),
    ];
  }

  #describePar(): string {
    const par = this.par();
    if (!this.#initialPlan!.isProven) return "The solver could not work out this cave's par.";
    if (par === undefined) return "This cave has no escape, and so no par.";
    return `Par is ${formatCount(par, "move")}. Each drink, walk and restart counts as one move.`;
  }

  #plan(position: CavePosition): EscapePlan {
    if (position.potions.length > MAX_POTIONS) return { isProven: false };
    const solver = new CaveSolver(position, this.effort);
    const { path, isProven } = solver.findShortestPath();
    return { actions: path && solver.actionsAlong(path), isProven };
  }
}
