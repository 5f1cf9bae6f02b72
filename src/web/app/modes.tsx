// Joins each mode's rules to its page.
import type { VNode } from 'preact';
import { playOf } from '../../game/game.ts';
import { type ModeName, modeNameOf, type SoloRecord } from '../../game/modes/index.ts';
import { campaignPage } from '../features/campaign/mode.tsx';
import { journeyPage } from '../features/journey/mode.tsx';
import { t } from '../i18n/index.ts';
import type { ModePage } from '../play/mode-page.ts';
import type { OpenedGame } from '../play/solo-game.ts';
import { SoloScreen } from '../play/solo-screen.tsx';
import { readSave } from '../storage/saves.ts';
import { type Fetched, fetched } from '../ui/lazy.tsx';
import { LoadFailed } from '../ui/load-failed.tsx';
import { goUp } from '../ui/route.ts';

const PAGES: { [Name in ModeName]: Fetched<ModePage<SoloRecord<Name>>> } = {
  campaign: () => campaignPage,
  journey: () => journeyPage,
  deck: fetched(async () => (await import('../features/decks/mode.tsx')).deckPage),
  free: fetched(async () => (await import('../features/free/mode.tsx')).freePage),
  challenge: fetched(async () => (await import('../features/challenge/mode.tsx')).challengePage),
  daily: fetched(async () => (await import('../features/daily/mode.tsx')).dailyPage),
  sprint: fetched(async () => (await import('../features/sprint/mode.tsx')).sprintPage),
};

function pageOf(record: SoloRecord): ReturnType<Fetched<ModePage>> {
  return (PAGES[modeNameOf(record)] as Fetched<unknown> as Fetched<ModePage>)();
}

export function AnyGame(opened: OpenedGame): VNode | null {
  const page = pageOf(opened.game.record);
  return page === 'failed' ? (
    <LoadFailed onClose={goUp} />
  ) : (
    page && <SoloScreen page={page} opened={opened} />
  );
}

/** A line that tells a saved solo game from the others. It is empty until its mode's words have been fetched. */
export function describeGame(id: string): string {
  const game = readSave(id)?.game;
  const page = game && pageOf(game.record);
  if (!game || !page || page === 'failed') return '';
  const { board, tilesLeft } = playOf(game);
  const parts = page.describe?.(game) ?? [
    page.title(),
    `${board.rows}×${board.cols}`,
    t().tileCount(tilesLeft),
  ];
  return parts.join(' · ');
}
