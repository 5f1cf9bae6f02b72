import savesIcon from 'icon:ph/cards-three-fill';
import settingsIcon from 'icon:ph/gear-six-fill';
import onlineIcon from 'icon:ph/globe-simple-fill';
import decksIcon from 'icon:ph/graduation-cap-fill';
import mapIcon from 'icon:ph/map-trifold-fill';
import playIcon from 'icon:ph/play-fill';
import moreIcon from 'icon:ph/shapes-fill';
import trophyIcon from 'icon:ph/trophy-fill';
import twoIcon from 'icon:ph/users-fill';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelToPlay } from '../../../game/open-levels.ts';
import { LANGUAGE_NAMES, language } from '../../i18n/index.ts';
import { allStars, starsOn } from '../../storage/progress.ts';
import { listHeadings } from '../../storage/saves.ts';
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

type HomeDialog = 'leaderboard' | 'settings' | 'about' | 'saved-games' | 'files';

const About = lazy(async () => (await import('./about.tsx')).About);
const SavedGames = lazy(async () => (await import('./saved-games.tsx')).SavedGames);
const Settings = lazy(async () => (await import('./settings.tsx')).Settings);
const Files = lazy(async () => (await import('./files.tsx')).Files);

/** It names the other language too, so that someone who cannot read this one knows where the switch is. */
function SettingsButton({ onClick }: { onClick: () => void }): VNode {
  const other = language.value === 'zh' ? 'en' : 'zh';
  return (
    <Button icon={settingsIcon} action="settings" onClick={onClick}>
      <span>
        {t().settings} · <span lang={other}>{LANGUAGE_NAMES[other]}</span>
      </span>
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
  /** The button that shows who is playing. */
  readonly player: VNode;
  readonly campaign: VNode;
  readonly saveActions: SaveActions;
  readonly Leaderboard: ComponentType<{ onClose: () => void }>;
}

/** The first screen. It is full: a new solo game belongs in `more-games.tsx`. */
export function Home({ player, campaign, saveActions, Leaderboard }: HomeProps): VNode {
  const [dialog, setDialog] = useState<HomeDialog | null>(null);
  const close = (): void => setDialog(null);
  const saves = listHeadings().filter(({ mode }) => mode !== 'daily');
  const latest = saves.find(({ mode }) => mode === 'campaign') ?? saves[0];
  const door = (action: string, screen: string, icon: string, label: string): VNode => (
    <Button look={`door to-${screen}`} icon={icon} action={action} onClick={() => goTo(`/${screen}`)}>
      {label}
    </Button>
  );
  return (
    <main class="home">
      <Backdrop scene={0} />
      <div class="top-bar">
        {player}
        <SettingsButton onClick={() => setDialog('settings')} />
      </div>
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
        <Offer onFiles={() => setDialog('files')} />
        <CannotSave />
        <SiteNotice />
      </div>
      <div class="ways-in">
        <section class="classic">
          <header>
            <h2>{t().classic}</h2>
            <Button
              look="small"
              icon={trophyIcon}
              action="leaderboard"
              onClick={() => setDialog('leaderboard')}
            >
              {t().leaderboard}
            </Button>
          </header>
          {campaign}
        </section>
        <nav class="doors">
          {hasServer() && door('online', 'online', onlineIcon, t().online)}
          {door('two-players', 'two', twoIcon, t().twoPlayers)}
          {door('decks', 'decks', decksIcon, t().decks)}
          {door('more-games', 'more', moreIcon, t().moreGames)}
        </nav>
        <SiteFooter />
      </div>
      {dialog === 'leaderboard' && <Leaderboard onClose={close} />}
      {dialog === 'about' && <About onClose={close} />}
      {dialog === 'saved-games' && <SavedGames saves={saves} {...saveActions} onClose={close} />}
      {dialog === 'settings' && <Settings onOpen={setDialog} onClose={close} />}
      {dialog === 'files' && <Files onClose={close} />}
    </main>
  );
}
