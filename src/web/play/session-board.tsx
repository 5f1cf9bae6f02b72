import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { facesOf } from '../../game/deck/faces.ts';
import { isOver, type Play } from '../../game/play.ts';
import { type Answer, BoardView, type BoardViewProps } from '../board/board-view.tsx';
import { t } from '../i18n/index.ts';
import { Icon } from '../ui/icon.tsx';
import { tellOfTerrain } from './commentary.tsx';
import type { Session } from './session.ts';

export interface SessionBoardProps extends Partial<BoardViewProps> {
  readonly session: Session;
  /** Shown under a countdown. */
  readonly note?: string;
}

function cardsOf(play: Play): BoardViewProps['cards'] {
  const faces = facesOf(play);
  return (
    faces && {
      texts: faces.texts,
      faceOf: (tile) => ({ text: faces.tiles.get(tile)?.text ?? '' }),
    }
  );
}

function answerOf({ play, selected, stirring, effects }: Session): Answer {
  return { position: play.value, selected: selected.value, stirring: stirring.value, effects: effects.value };
}

function Sign({ session, note }: SessionBoardProps): VNode {
  const seconds = session.countdown.value;
  return session.paused ? (
    <div class="sign">
      <Icon svg={playIcon} />
      <b>{t().paused}</b>
      <span class="for-touch">{t().resumeByTouch}</span>
      <span class="for-keys">{t().resumeByKey}</span>
    </div>
  ) : (
    <div class="sign" key={seconds}>
      {seconds !== null && <strong>{seconds}</strong>}
      {seconds === null ? t().onHold : (note ?? t().getReady)}
    </div>
  );
}

/** A session's board. Its tiles lie face down for as long as the clock is not running. */
export function SessionBoard({ session, note, children, ...rest }: SessionBoardProps): VNode {
  const play = session.play.value;
  const { turned, source } = session;
  const cards = useMemo(() => cardsOf(play), [play.dealt]);
  const faceDown = rest.faceDown ?? (session.countdown.value !== 0 && !isOver(play));
  const playable = !source.watched && (session.paused || !faceDown);
  return (
    <BoardView
      {...answerOf(session)}
      answer={() => (session.play.value.dealt === play.dealt ? answerOf(session) : undefined)}
      turned={turned}
      cards={cards}
      onPick={playable ? (tile) => session.pick(tile) : undefined}
      onTerrain={tellOfTerrain}
      {...rest}
      faceDown={faceDown}
    >
      {faceDown ? <Sign session={session} note={note} /> : children}
    </BoardView>
  );
}
