// Any record as boards that change over time, which is all that a replay, the coach and a ghost need.
import { boardFromRows, boardToRows } from '../engine/board.ts';
import { GRAVITIES, type Gravity } from '../engine/types.ts';
import type { CampaignAction } from './campaign.ts';
import { isPlayEvent, type Play, type PlayAction, type PlayEvent, startPlay, stepPlay } from './play.ts';
import {
  type BoardLog,
  type BoardRecord,
  boardRecord,
  type CampaignRecord,
  type RecordFault,
} from './record.ts';
import { replayBoard } from './replay-board.ts';
import { replayRun } from './replay-run.ts';
import type { MatchRecord } from './versus/actions.ts';
import { replayMatch, startMatch, stepMatch } from './versus/match.ts';

export type AnyRecord = CampaignRecord | BoardRecord | MatchRecord;

export interface Frame {
  readonly at: number;
  readonly play: Play;
  /** What led here from the frame before. */
  readonly events: readonly PlayEvent[];
  /** The action that did, if it was one of a plain board's. */
  readonly action?: PlayAction;
}

/** One board from its deal on: a level, or a seat of a match. */
export type Track = readonly Frame[];

export function faultOf(record: AnyRecord): RecordFault | null {
  const end =
    record.mode === 'campaign'
      ? replayRun(record)
      : record.mode === 'match'
        ? replayMatch(record)
        : replayBoard(record);
  return 'fault' in end ? end : null;
}

function trackOf({ board, actions }: BoardLog<CampaignAction>, gravity: Gravity): Track {
  const frames: Frame[] = [{ at: 0, play: startPlay(boardFromRows(board), gravity), events: [] }];
  for (const action of actions) {
    if (action.type === 'give-up') break;
    const step = stepPlay(frames[frames.length - 1].play, action);
    if ('state' in step) frames.push({ at: action.at, play: step.state, events: step.events, action });
  }
  return frames;
}

function seatTracks(record: MatchRecord): Track[] {
  let match = startMatch(record);
  const tracks = match.racers.map(({ play }): Frame[] => [{ at: 0, play, events: [] }]);
  for (const logged of record.logs[0].actions) {
    const step = stepMatch(match, logged);
    if ('refused' in step) break;
    const { at, seat } = logged;
    const { play } = step.state.racers[seat];
    const events = step.events.map(({ event }) => event).filter(isPlayEvent);
    let action: PlayAction | undefined;
    if (logged.type === 'take' || logged.type === 'hint')
      action = { type: logged.type, at, tiles: logged.tiles };
    if (logged.type === 'shuffle' || logged.type === 'rescue')
      action = { type: 'shuffle', at, board: logged.board };
    if (play !== match.racers[seat].play) tracks[seat].push({ at, play, events, action });
    match = step.state;
  }
  return tracks;
}

/** For a record without a fault. */
export function tracksOf(record: AnyRecord): Track[] {
  if (record.mode === 'match') return seatTracks(record);
  return record.logs.map((log, level) =>
    trackOf(log, record.mode === 'board' ? record.options.gravity : GRAVITIES[level]),
  );
}

/** The index of the last frame that has come by `at`. */
export function frameAt(track: Track, at: number): number {
  return Math.max(
    0,
    track.findLastIndex((frame) => frame.at <= at),
  );
}

/** A track as a record of its own, for a challenge. `null` unless the board was cleared, and without items. */
export function challengeOf(track: Track): BoardRecord | null {
  const { board, gravity } = track[0].play;
  const actions = track.flatMap(({ action }) => action ?? []);
  const record = boardRecord(gravity, {
    board: boardToRows(board),
    actions,
    elapsed: track[track.length - 1].at,
  });
  const end = replayBoard(record);
  return 'status' in end && end.status === 'cleared' ? record : null;
}
