// Referees run on worker threads, so that a slow solver never uses up a bot's time limit.
import { InputError } from "../../../base/errors.ts";
import {
  Referee,
  type RefereeOptions,
  type RefereeOutput,
} from "../../../classroom/arena/referee.ts";
import type { RemoteReferee } from "../../../classroom/arena/tournament.ts";
import type { Catalog } from "../../catalog.ts";
import { muteWarnings } from "../../io/streams.ts";
import { type ArenaGameFactory, parseArenaGame } from "./arena_game.ts";

/** Starts a game, given the words after `--`, or passes on a program's answer. */
type RefereeRequest =
  | { readonly gameWords: readonly string[]; readonly options: RefereeOptions }
  | { readonly answer: Parameters<Referee["receive"]>[0] };

type RefereeResponse = RefereeOutput | { readonly inputError: string };

/** Returns a referee for one game on `worker`, which runs one game at a time. */
export function createRemoteReferee(
  worker: Worker,
  gameWords: readonly string[],
  options: RefereeOptions,
): RemoteReferee {
  const send = (request: RefereeRequest): Promise<RefereeOutput> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<RefereeResponse>): void =>
        "inputError" in data ? reject(new InputError(data.inputError)) : resolve(data);
      worker.postMessage(request);
    });
  return { start: () => send({ gameWords, options }), receive: (answer) => send({ answer }) };
}

let createGame: ArenaGameFactory | undefined;
let referee: Referee;

/** Handles one request on the worker thread. */
export async function serveReferee(request: RefereeRequest, catalog: Catalog): Promise<void> {
  const respond = (response: RefereeResponse): void =>
    (self as unknown as Worker).postMessage(response);
  muteWarnings();
  try {
    if ("answer" in request) return respond(referee.receive(request.answer));
    createGame ??= await parseArenaGame(catalog, request.gameWords);
    referee = new Referee(await createGame(request.options.seed), request.options);
    respond(referee.start());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    respond({ inputError: error.message });
  }
}
