import type { Follower } from '../../game/match/follower.ts';
import { seatsOf } from '../../game/match/match.ts';
import { replaced } from '../../game/step.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { type MatchFeed, MatchView } from '../match/match-view.ts';
import type { RoomClient } from './room-client.ts';

function feedOf(client: RoomClient): MatchFeed {
  // The client makes a new follower each time it reconnects, so this is looked up at every use.
  const follower = (): Follower => client.follower as Follower;
  return {
    seat: follower().seat,
    clock: client.clock,
    countsMisses: client.view !== null && !policyOf(client.view).hostPlays,
    record: () => follower().record,
    confirmed: () => follower().confirmed,
    seats() {
      const { confirmed, mine, seat } = follower();
      return mine && seat !== null ? replaced(seatsOf(confirmed), seat, mine) : seatsOf(confirmed);
    },
    play: (move) => client.play(move, performance.now()),
    lostAt: () => client.lostAt,
  };
}

/** The view of a match that a room runs. */
export class OnlineMatch extends MatchView {
  readonly client: RoomClient;
  readonly round: number;

  constructor(client: RoomClient) {
    super(feedOf(client));
    this.client = client;
    this.round = client.round;
  }

  /** Call this after any message from the room, which may have changed the clock, a name or a selection. */
  refresh(): void {
    this.refreshPlayers();
    this.selections.value = this.client.selections;
    this.session.show();
  }

  override tick(): void {
    this.client.selected = this.session.selected.value ?? 0;
    super.tick();
  }
}
