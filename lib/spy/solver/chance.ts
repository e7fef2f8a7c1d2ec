/** Proven bounds on a probability. It is known exactly if they are equal. */
export interface ChanceRange {
  readonly low: number;
  readonly high: number;
}

/** Probabilities that differ by less than this are treated as equal. */
export const ROUNDING_ERROR = 1e-11;

export function isExact({ low, high }: ChanceRange): boolean {
  return low === high;
}

export function exactly(chance: number): ChanceRange {
  return { low: chance, high: chance };
}

/** Returns the chance of winning, given bounds on the loss. Only a loss of 0 gives exactly 1. */
export function chanceFromLoss(minLoss: number, maxLoss = minLoss): ChanceRange {
  const convert = (loss: number): number => {
    if (loss > 1 - ROUNDING_ERROR) return 0;
    return loss === 0 ? 1 : 1 - Math.max(loss, Number.EPSILON);
  };
  return { low: convert(maxLoss), high: convert(Math.min(minLoss, maxLoss)) };
}
