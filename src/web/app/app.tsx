import type { VNode } from 'preact';
import { faces, facesFailed } from '../board/faces.ts';
import { currentSession } from '../features/campaign/current.ts';
import { Home } from '../features/home/home.tsx';
import { GameScreen } from '../play/game-screen.tsx';
import { Backdrop } from '../ui/backdrop.tsx';
import { lazy } from '../ui/lazy.tsx';
import { LoadFailed } from '../ui/load-failed.tsx';
import { Notices } from '../ui/notices.tsx';
import { route } from '../ui/route.ts';
import { useStorageWarnings } from '../ui/storage-warnings.tsx';

type Routed = (props: { rest: string }) => VNode | null;

/** By the first part of the route; each gets the rest. */
const SCREENS = new Map<string, Routed>([
  ['online', lazy(async () => (await import('../features/online/online.ts')).Hub)],
  ['room', lazy(async () => (await import('../features/online/online.ts')).RoomScreen)],
  ['daily', lazy(async () => (await import('../features/online/daily.tsx')).DailyScreen)],
  ['free', lazy(async () => (await import('../features/free/free-play.tsx')).FreePlay)],
  ['challenge', lazy(async () => (await import('../features/free/challenge.tsx')).Challenge)],
]);

function Screen(): VNode {
  const session = currentSession.value;
  if (faces.value.length === 0) return facesFailed.value ? <LoadFailed /> : <Backdrop scene={0} />;
  if (session) return <GameScreen key={session.id} session={session} />;
  const [, name = '', ...rest] = route.value.split('/');
  const Routed = SCREENS.get(name.toLowerCase());
  return Routed ? <Routed key={route.value} rest={rest.join('/')} /> : <Home />;
}

export function App(): VNode {
  useStorageWarnings();
  return (
    <>
      <Screen />
      <Notices />
    </>
  );
}
