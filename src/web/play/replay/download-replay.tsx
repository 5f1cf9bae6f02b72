import downloadIcon from 'icon:ph/download-simple-bold';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { saveJson } from '../../ui/download.ts';
import type { Replay } from './replay.ts';
import { t } from './words.ts';

/** A `quiet` one shows only its icon. */
export function DownloadReplay({ record, quiet }: Pick<Replay, 'record'> & { quiet?: boolean }): VNode {
  return (
    <Button
      look={quiet ? 'plain' : 'tool'}
      icon={downloadIcon}
      action="download-replay"
      label={t().downloadReplay}
      onClick={() => saveJson('replay', record)}
    >
      {!quiet && t().downloadReplay}
    </Button>
  );
}
