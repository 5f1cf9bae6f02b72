import downloadIcon from 'icon:ph/download-simple-bold';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { author, license, version } from '../../../../package.json';
import { ONE_FILE_NAME } from '../../../formats/one-file.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isOneFile } from '../../ui/host.ts';
import { Icon } from '../../ui/icon.tsx';
import { noticesText } from '../../ui/one-file.ts';
import { t } from './dialog-words.ts';
import './dialogs.css';

const ART = [
  'Noto Emoji © Google (Apache 2.0)',
  'Fluent Emoji © Microsoft (MIT)',
  'Phosphor Icons (MIT)',
  'Ma Shan Zheng, Fredoka (OFL 1.1)',
];

function Notices({ onClose }: { onClose: () => void }): VNode {
  const [text, setText] = useState('');
  useEffect(() => void noticesText().then(setText, () => setText(t().loadFailed)), []);
  return (
    <Dialog title={t().notices} look="wide tall" onClose={onClose}>
      <pre class="full-notices" lang="en">
        {text}
      </pre>
    </Dialog>
  );
}

export function About({ onClose }: { onClose: () => void }): VNode {
  const [showingNotices, setShowingNotices] = useState(false);
  const download = !isOneFile && (
    <a class="button gold captioned" data-action="download-game" href={ONE_FILE_NAME} download>
      <Icon svg={downloadIcon} />
      <span>
        {t().downloadGame}
        <small>{t().downloadGameNote}</small>
      </span>
    </a>
  );
  return (
    <>
      <Dialog title={t().about} footer={download} onClose={onClose}>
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
            <Button look="small" action="notices" onClick={() => setShowingNotices(true)}>
              {t().notices}
            </Button>
          </dd>
        </dl>
      </Dialog>
      {showingNotices && <Notices onClose={() => setShowingNotices(false)} />}
    </>
  );
}
