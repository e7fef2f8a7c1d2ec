import { CommandError } from "../../play/presenter.ts";
import type { PlayedMove } from "../../play/rules.ts";
import type { Scene } from "../../play/scene.ts";
import type { CopEvent, CopIllegal, CopState, CopTypes } from "../rules/game.ts";
import { formatPrediction } from "./coach.ts";
import { CopPresenter } from "./cop_presenter.ts";
import { formatFogEvent, withRobberRoute } from "./fog.ts";
import { formatIntroduction } from "./instructions.ts";
import { formatCopEvent, formatEventWithOrigin } from "./messages.ts";
import { formatPlayedValue } from "./review.ts";

/** With its heading and its last line, a hint then fits below most boards. */
const MAX_HINT_MOVES = 4;
const TEAM_ADVICE = 'Put them on one line. Once placed, a cop can "stay", as in: NAME stay';

/** The text for a person who also sees the board, the legal moves and the status in scenes. */
export class InteractiveCopPresenter extends CopPresenter {
  override introduction(): string[] {
    return [...formatIntroduction(this.game, this.scenario), ...this.advice()];
  }

  override describeEvents(events: readonly CopEvent[], view: CopState): string[] {
    return events.map((event) =>
      formatFogEvent(this.game, event, view) ?? formatEventWithOrigin(this.game, event)
    );
  }

  override explainIllegalMove(illegal: CopIllegal): CommandError {
    const error = super.explainIllegalMove(illegal);
    const isWrongTeamSize = illegal.kind === "wrongCount" && illegal.needed > 1;
    return isWrongTeamSize ? new CommandError(error.message, TEAM_ADVICE) : error;
  }

  override describePosition(view: CopState): string[] {
    const end = this.game.endEvent(view);
    return end ? [formatCopEvent(this.game, end)] : [];
  }

  override linesAfterTurn(): string[] {
    return [];
  }

  reviewScenes(moves: readonly PlayedMove<CopTypes>[]): Scene[] {
    return withRobberRoute(this.game, moves).map((move) =>
      this.scenes.afterMove(move, formatPlayedValue(this.game, this.advisor, move))
    );
  }

  protected override get maxHintMoves(): number {
    return MAX_HINT_MOVES;
  }

  protected override formatMoveHelp(): string[] {
    const team = 'For the cops, type a name or "stay" for each, or one name for them all.';
    return [
      'Type a vertex\'s name to go there. To stay, type "stay", "pass" or "wait".',
      ...this.game.cops > 1 ? [team] : [],
    ];
  }

  protected override prediction(): string[] {
    return formatPrediction(this.game, this.scenario, this.advisor, " More turns: --moves N.");
  }
}
