import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { type FileProblem, MAX_FILE_BYTES } from '../formats/files.ts';
import { readReplay } from '../formats/replay-file.ts';
import { cleanLine } from '../formats/text.ts';
import { type Game, phaseOf, replayGame, summaryOf } from '../game/game.ts';
import { replayMatch, seatAt } from '../game/match/match.ts';
import { countStars } from '../game/modes/summary.ts';
import { splitsOf } from '../game/pace.ts';
import type { RecordFault } from '../game/record.ts';
import type { AnyRecord } from '../game/tracks.ts';
import { UsageError } from './flags.ts';

const PROBLEMS: Record<FileProblem['problem'], string> = {
  'too-large': `is larger than the ${MAX_FILE_BYTES / 2 ** 20} MB that a replay may be`,
  'not-json': 'is not JSON in UTF-8: it may have been cut short, or saved in another encoding',
  newer: 'is from a newer version of lianliankan',
  malformed: 'is not a replay',
};

const UNREADABLE: Record<string, string | undefined> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'this user may not read it',
};

const FAULTS: Record<RecordFault['fault'], string> = {
  'bad-deal': 'the board is not one that the game deals',
  'level-not-reached': 'the level before it was not cleared',
  'no-rescue': 'it stops on a dead board that was never shuffled',
  over: 'play had already ended',
  'out-of-order': 'it is out of order in time',
  'no-link': 'no link joins those two tiles',
  'bad-shuffle': 'the shuffle does not hold the same tiles in the same cells, with a pair to take',
  'no-hints': 'no hint was left',
  'no-shuffles': 'no shuffle was left',
  'no-item': 'the player did not hold that item',
  frozen: 'the player was frozen',
  'not-allowed': 'the rules do not allow it then',
};

/** Adds up the time of each board's last action. The record's own `elapsed` is not used, since nothing proves it. */
function secondsOf({ record }: Game): number {
  return splitsOf(record.logs).reduce((sum, ms) => sum + ms, 0) / 1000;
}

/** Scripts read these lines, so the wording that a mode was released with stays. A new mode needs none of its own. */
function describeGame(game: Game): string {
  const { record, plays } = game;
  const phase = phaseOf(game);
  const { stars, total } = summaryOf(game);
  if (record.mode === 'campaign')
    return `Campaign (${record.options.difficulty}), level ${plays.length} ${phase === 'playing' ? 'in play' : phase}, score ${total.value}.`;
  if (record.mode === 'deck') {
    const cleared = plays.filter(({ status }) => status === 'cleared').length;
    const missed = plays.flatMap(({ misses }) => misses).length;
    return `Deck: ${cleared} of ${record.options.boards.length} boards cleared, ${missed} missed.`;
  }
  const pairs = plays.reduce((sum, play) => sum + play.pairs, 0);
  const isJourney = record.mode === 'journey';
  const name = isJourney
    ? `Journey level ${record.options.level}`
    : record.mode.replace(/^./, (first) => first.toUpperCase());
  const earned = isJourney && phase === 'won' ? `, ${countStars(stars)} of ${stars.length} stars` : '';
  return `${name} ${phase === 'won' ? 'cleared' : 'not cleared'}: ${pairs} ${pairs === 1 ? 'pair' : 'pairs'} in ${secondsOf(game)} s${earned}.`;
}

/** Replays the record and gives its result in words, or the first fault in it. */
function judge(record: AnyRecord): string | RecordFault {
  if (record.mode !== 'match') {
    const game = replayGame(record);
    return 'fault' in game ? game : describeGame(game);
  }
  const match = replayMatch(record);
  if ('fault' in match) return match;
  const lines = record.players.map(({ name, bot }, seat) => {
    const { play, player } = seatAt(match, seat);
    const figure = player.format.sharedBoard ? `${player.pairs} pairs taken` : `${play.tilesLeft} tiles left`;
    const { place = '-', outcome = 'in play' } = match.standings?.[seat] ?? {};
    return `  ${place}. ${bot ? `bot (${bot})` : cleanLine(name) || 'a deleted player'}: ${outcome}, ${figure}`;
  });
  return ['Match:', ...lines.sort()].join('\n');
}

function describeFault(record: AnyRecord, { fault, log, action }: RecordFault): string {
  const level = record.logs.length > 1 || record.mode === 'campaign' ? [`level ${log + 1}`] : [];
  const { type, at } = record.logs[log]?.actions[action ?? -1] ?? {};
  const where = action === undefined ? level : [...level, `action ${action + 1} (${type} at ${at} ms)`];
  return `${where.join(', ') || 'the record'} is wrong: ${FAULTS[fault]}`;
}

export async function verify(file: string): Promise<string> {
  const name = JSON.stringify(file);
  const stream = createReadStream(file, { end: MAX_FILE_BYTES });
  const content = await text(stream).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`${name} cannot be read (${UNREADABLE[error.code ?? ''] ?? error.code}).`);
  });
  const record: AnyRecord | FileProblem =
    stream.bytesRead > MAX_FILE_BYTES ? { problem: 'too-large' } : readReplay(content);
  if ('problem' in record)
    throw new UsageError(
      `${name} ${PROBLEMS[record.problem]}${record.path ? `: look at ${record.path}` : ''}.`,
    );
  const result = judge(record);
  if (typeof result !== 'string') throw new UsageError(`In ${name}, ${describeFault(record, result)}.`);
  return result;
}
