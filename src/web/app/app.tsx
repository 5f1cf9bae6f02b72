import type { ComponentType, VNode } from 'preact';
import type { SoloMode } from '../../game/modes/index.ts';
import { faces, facesFailed } from '../board/faces.ts';
import { CampaignGame } from '../features/campaign/campaign-game.tsx';
import { DifficultyCards } from '../features/campaign/start.tsx';
import { Home } from '../features/home/home.tsx';
import { Journey, SavedLevel } from '../features/journey/journey.tsx';
import { openedGame } from '../play/open-game.ts';
import type { OpenedGame } from '../play/solo-game.ts';
import { Backdrop } from '../ui/backdrop.tsx';
import { lazy } from '../ui/lazy.tsx';
import { LoadFailed } from '../ui/load-failed.tsx';
import { Announcements } from '../ui/notices.tsx';
import { Overlay } from '../ui/overlay.tsx';
import { route } from '../ui/route.ts';
import { useStorageWarnings } from '../ui/storage-warnings.tsx';

/** By the first part of the route; each gets the rest. */
const SCREENS = new Map<string, ComponentType<{ rest: string }>>([
  ['journey', Journey],
  ['progress', lazy(async () => (await import('../features/progress/progress.tsx')).Progress)],
  ['online', lazy(async () => (await import('./online.tsx')).Hub)],
  ['room', lazy(async () => (await import('./online.tsx')).Room)],
  ['daily', lazy(async () => (await import('../features/daily/daily.tsx')).DailyPage)],
  ['free', lazy(async () => (await import('../features/free/free-play.tsx')).FreePlay)],
  ['two', lazy(async () => (await import('../features/two/two.tsx')).Two)],
  ['decks', lazy(async () => (await import('../features/decks/decks.tsx')).Decks)],
  ['challenge', lazy(async () => (await import('../features/free/challenge-link.tsx')).ChallengeLink)],
]);

/** Each mode's way of filling in the game screen. */
const GAMES: Record<SoloMode['name'], (opened: OpenedGame<never>) => VNode | null> = {
  campaign: CampaignGame,
  journey: SavedLevel,
  free: lazy(async () => (await import('../features/free/free-game.tsx')).FreeGame),
  challenge: lazy(async () => (await import('../features/free/challenge-game.tsx')).ChallengeGame),
  deck: lazy(async () => (await import('../features/decks/deck-game.tsx')).DeckGame),
  daily: lazy(async () => (await import('../features/daily/daily.tsx')).DailyGame),
};

const Leaderboard = lazy(async () => (await import('../features/campaign/leaderboard.tsx')).Leaderboard);

function Screen(): VNode {
  const opened = openedGame.value as OpenedGame<never> | null;
  if (faces.value.length === 0) return facesFailed.value ? <LoadFailed /> : <Backdrop scene={0} />;
  if (opened) {
    const Game = GAMES[opened.game.mode.name];
    return <Game key={opened} {...opened} />;
  }
  const [, name = '', ...rest] = route.value.split('/');
  const Routed = SCREENS.get(name.toLowerCase());
  return Routed ? (
    <Routed key={route.value} rest={rest.join('/')} />
  ) : (
    <Home campaign={<DifficultyCards />} Leaderboard={Leaderboard} />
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
