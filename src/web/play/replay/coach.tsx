import againIcon from 'icon:ph/arrow-counter-clockwise-bold';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findLink } from '../../../engine/link.ts';
import type { Move } from '../../../engine/types.ts';
import type { Review, Turning } from '../../../game/coach.ts';
import { replayGame } from '../../../game/game.ts';
import type { Play } from '../../../game/play.ts';
import { trusted } from '../../../game/record.ts';
import { positionOf, tracksOf } from '../../../game/tracks.ts';
import { Diagram } from '../../board/diagram.tsx';
import { openNewGame } from '../open-game.ts';
import { t } from './words.ts';
import '../../items/item-art.ts';
import { isTurned } from '../../board/view.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isUpright, type ReplayProps } from './replay.ts';
import './replay.css';

/** With more pairs than this, their links would be a tangle, so the diagram only numbers them. */
const MOST_ROUTES = 3;

const seconds = (ms: number): string => (ms / 1000).toFixed(1);

function Position({
  play: { board },
  upright,
  good,
  bad,
  children,
}: {
  play: Play;
  upright: boolean;
  good: readonly Move[];
  bad?: Move;
  children: ComponentChildren;
}): VNode {
  const routes = (good.length > MOST_ROUTES ? [] : good).map(([a, b]) => ({
    route: findLink(board, a, b) ?? [a, b],
  }));
  return (
    <figure class="position">
      <figcaption>{children}</figcaption>
      <Diagram board={board} turned={isTurned(board, upright)} routes={routes} pairs={good} chosen={bad} />
    </figure>
  );
}

function Chart({ searches, stalls }: Review): VNode {
  const longest = Math.max(stalls[0].ms, 1);
  const median = searches.map(({ ms }) => ms).sort((one, other) => one - other)[searches.length >> 1];
  return (
    <figure>
      <div class="chart" data-top={seconds(longest)}>
        {searches.map(({ pair, ms }) => (
          <i
            key={pair}
            class={stalls.some((stall) => stall.pair === pair) ? 'stall' : ''}
            style={`height:${(100 * ms) / longest}%`}
            title={`${pair}: ${seconds(ms)}`}
          />
        ))}
      </div>
      <figcaption>{t().chartSummary(searches.length, seconds(median))}</figcaption>
    </figure>
  );
}

function LosingMove({ pair, play, taken, better, upright }: Turning & { upright: boolean }): VNode {
  // A position that has items on it cannot be played as a free game, so there may be no game here.
  const game = replayGame(positionOf(play, upright));
  return (
    <Position upright={upright} play={play} good={[better]} bad={taken}>
      {t().turning(pair)}
      {!('fault' in game) && (
        <Button look="primary" icon={againIcon} action="try-again" onClick={() => openNewGame(game, '/free')}>
          {t().retryFromHere}
        </Button>
      )}
    </Position>
  );
}

function Findings({ upright, ...review }: Review & { upright: boolean }): VNode {
  if (review.searches.length === 0) return <p class="empty">{t().noPairs}</p>;
  return (
    <>
      {review.turnings.length > 0 && <h3>{t().deadBoard}</h3>}
      {review.turnings.map((turning, index) =>
        turning ? (
          <LosingMove key={index} upright={upright} {...turning} />
        ) : (
          <p key={index}>{t().unproved}</p>
        ),
      )}
      <h3>{t().timePerPair}</h3>
      <Chart {...review} />
      <h3>{t().stalls}</h3>
      {review.stalls.map(({ pair, ms, play, open }) => (
        <Position upright={upright} key={pair} play={play} good={open}>
          {t().stall(pair, seconds(ms), open.length)}
        </Position>
      ))}
    </>
  );
}

export function Coach({ record, track, onClose }: ReplayProps): VNode {
  const [review, setReview] = useState<Review | 'failed'>();
  useEffect(() => {
    const worker = new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => setReview(data);
    worker.onerror = () => setReview('failed');
    worker.postMessage(trusted(tracksOf(record))[track]);
    return () => worker.terminate();
  }, []);
  return (
    <Dialog title={t().coach} look="wide tall coach" onClose={onClose}>
      {typeof review === 'object' ? (
        <Findings {...review} upright={isUpright({ record, track })} />
      ) : (
        <p class="empty">{review ? t().loadFailed : t().thinking}</p>
      )}
    </Dialog>
  );
}
