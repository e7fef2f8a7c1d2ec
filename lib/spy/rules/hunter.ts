import type { Edition } from "./edition.ts";

/** The reason why the hunter cannot do something. */
export type HunterFault =
  | { readonly kind: "too expensive"; readonly cost: number; readonly budget: number }
  | { readonly kind: "no road" | "no spycam there"; readonly node: string }
  | { readonly kind: "no spycam left" | "spycam already here" };

export function roadPrice(toll: number, { freeToll }: Edition): number {
  return toll === freeToll ? 0 : toll;
}

/** A free road can be taken even with an overdrawn budget, which the solvers store as -1. */
export function minTravelBudget(toll: number, { freeToll }: Edition): number {
  return toll === freeToll ? -1 : toll;
}

/** The hunter's position, money and spycams. It is immutable: each action returns a new hunter. */
export class Hunter<Node = number> {
  /** `spycams` lists the nodes that have a spycam, in the order they were dropped. */
  constructor(
    readonly at: Node,
    readonly budget: number,
    readonly spycamsLeft: number,
    readonly spycams: readonly Node[] = [],
  ) {}

  whyNotPay(cost: number): HunterFault | undefined {
    return cost > this.budget ? { kind: "too expensive", cost, budget: this.budget } : undefined;
  }

  pay(cost: number): Hunter<Node> {
    return new Hunter(this.at, this.budget - cost, this.spycamsLeft, this.spycams);
  }

  whyNotTravel(toll: number, edition: Edition): HunterFault | undefined {
    return minTravelBudget(toll, edition) < 0 ? undefined : this.whyNotPay(toll);
  }

  travel(to: Node, toll: number, edition: Edition): Hunter<Node> {
    return new Hunter(to, this.budget - roadPrice(toll, edition), this.spycamsLeft, this.spycams);
  }

  whyNotDrop(): HunterFault | undefined {
    if (this.spycamsLeft <= 0) return { kind: "no spycam left" };
    return this.spycams.includes(this.at) ? { kind: "spycam already here" } : undefined;
  }

  drop(): Hunter<Node> {
    return new Hunter(this.at, this.budget, this.spycamsLeft - 1, [...this.spycams, this.at]);
  }

  retrieve(node: Node): Hunter<Node> {
    const others = this.spycams.filter((spycam) => spycam !== node);
    return new Hunter(this.at, this.budget, this.spycamsLeft + 1, others);
  }
}
