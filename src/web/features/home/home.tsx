import dailyIcon from 'icon:ph/calendar-dot-fill';
import savesIcon from 'icon:ph/cards-three-fill';
import filesIcon from 'icon:ph/folder-open-fill';
import settingsIcon from 'icon:ph/gear-six-fill';
import aboutIcon from 'icon:ph/info-fill';
import playIcon from 'icon:ph/play-fill';
import helpIcon from 'icon:ph/question-fill';
import freeIcon from 'icon:ph/shapes-fill';
import languageIcon from 'icon:ph/translate-bold';
import trophyIcon from 'icon:ph/trophy-fill';
import onlineIcon from 'icon:ph/users-three-fill';
import { useComputed } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { language } from '../../i18n/index.ts';
import { HowToPlay } from '../../play/game-menu.tsx';
import { openSave } from '../../play/open-game.ts';
import { LANGUAGE_NAMES, SettingsControls } from '../../play/settings-controls.tsx';
import { listSaves } from '../../storage/saves.ts';
import { changeSettings } from '../../storage/settings.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { goTo } from '../../ui/route.ts';
import { CannotSave } from '../../ui/storage-warnings.tsx';
import { Logo } from './logo.tsx';
import { Offer } from './offer.tsx';
import { describeSave, SavedGames } from './saved-games.tsx';
import { t } from './words.ts';
import './home.css';

type HomeDialog = 'leaderboard' | 'how-to-play' | 'settings' | 'about' | 'saved-games' | 'files';

const About = lazy(async () => (await import('./about.tsx')).About);
const Files = lazy(async () => (await import('./files.tsx')).Files);

function LanguageSwitch(): VNode {
  const other = language.value === 'zh' ? 'en' : 'zh';
  return (
    <Button
      look="small corner"
      icon={languageIcon}
      action="language"
      onClick={() => changeSettings({ language: other })}
    >
      <span lang={other}>{LANGUAGE_NAMES[other]}</span>
    </Button>
  );
}

interface HomeProps {
  readonly campaign: VNode;
  readonly Leaderboard: ComponentType<{ onClose: () => void }>;
}

export function Home({ campaign, Leaderboard }: HomeProps): VNode {
  const [dialog, setDialog] = useState<HomeDialog | null>(null);
  const close = (): void => setDialog(null);
  const saves = useComputed(listSaves).value.filter(({ game }) => game.mode.name !== 'daily');
  const latest = saves.find(({ game }) => game.mode.name === 'campaign') ?? saves[0];
  const opener = (name: HomeDialog, icon: string, label: string): VNode => (
    <Button look="tool" icon={icon} action={name} onClick={() => setDialog(name)}>
      {label}
    </Button>
  );
  return (
    <main class="home">
      <Backdrop scene={0} />
      <LanguageSwitch />
      <Offer onFiles={() => setDialog('files')} />
      <Logo />
      <div class="ways-in">
        {latest && (
          <div class="resume">
            <Button
              look="primary large captioned"
              icon={playIcon}
              action="continue"
              onClick={() => openSave(latest.id)}
            >
              <span>
                {t().continue}
                <small>{describeSave(latest)}</small>
              </span>
            </Button>
            {opener('saved-games', savesIcon, t().savedGames)}
          </div>
        )}
        {campaign}
        <div class="row modes">
          <Button look="danger" icon={onlineIcon} action="online" onClick={() => goTo('/online')}>
            {t().online}
          </Button>
          <Button look="gold" icon={dailyIcon} action="daily" onClick={() => goTo('/daily')}>
            {t().daily}
          </Button>
          <Button look="gold" icon={freeIcon} action="free-play" onClick={() => goTo('/free')}>
            {t().freePlay}
          </Button>
        </div>
        <CannotSave />
      </div>
      <nav class="row">
        {opener('leaderboard', trophyIcon, t().leaderboard)}
        {opener('how-to-play', helpIcon, t().howToPlay)}
        {opener('settings', settingsIcon, t().settings)}
        {opener('about', aboutIcon, t().about)}
      </nav>
      {dialog === 'leaderboard' && <Leaderboard onClose={close} />}
      {dialog === 'how-to-play' && <HowToPlay onClose={close} />}
      {dialog === 'about' && <About onClose={close} />}
      {dialog === 'saved-games' && <SavedGames saves={saves} onClose={close} />}
      {dialog === 'settings' && (
        <Dialog title={t().settings} onClose={close}>
          <SettingsControls />
          <Button icon={filesIcon} action="files" onClick={() => setDialog('files')}>
            {t().files}
          </Button>
        </Dialog>
      )}
      {dialog === 'files' && <Files onClose={close} />}
    </main>
  );
}
