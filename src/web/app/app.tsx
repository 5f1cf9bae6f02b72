import type { ComponentType, VNode } from 'preact';
import { faces, facesFailed } from '../board/faces.ts';
import { DifficultyCards } from '../features/campaign/start.tsx';
import { Home } from '../features/home/home.tsx';
import { Journey } from '../features/journey/journey.tsx';
import { PlayerButton } from '../features/players/player-button.tsx';
import { openedGame } from '../play/open-game.ts';
import { Backdrop } from '../ui/backdrop.tsx';
import { hasServer } from '../ui/host.ts';
import { lazy } from '../ui/lazy.tsx';
import { LoadFailed } from '../ui/load-failed.tsx';
import { Announcements } from '../ui/notices.tsx';
import { Overlay } from '../ui/overlay.tsx';
import { route } from '../ui/route.ts';
import { useStorageWarnings } from '../ui/storage-warnings.tsx';
import { AnyGame } from './modes.tsx';
import { saveActions } from './saves.ts';

const ChallengeLink = lazy(
  async () => (await import('../features/challenge/challenge-link.tsx')).ChallengeLink,
);

const MoreGames = lazy(async () => (await import('../features/home/more-games.tsx')).MoreGames);
const Progress = lazy(async () => (await import('../features/progress/progress.tsx')).Progress);
const NoServer = lazy(async () => (await import('../ui/no-server.tsx')).NoServer);

function needingServer(Online: ComponentType<{ rest: string }>): ComponentType<{ rest: string }> {
  return (props) => (hasServer() ? <Online {...props} /> : <NoServer />);
}

/** By the first part of the route; each gets the rest. */
const SCREENS = new Map<string, ComponentType<{ rest: string }>>([
  ['journey', Journey],
  ['progress', Progress],
  ['more', ({ rest }) => (rest === 'progress' ? <Progress /> : <MoreGames />)],
  ['online', needingServer(lazy(async () => (await import('./online.tsx')).Online))],
  ['room', needingServer(lazy(async () => (await import('./online.tsx')).Room))],
  ['daily', lazy(async () => (await import('../features/daily/daily.tsx')).DailyScreen)],
  ['sprint', lazy(async () => (await import('../features/sprint/sprint.tsx')).SprintScreen)],
  ['stars', lazy(async () => (await import('../features/players/stars.tsx')).StarsLink)],
  ['free', lazy(async () => (await import('../features/free/free-play.tsx')).FreePlay)],
  ['rivals', lazy(async () => (await import('../features/ladder/rivals.tsx')).Rivals)],
  ['two', lazy(async () => (await import('../features/two/two.tsx')).Two)],
  ['whiteboard', lazy(async () => (await import('../features/whiteboard/whiteboard.tsx')).Whiteboard)],
  ['decks', lazy(async () => (await import('../features/decks/decks.tsx')).Decks)],
  ['challenge', ({ rest }) => <ChallengeLink rest={rest} AnyGame={AnyGame} />],
]);

const Leaderboard = lazy(async () => (await import('../features/campaign/leaderboard.tsx')).Leaderboard);

function Screen(): VNode {
  const opened = openedGame.value;
  if (faces.value.length === 0) return facesFailed.value ? <LoadFailed /> : <Backdrop scene={0} />;
  if (opened) return <AnyGame key={opened} {...opened} />;
  const [, name = '', ...rest] = route.value.split('/');
  const Routed = SCREENS.get(name.toLowerCase());
  return Routed ? (
    <Routed key={route.value} rest={rest.join('/')} />
  ) : (
    <Home
      player={<PlayerButton />}
      campaign={<DifficultyCards />}
      saveActions={saveActions}
      Leaderboard={Leaderboard}
    />
  );
}

export function App(): VNode {
  useStorageWarnings();
  return (
    <>
      <Screen />
      <Overlay layer="app" />
      <Announcements />
    </>
  );
}
