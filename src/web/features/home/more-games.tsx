// The page behind the first screen's one door to the other solo games.
import freePicture from 'icon:fluent-emoji-flat/artist-palette';
import rivalsPicture from 'icon:fluent-emoji-flat/dragon-face';
import dailyPicture from 'icon:fluent-emoji-flat/spiral-calendar';
import sprintPicture from 'icon:fluent-emoji-flat/stopwatch';
import progressIcon from 'icon:ph/chart-line-up-bold';
import helpIcon from 'icon:ph/question-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Page } from '../../ui/page.tsx';
import { goTo, goUp } from '../../ui/route.ts';
import { t } from './more-words.ts';
import './more-games.css';

const HowToPlay = lazy(async () => (await import('../../play/how-to-play.tsx')).HowToPlay);

/** `action` also names a game's words. Back leads here from the routes that `ui/route.ts` lists under `/more`. */
const GAMES = [
  { action: 'rivals', route: '/rivals', picture: rivalsPicture, hue: 'orange' },
  { action: 'daily', route: '/daily', picture: dailyPicture, hue: 'gold' },
  { action: 'sprint', route: '/sprint', picture: sprintPicture, hue: 'blue' },
  { action: 'free-play', route: '/free', picture: freePicture, hue: 'green' },
] as const;

export function MoreGames(): VNode {
  const [helping, setHelping] = useState(false);
  const footer = (
    <>
      <Button icon={progressIcon} action="progress" onClick={() => goTo('/more/progress')}>
        {t().myProgress}
      </Button>
      <Button icon={helpIcon} action="how-to-play" onClick={() => setHelping(true)}>
        {t().howToPlay}
      </Button>
    </>
  );
  return (
    <Page title={t().moreGames} look="more-games" scene={0} onBack={goUp} footer={footer}>
      {GAMES.map(({ action, route, picture, hue }) => (
        <Button key={action} look="poster" action={action} onClick={() => goTo(route)}>
          <span class="poster-art" style={`--sky:var(--${hue}-light)`}>
            <Icon svg={picture} />
          </span>
          <span>
            {t().games[action].name}
            <small>{t().games[action].note}</small>
          </span>
        </Button>
      ))}
      {helping && <HowToPlay onClose={() => setHelping(false)} />}
    </Page>
  );
}
