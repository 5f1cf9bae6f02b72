import { playOf, scoreOf } from '../../../game/game.ts';
import { formatNumber } from '../../i18n/index.ts';
import type { Save } from '../../storage/saves.ts';
import { t } from './words.ts';

export function describeSave({ game }: Save): string {
  const { record, mode, plays } = game;
  const { board, tilesLeft } = playOf(game);
  if (record.mode === 'journey') return `${t().journey} · ${t().levelNumber(record.options.level)}`;
  if (record.mode === 'deck')
    return `${t().modeNames.deck} · ${record.options.name} · ${plays.length}/${record.options.boards.length}`;
  const parts =
    record.mode === 'campaign'
      ? [
          t().difficulty[record.options.difficulty],
          t().levelNumber(plays.length),
          `${t().score} ${formatNumber(scoreOf(game))}`,
        ]
      : [t().modeNames[mode.name], `${board.rows}×${board.cols}`, t().tileCount(tilesLeft)];
  return parts.join(' · ');
}
