import type { VNode } from 'preact';
import { faces, facesFailed } from './board/faces.ts';
import { Home } from './home/home.tsx';
import { currentSession } from './solo/current.ts';
import { GameScreen } from './solo/game-screen.tsx';
import { Backdrop } from './ui/backdrop.tsx';
import { LoadFailed } from './ui/load-failed.tsx';
import { Notices } from './ui/notices.tsx';

function Screen(): VNode {
  const session = currentSession.value;
  if (faces.value.length === 0) return facesFailed.value ? <LoadFailed /> : <Backdrop scene={0} />;
  return session ? <GameScreen key={session.id} session={session} /> : <Home />;
}

export function App(): VNode {
  return (
    <>
      <Screen />
      <Notices />
    </>
  );
}
