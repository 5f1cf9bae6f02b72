import type { VNode } from 'preact';
import { t } from './words.ts';

export interface Bar {
  /** A bar with no seconds is a gap in the chart. */
  readonly seconds: number | null;
  readonly caption: string;
  readonly spoken: (figure: string) => string;
}

/** Times in seconds, the oldest on the left. */
export function BarChart({ bars }: { bars: readonly Bar[] }): VNode {
  const slowest = Math.max(0.1, ...bars.map(({ seconds }) => seconds ?? 0));
  return (
    <>
      <div class="pace">
        {bars.map(({ seconds, caption, spoken }, index) => (
          <div key={index} role="img" aria-label={spoken(seconds?.toFixed(1) ?? '–')}>
            <b>{seconds?.toFixed(1)}</b>
            <i style={`--share:${(seconds ?? 0) / slowest}`} />
            <small>{caption}</small>
          </div>
        ))}
      </div>
      <p class="aside centred">{t().lowerIsFaster}</p>
    </>
  );
}
