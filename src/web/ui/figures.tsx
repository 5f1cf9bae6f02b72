import type { VNode } from 'preact';
import './figures.css';

export function Figures({
  figures,
}: {
  figures: readonly (readonly [name: string, value: string | number])[];
}): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
