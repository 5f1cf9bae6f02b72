// Any record as boards that change over time, which is all that a replay, the coach and a ghost need.
import { writeBoard } from './dealing.ts';
import { playOf, replayGame } from './game.ts';
import type { MatchRecord } from './match/actions.ts';
import { replayMatch } from './match/match.ts';
import { type BoardRecord, boardRecord } from './modes/board.ts';
import type { SoloRecord } from './modes/index.ts';
import { isPlayEvent, type Play, type PlayEvent, type SoloAction } from './play.ts';
import { newLog, type RecordFault } from './record.ts';

export type AnyRecord = SoloRecord | MatchRecord;

export interface Frame {
  readonly play: Play;
  /** What led here from the frame before. */
  readonly events: readonly PlayEvent[];
  /** The game's score at this frame, if its mode keeps one. */
  readonly score?: number;
}

/** Every state of one board in turn, from its deal on. The board is a level of a solo game, or one board of a match. */
export type Track = readonly Frame[];

export function tracksOf(record: AnyRecord): Track[] | RecordFault {
  const tracks: Frame[][] = [];
  const add = (plays: readonly Play[], events: readonly PlayEvent[], score?: number): void => {
    for (const [index, play] of plays.entries()) {
      tracks[index] ??= [];
      if (play !== tracks[index].at(-1)?.play) tracks[index].push({ play, events, score });
    }
  };
  const end =
    record.mode === 'match'
      ? replayMatch(record, ({ plays }, events) => add(plays, events.filter(isPlayEvent)))
      : replayGame(record, ({ mode, plays }, events) => add(plays, events, mode.score?.(plays)));
  return 'fault' in end ? end : tracks;
}

/** The index of the last frame that has come by `at`. */
export function frameAt(track: Track, at: number): number {
  return Math.max(0, track.filter(({ play }) => play.now <= at).length - 1);
}

/** A position as a free game of its own. */
export function positionOf({ board, gravity }: Play, upright = false): BoardRecord {
  return boardRecord(
    { gravity: gravity.length > 1 ? gravity : gravity[0] },
    newLog(writeBoard(board), upright),
  );
}

function actionsOf({ play, events }: Frame): SoloAction[] {
  const at = play.now;
  return events.flatMap((event): SoloAction | [] => {
    if (event.type === 'taken') return { type: 'take', at, tiles: event.tiles };
    if (event.type === 'shuffled') return { type: 'shuffle', at, ...writeBoard(play.board) };
    return event.type === 'undone'
      ? { type: 'undo', at }
      : event.type === 'redone'
        ? { type: 'redo', at }
        : [];
  });
}

/** A track as a record of its own, for a challenge. `null` unless the board was cleared, and without items. */
export function challengeOf(track: Track, upright = false): BoardRecord | null {
  const { options, logs } = positionOf(track[0].play, upright);
  const elapsed = track[track.length - 1].play.now;
  const record = boardRecord(options, { ...logs[0], actions: track.flatMap(actionsOf), elapsed });
  const game = replayGame(record);
  return 'fault' in game || playOf(game).status !== 'cleared' ? null : record;
}
