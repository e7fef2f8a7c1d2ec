import { type Print, printToConsole } from "../../base/format.ts";
import { type Edition, STANDARD_EDITION } from "../rules/edition.ts";
import { Hunter, type HunterFault } from "../rules/hunter.ts";
import type { GraphNode } from "./graph_node.ts";
import { formatSpycam, formatSpyEvent, formatSpyFault, isSilentFault } from "./messages.ts";

/**
 * The hunter. An action that fails prints the reason, changes nothing and returns false.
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
  /** The number of `pickupSpycam` calls that `getSpycamBack` has not yet followed. */
  #pendingPickups = 0;

  constructor(
    name: string,
    budget: number,
    spycams: number,
    start: GraphNode,
    print: Print = printToConsole,
    rules: Edition = STANDARD_EDITION,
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
    this.#hunter = this.#hunter.pay(amount);
  }

  getLocation(): GraphNode {
    return this.#hunter.at;
  }

  getLocationName(): string {
    return this.#hunter.at.getNodeName();
  }

  /** Moves to a neighbor and pays the toll. */
  move(node: string | GraphNode): boolean {
    const here = this.#hunter.at;
    if (!here.isNeighbor(node)) return this.#reject({ kind: "no road", node: String(node) });
    const toll = here.getCostTo(node);
    const fault = this.#hunter.whyNotTravel(toll, this.#edition);
    if (fault) return this.#reject(fault);
    this.#hunter = this.#hunter.travel(here.getNeighbor(node), toll, this.#edition);
    return true;
  }

  /** Returns the number of spycams that are left to drop. */
  getSpycams(): number {
    return this.#hunter.spycamsLeft;
  }

  /** Returns the nodes that have a spycam, in the order they were dropped. */
  getSpycamLocations(): GraphNode[] {
    return [...this.#hunter.spycams];
  }

  printSpyCamLocations(): void {
    for (const node of this.#hunter.spycams) this.#print(formatSpycam(node.getNodeName()));
  }

  dropSpycam(): boolean {
    const fault = this.#hunter.whyNotDrop();
    if (fault) return this.#reject(fault);
    this.#hunter = this.#hunter.drop();
    this.#hunter.at.setSpycam(true);
    this.#print(formatSpyEvent({ kind: "dropped", node: this.getLocationName() }, this.#name)[0]);
    return true;
  }

  /** Takes back the spycam at a node. The player does not have to be at that node. */
  pickupSpycam(node: string | GraphNode): boolean {
    const name = String(node);
    const placed = this.#hunter.spycams.find((spycam) => spycam.getNodeName() === name);
    if (!placed) return this.#reject({ kind: "no spycam there", node: name });
    this.#hunter = this.#hunter.retrieve(placed);
    this.#pendingPickups++;
    placed.setSpycam(false);
    return true;
  }

  /** Adds one to the spycams left, unless `pickupSpycam` has already counted that spycam. */
  getSpycamBack(pickedUp: boolean): void {
    if (!pickedUp) return;
    const { at, budget, spycamsLeft, spycams } = this.#hunter;
    if (this.#pendingPickups > 0) this.#pendingPickups--;
    else this.#hunter = new Hunter(at, budget, spycamsLeft + 1, spycams);
  }

  #reject(fault: HunterFault): false {
    if (!isSilentFault(fault, this.#edition)) this.#print(formatSpyFault(fault));
    return false;
  }
}
