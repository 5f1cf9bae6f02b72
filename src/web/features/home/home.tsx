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
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../../../game/difficulties.ts';
import { Face } from '../../board/face.tsx';
import { formatNumber, language } from '../../i18n/index.ts';
import { HowToPlay } from '../../play/how-to-play.tsx';
import { LANGUAGE_NAMES, SettingsControls } from '../../play/settings-controls.tsx';
import { listSaves } from '../../storage/saves.ts';
import { listScores } from '../../storage/scores.ts';
import { changeSettings } from '../../storage/settings.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { goTo } from '../../ui/route.ts';
import { CannotSave } from '../../ui/storage-warnings.tsx';
import { continueGame, startGame } from '../campaign/current.ts';
import { Leaderboard } from '../campaign/leaderboard.tsx';
import { About } from './about.tsx';
import { Logo } from './logo.tsx';
import { describeSave, SavedGames } from './saved-games.tsx';
import { t } from './words.ts';
import './home.css';

type HomeDialog = 'leaderboard' | 'how-to-play' | 'settings' | 'about' | 'saved-games' | 'files';

const Files = lazy(async () => (await import('./files.tsx')).Files);

/** The harder the game, the more tiles its card fans out. */
function DifficultyCard({ id, rank }: { id: DifficultyId; rank: number }): VNode {
  const { rows, cols } = DIFFICULTIES[id];
  const best = listScores(id).at(0);
  const firstKind = 1 + (rank * (rank + 1)) / 2;
  return (
    <Button look={`card ${id}`} action={`start-${id}`} onClick={() => startGame(id)}>
      <span class="fan">
        {Array.from({ length: rank + 1 }, (_, index) => (
          <span key={index} style={`--lean:${index - rank / 2}`}>
            <Face kind={firstKind + index} />
          </span>
        ))}
      </span>
      <b>{t().difficulty[id]}</b>
      <small>{best ? t().best(formatNumber(best.score)) : t().tileCount(rows * cols)}</small>
    </Button>
  );
}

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

export function Home(): VNode {
  const [dialog, setDialog] = useState<HomeDialog | null>(null);
  const close = (): void => setDialog(null);
  const saves = useComputed(listSaves).value;
  const opener = (name: HomeDialog, icon: string, label: string): VNode => (
    <Button look="tool" icon={icon} action={name} onClick={() => setDialog(name)}>
      {label}
    </Button>
  );
  return (
    <main class="home">
      <Backdrop scene={0} />
      <LanguageSwitch />
      <Logo />
      <div class="ways-in">
        {saves.length > 0 && (
          <div class="resume">
            <Button
              look="primary large captioned"
              icon={playIcon}
              action="continue"
              onClick={() => continueGame(saves[0])}
            >
              <span>
                {t().continue}
                <small>{describeSave(saves[0])}</small>
              </span>
            </Button>
            {opener('saved-games', savesIcon, t().savedGames)}
          </div>
        )}
        <section class="cards" aria-label={t().newGame}>
          {DIFFICULTY_IDS.map((id, rank) => (
            <DifficultyCard key={id} id={id} rank={rank} />
          ))}
        </section>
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
