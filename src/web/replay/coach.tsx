import againIcon from 'icon:ph/arrow-counter-clockwise-bold';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { boardToRows } from '../../engine/board.ts';
import { findLink } from '../../engine/link.ts';
import type { Move } from '../../engine/types.ts';
import type { Review, Turning } from '../../game/coach.ts';
import type { Play } from '../../game/play.ts';
import { boardRecord } from '../../game/record.ts';
import { faultOf, tracksOf } from '../../game/tracks.ts';
import { writeChallenge } from '../../protocol/challenge-link.ts';
import { Diagram } from '../board/diagram.tsx';
import '../board/item-art.ts';
import { viewOf } from '../board/view.ts';
import { extras } from '../i18n/extras.ts';
import { t } from '../i18n/index.ts';
import { goTo } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { ReplayProps } from './replay-buttons.tsx';
import './replay.css';

/** More lines than this are a tangle, and the numbers say enough. */
const MOST_ROUTES = 3;

const seconds = (ms: number): string => (ms / 1000).toFixed(1);

function Position({
  play: { board },
  good,
  bad,
  children,
}: {
  play: Play;
  good: readonly Move[];
  bad?: Move;
  children: ComponentChildren;
}): VNode {
  const view = viewOf(board);
  const routes = (good.length > MOST_ROUTES ? [] : good).map(([a, b]) => ({
    route: findLink(board, a, b) ?? [],
  }));
  return (
    <figure class="position">
      <figcaption>{children}</figcaption>
      <div class="stage" style={`aspect-ratio:${view.across + 1}/${view.down + 1}`}>
        <Diagram board={board} view={view} routes={routes} pairs={good} chosen={bad} />
      </div>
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
      <figcaption>{extras().chartSummary(searches.length, seconds(median))}</figcaption>
    </figure>
  );
}

function LosingMove({ pair, play, taken, better }: Turning): VNode {
  const record = boardRecord(play.gravity, { board: boardToRows(play.board), actions: [], elapsed: 0 });
  return (
    <>
      <Position play={play} good={[better]} bad={taken}>
        {extras().turning(pair)}
      </Position>
      {!faultOf(record) && (
        <Button
          look="primary"
          icon={againIcon}
          action="try-again"
          onClick={async () => goTo(`/challenge/${await writeChallenge(record)}`)}
        >
          {extras().tryAgain}
        </Button>
      )}
    </>
  );
}

function Findings(review: Review): VNode {
  if (review.searches.length === 0) return <p class="empty">{extras().noPairs}</p>;
  return (
    <>
      <h3>{extras().timePerPair}</h3>
      <Chart {...review} />
      {review.turnings.length > 0 && <h3>{extras().deadBoard}</h3>}
      {review.turnings.map((turning, index) =>
        turning ? <LosingMove key={index} {...turning} /> : <p key={index}>{extras().unproved}</p>,
      )}
      <h3>{extras().stalls}</h3>
      {review.stalls.map(({ pair, ms, play, open }) => (
        <Position key={pair} play={play} good={open}>
          {extras().stall(pair, seconds(ms), open.length)}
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
    worker.postMessage(tracksOf(record)[track]);
    return () => worker.terminate();
  }, []);
  return (
    <Dialog title={t().coach} look="wide tall coach" onClose={onClose}>
      {typeof review === 'object' ? (
        <Findings {...review} />
      ) : (
        <p class="empty">{review ? t().loadFailed : extras().thinking}</p>
      )}
    </Dialog>
  );
}
