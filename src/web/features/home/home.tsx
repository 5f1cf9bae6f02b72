import dailyIcon from 'icon:ph/calendar-dot-fill';
import savesIcon from 'icon:ph/cards-three-fill';
import progressIcon from 'icon:ph/chart-line-up-bold';
import settingsIcon from 'icon:ph/gear-six-fill';
import onlineIcon from 'icon:ph/globe-simple-fill';
import decksIcon from 'icon:ph/graduation-cap-fill';
import aboutIcon from 'icon:ph/info-fill';
import mapIcon from 'icon:ph/map-trifold-fill';
import playIcon from 'icon:ph/play-fill';
import helpIcon from 'icon:ph/question-fill';
import freeIcon from 'icon:ph/shapes-fill';
import languageIcon from 'icon:ph/translate-bold';
import trophyIcon from 'icon:ph/trophy-fill';
import twoIcon from 'icon:ph/users-fill';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelToPlay } from '../../../game/open-levels.ts';
import { LANGUAGE_NAMES, language } from '../../i18n/index.ts';
import { allStars, starsOn } from '../../storage/progress.ts';
import { listHeadings } from '../../storage/saves.ts';
import { changeSettings } from '../../storage/settings.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { hasServer } from '../../ui/host.ts';
import { lazy } from '../../ui/lazy.tsx';
import { goTo } from '../../ui/route.ts';
import { SiteFooter, SiteNotice } from '../../ui/site.tsx';
import { CannotSave } from '../../ui/storage-warnings.tsx';
import { Logo } from './logo.tsx';
import { Offer } from './offer.tsx';
import type { SaveActions } from './saved-games.tsx';
import { t } from './words.ts';
import './home.css';

type HomeDialog = 'leaderboard' | 'how-to-play' | 'settings' | 'about' | 'saved-games' | 'files';

const About = lazy(async () => (await import('./about.tsx')).About);
const HowToPlay = lazy(async () => (await import('../../play/how-to-play.tsx')).HowToPlay);
const SavedGames = lazy(async () => (await import('./saved-games.tsx')).SavedGames);
const Settings = lazy(async () => (await import('./settings.tsx')).Settings);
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

function JourneyButtons(): VNode {
  const [level, stars] = [levelToPlay(starsOn), allStars()];
  return (
    <div class="lead">
      <Button
        look="primary play captioned"
        icon={playIcon}
        action="play"
        onClick={() => goTo(`/journey/${level}`)}
      >
        <span>
          {t().play}
          <small>
            {t().levelNumber(level)}
            {stars > 0 && ` · ★\u00a0${stars}`}
          </small>
        </span>
      </Button>
      <Button look="tool" icon={mapIcon} action="journey" onClick={() => goTo('/journey')}>
        {t().map}
      </Button>
    </div>
  );
}

interface HomeProps {
  readonly campaign: VNode;
  readonly saveActions: SaveActions;
  readonly Leaderboard: ComponentType<{ onClose: () => void }>;
}

export function Home({ campaign, saveActions, Leaderboard }: HomeProps): VNode {
  const [dialog, setDialog] = useState<HomeDialog | null>(null);
  const close = (): void => setDialog(null);
  const saves = listHeadings().filter(({ mode }) => mode !== 'daily');
  const latest = saves.find(({ mode }) => mode === 'campaign') ?? saves[0];
  const entry = (action: string, icon: string, label: string, onClick: () => void): VNode => (
    <Button look="tool plain" icon={icon} action={action} onClick={onClick}>
      {label}
    </Button>
  );
  const opener = (name: HomeDialog, icon: string, label: string): VNode =>
    entry(name, icon, label, () => setDialog(name));
  return (
    <main class="home">
      <Backdrop scene={0} />
      <LanguageSwitch />
      <Offer onFiles={() => setDialog('files')} />
      <div class="welcome">
        <Logo />
        <JourneyButtons />
        {latest && (
          <div class="lead resume">
            <Button
              look="captioned"
              icon={playIcon}
              action="continue"
              onClick={() => saveActions.open(latest)}
            >
              <span>
                {t().continue}
                <small>{saveActions.describe(latest)}</small>
              </span>
            </Button>
            <Button
              look="tool"
              icon={savesIcon}
              action="saved-games"
              onClick={() => setDialog('saved-games')}
            >
              {t().saves}
            </Button>
          </div>
        )}
        <CannotSave />
        <SiteNotice />
      </div>
      <div class="ways-in">
        <h2>{t().classic}</h2>
        {campaign}
        <h2>{t().together}</h2>
        <div class="together">
          {hasServer() && entry('online', onlineIcon, t().online, () => goTo('/online'))}
          {entry('two-players', twoIcon, t().twoPlayers, () => goTo('/two'))}
          {entry('daily', dailyIcon, t().daily, () => goTo('/daily'))}
          {entry('decks', decksIcon, t().decks, () => goTo('/decks'))}
        </div>
        <nav>
          {entry('free-play', freeIcon, t().freePlay, () => goTo('/free'))}
          {entry('progress', progressIcon, t().myProgress, () => goTo('/progress'))}
          {opener('leaderboard', trophyIcon, t().leaderboard)}
          {opener('how-to-play', helpIcon, t().howToPlay)}
          {opener('settings', settingsIcon, t().settings)}
          {opener('about', aboutIcon, t().about)}
        </nav>
        <SiteFooter />
      </div>
      {dialog === 'leaderboard' && <Leaderboard onClose={close} />}
      {dialog === 'how-to-play' && <HowToPlay onClose={close} />}
      {dialog === 'about' && <About onClose={close} />}
      {dialog === 'saved-games' && <SavedGames saves={saves} {...saveActions} onClose={close} />}
      {dialog === 'settings' && <Settings onFiles={() => setDialog('files')} onClose={close} />}
      {dialog === 'files' && <Files onClose={close} />}
    </main>
  );
}
