import { signal } from '@preact/signals';
import type { SavedRace } from '../../../formats/two.ts';
import { Clock, COUNTDOWN_MS } from '../../../game/clock.ts';
import { advanceGame, type Game, playOf, resumeGame, stepGame } from '../../../game/game.ts';
import type { HeadStart } from '../../../game/head-start.ts';
import type { BoardRecord } from '../../../game/modes/board.ts';
import type { Play } from '../../../game/play.ts';
import { type Both, both, type PlayerIndex, winnerOf } from '../../../game/two.ts';
import { portrait } from '../../board/view.ts';
import { Session, type Source } from '../../play/session.ts';
import { Hold } from '../../storage/hold.ts';
import { changeTwo, dropRace, readTwo, saveRace } from './stored.ts';

/** Two games on one clock, each with its own session. The first session pauses both. */
export class Race {
  readonly sessions: Both<Session>;
  readonly headStarts: Both<HeadStart>;
  readonly winner = signal<PlayerIndex | undefined>(undefined);
  private readonly games: [Game<BoardRecord>, Game<BoardRecord>];
  private readonly clock = new Clock();
  private readonly hold: Hold;
  private readonly unfollow: () => void;

  /** A race that has been played on starts paused. */
  constructor({ records, headStarts }: SavedRace, onTakenOver: () => void) {
    this.hold = new Hold('race', onTakenOver);
    this.hold.claim();
    this.headStarts = headStarts;
    this.games = both((player) => resumeGame(records[player]));
    const at = Math.max(...this.plays.map(({ now }) => now));
    const begun = records.some(({ logs }) => logs[0].actions.length > 0);
    this.games = both((player) => advanceGame(this.games[player], at));
    this.clock.set({ at, startsIn: begun || document.hidden ? null : COUNTDOWN_MS }, performance.now());
    this.sessions = both((player) => new Session(this.sourceFor(player)));
    this.unfollow = this.sessions[0].countdown.subscribe(() => this.sessions[1].show());
  }

  get plays(): Both<Play> {
    return both((player) => playOf(this.games[player]));
  }

  stop(): void {
    this.sessions[0].setPaused(true);
    this.hold.release();
    this.unfollow();
    for (const session of this.sessions) session.stop();
  }

  private sourceFor(player: PlayerIndex): Source {
    const race = this;
    return {
      clock: this.clock,
      // Half a screen has the same shape however it is held, so the boards never turn.
      get upright() {
        return portrait.value;
      },
      get play() {
        return race.plays[player];
      },
      get pausable() {
        return race.winner.peek() === undefined;
      },
      get watched() {
        return race.winner.peek() !== undefined;
      },
      advance: (at) => this.commit(player, advanceGame(this.games[player], at)),
      act: (move, at) => {
        const step = stepGame(this.games[player], move, at);
        if ('refused' in step || !this.hold.held) return null;
        this.commit(player, step.state);
        return step.events;
      },
    };
  }

  private commit(player: PlayerIndex, game: Game<BoardRecord>): void {
    if (!this.hold.held) return;
    this.games[player] = game;
    const winner = winnerOf(this.plays);
    if (winner === undefined) {
      saveRace({ version: 1, headStarts: this.headStarts, records: both((each) => this.games[each].record) });
      return;
    }
    const { wins } = readTwo();
    dropRace();
    changeTwo({ wins: both((each) => wins[each] + Number(each === winner)) });
    this.winner.value = winner;
  }
}
