// Passing a challenge or a deck on to somebody else, and opening what somebody has passed on.
import saveIcon from 'icon:ph/download-simple-bold';
import fileIcon from 'icon:ph/folder-open-fill';
import type { VNode } from 'preact';
import { MAX_FILE_BYTES } from '../../formats/files.ts';
import { codeOfRoute, routeIn } from '../../formats/share-code.ts';
import { Button } from './button.tsx';
import { CopyField } from './copy-field.tsx';
import { FileButton } from './file-button.tsx';
import { linksWork } from './host.ts';
import { warn } from './notices.tsx';
import { saveOneFile } from './one-file.ts';
import { goTo, linkTo } from './route.ts';
import { TextForm } from './text-form.tsx';
import { t } from './words.ts';

interface PassOnProps {
  /** A route that holds all its data, such as `/challenge/<code>`. */
  readonly route: string;
  /** The spoken name of the link. */
  readonly label: string;
  /** What the file is called, with no ending. */
  readonly fileName: string;
}

/** Shows a link. Where a link would be of no use to a friend, it offers a file and a code instead. */
export function PassOn({ route, label, fileName }: PassOnProps): VNode {
  if (linksWork) return <CopyField label={label} text={linkTo(route)} />;
  return (
    <>
      <Button look="gold" icon={saveIcon} action="save-as-file" onClick={() => saveOneFile(fileName, route)}>
        {t().saveAsFile}
      </Button>
      <CopyField label={t().code} text={codeOfRoute(route)} />
      <small class="aside">{t().passOnNote}</small>
    </>
  );
}

/** Goes to the challenge or deck that a code, link or file holds. Says whether `text` held one. */
function openPassedOn(text: string): boolean {
  const route = routeIn(text);
  if (route) goTo(route);
  return Boolean(route);
}

export function OpenPassedOn(): VNode {
  const openFile = async (file: File): Promise<void> => {
    if (file.size > MAX_FILE_BYTES || !openPassedOn(await file.text())) warn('file', t().notPassedOnFile);
  };
  return (
    <>
      <TextForm
        name="code"
        label={t().pasteCode}
        button={t().openCode}
        action="open-code"
        onSubmit={(text) => (openPassedOn(text) ? undefined : t().notACode)}
      />
      <FileButton name="passed-on" icon={fileIcon} label={t().openPassedOnFile} onFile={openFile} />
    </>
  );
}
