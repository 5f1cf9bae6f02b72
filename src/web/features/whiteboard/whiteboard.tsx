import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../formats/two.ts';
import type { MatchRecord } from '../../../game/match/actions.ts';
import { changeLesson, chooseLessonDeck, readLesson } from '../../match/lesson.ts';
import { useLocalMatch } from '../../match/open-match.ts';
import { TwoBoards } from '../../match/two-boards.tsx';
import { readMatchSave } from '../../storage/match-saves.ts';
import { FullScreenButton } from './big-screen.tsx';
import { MostMissed } from './missed.tsx';
import { afterRound, dealRound } from './rounds.ts';
import { SCENE, Setup } from './setup.tsx';
import { t } from './words.ts';
import './whiteboard.css';

/** A round that was imported from another device has no lesson here, so its own cards begin one. */
function lessonFor(record: MatchRecord | undefined): Lesson | undefined {
  const plan = record?.deck;
  if (plan && !readLesson())
    chooseLessonDeck({ name: plan.name, cards: plan.boards.flatMap(({ cards }) => cards) });
  return readLesson();
}

function Round({ id }: { id: string }): VNode | null {
  // The lesson is held as state, since reading the store here would render the screen again at every move.
  const [lesson, setLesson] = useState(() => lessonFor(readMatchSave(id)?.record));
  const match = useLocalMatch(id, t().defaultNames, (seats) => {
    const before = readLesson();
    if (before) changeLesson(afterRound(before, seats));
    setLesson(readLesson());
  });
  if (!match || !lesson) return null;
  return (
    <TwoBoards
      match={match}
      venue="whiteboard"
      title={t().venues.whiteboard}
      scene={SCENE}
      look="whiteboard"
      figures={<p class="round-tally">{lesson.wins.join(' : ')}</p>}
      tools={<FullScreenButton look="tool" />}
      wins={lesson.wins}
      dealNext={() => dealRound(lesson)}
      nextLabel={t().nextRound}
    >
      <MostMissed missed={lesson.missed} />
    </TwoBoards>
  );
}

export function Whiteboard({ rest }: { rest: string }): VNode {
  return rest ? <Round id={rest} /> : <Setup />;
}
