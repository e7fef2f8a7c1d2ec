import type { CensusAnswer, CensusQuestion } from "./question.ts";

/** The number of graphs for each value. An object keeps its integer keys in ascending order. */
export type Histogram = Record<number, number>;

/** The counts of a census, in the form of its JSON output. */
export interface Tally {
  /** The number of graphs read, including the unresolved ones. */
  graphs: number;
  /** The rules are directed if any graph is. A tally from version 1.0.0 does not name them. */
  rules?: string;
  /** A tally has either `copNumbers`, or all of `cops`, `copsWin` and `copsLose`. */
  copNumbers?: Histogram;
  cops?: number;
  copsWin?: number;
  copsLose?: number;
  /** A histogram of capture times for each number of cops. */
  captureTimes?: Record<number, Histogram>;
  throttlingNumbers?: Histogram;
  /** The number of graphs whose tables did not fit in memory. */
  unresolved: number;
}

export function emptyTally({ rules, cops, time, throttle }: Partial<CensusQuestion>): Tally {
  return {
    graphs: 0,
    ...rules && { rules },
    ...cops === undefined ? { copNumbers: {} } : { cops, copsWin: 0, copsLose: 0 },
    ...time && { captureTimes: {} },
    ...throttle && { throttlingNumbers: {} },
    unresolved: 0,
  };
}

export function addAnswer(tally: Tally, answer: CensusAnswer): void {
  if (tally.copNumbers) addCount(tally.copNumbers, answer.cops, 1);
  else if (answer.copsWin) tally.copsWin!++;
  else tally.copsLose!++;
  if (tally.captureTimes && answer.captureTime !== null) {
    addCount(tally.captureTimes[answer.cops] ??= {}, answer.captureTime, 1);
  }
  if (tally.throttlingNumbers) addCount(tally.throttlingNumbers, answer.throttling!, 1);
}

/** Adds the counts of `part`, which must have every kind of count that `total` has. */
export function addTally(total: Tally, part: Tally): void {
  total.graphs += part.graphs;
  total.unresolved += part.unresolved;
  if (total.copNumbers) addHistogram(total.copNumbers, part.copNumbers!);
  else {
    total.copsWin! += part.copsWin!;
    total.copsLose! += part.copsLose!;
  }
  if (total.captureTimes) {
    for (const [cops, times] of Object.entries(part.captureTimes!)) {
      addHistogram(total.captureTimes[Number(cops)] ??= {}, times);
    }
  }
  if (total.throttlingNumbers) addHistogram(total.throttlingNumbers, part.throttlingNumbers!);
}

function addCount(histogram: Histogram, value: number, graphs: number): void {
  histogram[value] = (histogram[value] ?? 0) + graphs;
}

function addHistogram(total: Histogram, part: Histogram): void {
  for (const [value, graphs] of Object.entries(part)) {
    if (graphs > 0) addCount(total, Number(value), graphs);
  }
}
