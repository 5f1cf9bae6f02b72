import type { VNode } from 'preact';
import { author, license, version } from '../../../../package.json';
import { Dialog } from '../../ui/dialog.tsx';
import { t } from './dialog-words.ts';
import './dialogs.css';

const ART = [
  'Noto Emoji © Google (Apache 2.0)',
  'Fluent Emoji © Microsoft (MIT)',
  'Phosphor Icons (MIT)',
  'Ma Shan Zheng, Fredoka (OFL 1.1)',
];

export function About({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={t().about} onClose={onClose}>
      <p class="centred">{t().aboutText}</p>
      <dl class="about">
        <dt>{t().author}</dt>
        <dd>{author}</dd>
        <dt>{t().version}</dt>
        <dd>{version}</dd>
        <dt>{t().licence}</dt>
        <dd>{license}</dd>
        <dt>{t().art}</dt>
        {ART.map((credit) => (
          <dd key={credit}>{credit}</dd>
        ))}
        <dd>
          <a href="./notices.txt" target="_blank" rel="noopener">
            {t().notices}
          </a>
        </dd>
      </dl>
    </Dialog>
  );
}
