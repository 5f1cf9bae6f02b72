// The hand that leads a child who cannot read through the first levels.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { goodPairs, tileToPick } from '../../../game/good-pairs.ts';
import type { Pair } from '../../../game/tiles.ts';
import type { Session } from '../../play/session.ts';
import { SessionBoard } from '../../play/session-board.tsx';

/** On a level that was cleared before, the hand waits this long for the player to find a pair alone. */
const PATIENCE_MS = 4000;

interface Lesson {
  readonly good: ReadonlySignal<readonly Pair[]>;
  readonly undoDue: ReadonlySignal<boolean>;
}

export function useLesson(session: Session, wanted: boolean): Lesson | undefined {
  return useMemo(() => {
    if (!wanted) return undefined;
    const board = computed(() => session.play.value.board);
    const good = computed(() => board.value && goodPairs(session.play.peek()));
    return { good, undoDue: computed(() => good.value.length === 0 && session.play.peek().tilesLeft > 0) };
  }, []);
}

export function LessonBoard({
  session,
  lesson,
  known,
}: {
  session: Session;
  lesson: Lesson;
  known: boolean;
}): VNode {
  const good = lesson.good.value;
  const [waitedFor, setWaitedFor] = useState<typeof good>();
  useEffect(() => {
    const timer = setTimeout(() => setWaitedFor(good), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [good]);
  const tile = tileToPick(session.play.peek(), good, session.selected.value);
  return <SessionBoard session={session} pointing={!known || waitedFor === good ? tile : null} />;
}
