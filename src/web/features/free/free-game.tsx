import undoIcon from 'icon:ph/arrow-u-up-left-bold';
import redoIcon from 'icon:ph/arrow-u-up-right-bold';
import previewIcon from 'icon:ph/arrows-out-cardinal-bold';
import lightIcon from 'icon:ph/flashlight-fill';
import hintIcon from 'icon:ph/lightbulb-filament-fill';
import shuffleIcon from 'icon:ph/shuffle-bold';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { kindAt } from '../../../engine/board.ts';
import { cellOfTile } from '../../../game/play.ts';
import type { BoardRecord } from '../../../game/record.ts';
import type { Point } from '../../board/view.ts';
import { formatCombo, formatDuration } from '../../i18n/index.ts';
import { ReplayButtons } from '../../play/replay/replay-buttons.tsx';
import { Button } from '../../ui/button.tsx';
import { Confetti } from '../../ui/confetti.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';
import { notify } from '../../ui/notices.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import { BoardGame } from './board-game.ts';
import { BoardScreen } from './board-screen.tsx';
import { type Slot, savingTo } from './saved-boards.ts';
import { SlidePreview } from './slide-preview.tsx';
import { t } from './words.ts';

export interface FreeStart {
  readonly record: BoardRecord;
  readonly timed: boolean;
}

function Ending({ game, onLeave }: { game: BoardGame; onLeave: () => void }): VNode {
  const footer = (
    <Button look={game.cleared ? 'primary' : ''} action="new-board" onClick={onLeave}>
      {t().newBoard}
    </Button>
  );
  return (
    <Dialog
      title={game.cleared ? t().cleared : t().lossReason.time}
      look="result"
      outcome={game.cleared ? 'won' : 'lost'}
      footer={footer}
    >
      {game.cleared && <Confetti />}
      <Figures
        figures={[
          [t().yourTime, formatDuration(game.elapsed.value)],
          [t().bestCombo, formatCombo(game.play.bestCombo)],
        ]}
      />
      {!game.cleared && (
        <Button look="primary" action="play-on" onClick={() => game.dropClock()}>
          {t().playOn}
        </Button>
      )}
      <ReplayButtons without={game.cleared ? undefined : 'challenge'} record={game.record} track={0} />
    </Dialog>
  );
}

export function FreeGame({
  record,
  timed,
  slot,
  onLeave,
}: FreeStart & { slot: Slot; onLeave: () => void }): VNode {
  const game = useMemo(() => {
    const made = new BoardGame(record, timed, savingTo(slot));
    made.setPaused(record.logs[0].elapsed > 0);
    return made;
  }, []);
  const [aids, setAids] = useState({ lightUp: false, preview: false });
  const [pointed, setPointed] = useState<Point | null>(null);
  const paused = game.paused.value;
  const selected = cellOfTile(game.play, game.table.selected.value ?? 0);
  useKeys((key, { repeat }) => {
    const act = { h: () => game.hint(), s: () => game.shuffle(), z: () => game.undo(), y: () => game.redo() }[
      key
    ];
    if (act && !repeat) act();
    return Boolean(act);
  });
  const tool = (action: string, icon: string, label: string, onClick: () => void, idle = false): VNode => (
    <Button look="tool" icon={icon} action={action} disabled={paused || idle} onClick={onClick}>
      {label}
    </Button>
  );
  const aid = (name: keyof typeof aids, action: string, icon: string): VNode => {
    const toggle = (): void => {
      if (!aids[name]) notify({ topic: 'game', text: t()[`${name}Tip`] });
      setAids({ ...aids, [name]: !aids[name] });
    };
    return (
      <Button
        look={aids[name] ? 'tool gold' : 'tool'}
        icon={icon}
        action={action}
        pressed={aids[name]}
        onClick={toggle}
      >
        {t()[name]}
      </Button>
    );
  };
  const tools = (
    <>
      {tool('undo', undoIcon, t().undo, () => game.undo(), game.frames.value.length === 1)}
      {tool('redo', redoIcon, t().redo, () => game.redo(), game.undone.value.length === 0)}
      {tool('hint', hintIcon, t().hint, () => game.hint())}
      {tool('shuffle', shuffleIcon, t().shuffle, () => game.shuffle())}
      {aid('lightUp', 'light-up', lightIcon)}
      {game.play.gravity !== 'none' && aid('preview', 'preview', previewIcon)}
    </>
  );
  const board = {
    litKind: aids.lightUp && selected ? kindAt(game.play.board, selected) : undefined,
    onPoint: (place: Point) =>
      aids.preview && (place.x !== pointed?.x || place.y !== pointed.y) && setPointed(place),
    children: aids.preview && <SlidePreview table={game.table} pointed={pointed} />,
  };
  return (
    <>
      <BoardScreen game={game} title={t().freePlay} tools={tools} board={board} onBack={onLeave} />
      {(game.cleared || game.timedOut) && <Ending game={game} onLeave={onLeave} />}
    </>
  );
}
