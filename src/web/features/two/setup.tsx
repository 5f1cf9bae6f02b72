import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rectangle } from '../../../content/level.ts';
import { SIZES } from '../../../content/sizes.ts';
import { layoutBoard } from '../../../engine/board.ts';
import { HEAD_STARTS } from '../../../game/head-start.ts';
import { both, PLAYERS, type PlayerIndex, TWO_SIZES, type TwoSize } from '../../../game/two.ts';
import { MiniBoard } from '../../board/mini-board.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Page } from '../../ui/page.tsx';
import { goTo, goUp } from '../../ui/route.ts';
import { KeyHelp, Portrait, SCENE, Tally } from './players.tsx';
import { changeTwo, isFaceToFace, newRace, readRace, readTwo } from './stored.ts';
import { t } from './words.ts';
import './setup.css';

function SizePicture({ size }: { size: TwoSize }): VNode {
  const { rows, cols } = SIZES[size];
  return (
    <>
      <MiniBoard board={layoutBoard(rectangle(rows, cols))} />
      {rows}×{cols}
    </>
  );
}

function Seating({ faceToFace }: { faceToFace: boolean }): VNode {
  return (
    <>
      <span class={faceToFace ? 'seating facing' : 'seating'}>
        <Portrait player={0} />
        <Portrait player={1} />
      </span>
      {faceToFace ? t().faceToFace : t().sideBySide}
    </>
  );
}

function PlayerChoices({ player }: { player: PlayerIndex }): VNode {
  const { headStarts } = readTwo();
  return (
    <div class="two-seat">
      <Portrait player={player} />
      <Choice
        label={t().headStartOf(t().players[player])}
        options={HEAD_STARTS}
        value={headStarts[player]}
        nameOf={(share) => t().headStarts[share]}
        onChange={(share) =>
          changeTwo({ headStarts: both((each) => (each === player ? share : headStarts[each])) })
        }
      />
      <KeyHelp player={player} />
    </div>
  );
}

export function Setup(): VNode {
  const two = readTwo();
  const [underWay] = useState(() => readRace()?.records.some(({ logs }) => logs[0].actions.length > 0));
  const start = (): void => {
    newRace();
    goTo('/two/race');
  };
  const footer = underWay ? (
    <>
      <Button look="large" icon={restartIcon} action="start-match" onClick={start}>
        {t().newRace}
      </Button>
      <Button look="primary large" icon={playIcon} action="continue-race" onClick={() => goTo('/two/race')}>
        {t().continue}
      </Button>
    </>
  ) : (
    <Button look="primary large" icon={playIcon} action="start-match" onClick={start}>
      {t().start}
    </Button>
  );
  return (
    <Page title={t().twoPlayers} scene={SCENE} onBack={goUp} footer={footer}>
      <section class="sheet two-pictures">
        <Choice
          label={t().board}
          options={TWO_SIZES}
          value={two.size}
          nameOf={(size) => <SizePicture size={size} />}
          onChange={(size) => changeTwo({ size })}
        />
        <Choice
          label={t().seating}
          options={[true, false]}
          value={isFaceToFace(two)}
          nameOf={(each) => <Seating faceToFace={each} />}
          onChange={(faceToFace) => changeTwo({ faceToFace })}
        />
      </section>
      <section class="sheet">
        {PLAYERS.map((player) => (
          <PlayerChoices key={player} player={player} />
        ))}
        <p class="aside">{t().headStartNote}</p>
        {two.wins.some(Boolean) && (
          <div class="two-tally">
            <Tally />
            <Button look="small" action="reset-tally" onClick={() => changeTwo({ wins: [0, 0] })}>
              {t().resetTally}
            </Button>
          </div>
        )}
      </section>
    </Page>
  );
}
