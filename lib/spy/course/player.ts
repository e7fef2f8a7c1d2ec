import { type Print, printToConsole } from "../../base/format.ts";
import { type Edition, STANDARD } from "../rules/edition.ts";
import { Hunter, type HunterFault } from "../rules/hunter.ts";
import type { GraphNode } from "./graph_node.ts";
import { eventLines, faultLine, isSilent, spycamLine } from "./messages.ts";

/**
 * The one who hunts. An action that fails prints why, changes nothing and returns false.
 *
 * ```ts
 * import { GraphNode, Player } from "../../mod.ts";
 * const player = new Player("Ann", 15, 3, new GraphNode("mill"));
 * player.dropSpycam(); // Dropped a Spy cam at mill
 * ```
 */
export class Player {
  readonly #name: string;
  readonly #print: Print;
  readonly #edition: Edition;
  #hunter: Hunter<GraphNode>;
  /** Spycams that `pickupSpycam` has counted, and `getSpycamBack` has not been told of. */
  #alreadyBack = 0;

  constructor(
    name: string,
    budget: number,
    spycams: number,
    start: GraphNode,
    print: Print = printToConsole,
    rules: Edition = STANDARD,
  ) {
    this.#name = name;
    this.#hunter = new Hunter(start, budget, spycams);
    this.#print = print;
    this.#edition = rules;
  }

  getName(): string {
    return this.#name;
  }

  getBudget(): number {
    return this.#hunter.budget;
  }

  decreaseBudget(amount: number): void {
    this.#hunter = this.#hunter.paying(amount);
  }

  getLocation(): GraphNode {
    return this.#hunter.at;
  }

  getLocationName(): string {
    return this.#hunter.at.getNodeName();
  }

  /** Goes to a neighbor and pays the toll. */
  move(node: string | GraphNode): boolean {
    const here = this.#hunter.at;
    if (!here.isNeighbor(node)) return this.#refuse({ kind: "no road", node: String(node) });
    const toll = here.getCostTo(node);
    const fault = this.#hunter.whyNotTravel(toll, this.#edition);
    if (fault) return this.#refuse(fault);
    this.#hunter = this.#hunter.travelling(here.getNeighbor(node), toll, this.#edition);
    return true;
  }

  /** How many are left to drop. */
  getSpycams(): number {
    return this.#hunter.spycamsLeft;
  }

  /** In the order they were dropped. */
  getSpycamLocations(): GraphNode[] {
    return [...this.#hunter.spycams];
  }

  printSpyCamLocations(): void {
    for (const node of this.#hunter.spycams) this.#print(spycamLine(node.getNodeName()));
  }

  dropSpycam(): boolean {
    const fault = this.#hunter.whyNotDrop();
    if (fault) return this.#refuse(fault);
    this.#hunter = this.#hunter.dropping();
    this.#hunter.at.setSpycam(true);
    this.#print(eventLines({ kind: "dropped", node: this.getLocationName() }, this.#name)[0]);
    return true;
  }

  /** Takes a spycam back, from anywhere. */
  pickupSpycam(node: string | GraphNode): boolean {
    const name = String(node);
    const placed = this.#hunter.spycams.find((spycam) => spycam.getNodeName() === name);
    if (!placed) return this.#refuse({ kind: "no spycam there", node: name });
    this.#hunter = this.#hunter.fetching(placed);
    this.#alreadyBack++;
    placed.setSpycam(false);
    return true;
  }

  /** Adds a spycam to those left, but `getSpycamBack(pickupSpycam(node))` counts it only once. */
  getSpycamBack(pickedUp: boolean): void {
    if (!pickedUp) return;
    const { at, budget, spycamsLeft, spycams } = this.#hunter;
    if (this.#alreadyBack > 0) this.#alreadyBack--;
    else this.#hunter = new Hunter(at, budget, spycamsLeft + 1, spycams);
  }

  #refuse(fault: HunterFault): false {
    if (!isSilent(fault, this.#edition)) this.#print(faultLine(fault));
    return false;
  }
}
