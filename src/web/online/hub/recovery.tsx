import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readToken } from '../../../protocol/players.ts';
import { t } from '../../i18n/index.ts';
import { words } from '../../i18n/online.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { TextForm } from '../../ui/text-form.tsx';
import { deleteIdentity, storedToken, switchIdentity, troubleOf } from '../api.ts';
import { warnOfTrouble } from '../asking.tsx';

/** Carrying an identity to another device, and deleting it. */
export function Recovery({ onChange, onClose }: { onChange: () => void; onClose: () => void }): VNode {
  const [deleting, setDeleting] = useState(false);
  const switchTo = async (typed: string): Promise<string | undefined> => {
    const token = readToken(typed);
    if (!token) return words().badRecoveryCode;
    return switchIdentity(token).then(
      () => void onChange(),
      (error) => words().errors[troubleOf(error)],
    );
  };
  const footer = (
    <Button look="small" icon={trashIcon} action="delete-profile" onClick={() => setDeleting(true)}>
      {words().deleteProfile}
    </Button>
  );
  return (
    <>
      <Dialog title={words().account} footer={footer} onClose={onClose}>
        <p class="aside">{words().recoveryNote}</p>
        <CopyField
          rows={2}
          label={words().recoveryCode}
          text={storedToken()?.match(/.{4}/g)?.join('-') ?? ''}
        />
        <p class="aside">{words().useCodeNote}</p>
        <TextForm
          name="recovery"
          label={words().useCode}
          button={words().useCodeButton}
          action="use-recovery"
          onSubmit={switchTo}
        />
      </Dialog>
      {deleting && (
        <Confirm
          title={words().deleteProfile}
          text={words().deleteProfileWarning}
          yes={t().delete}
          onNo={() => setDeleting(false)}
          onYes={() => deleteIdentity().then(onChange, warnOfTrouble)}
        />
      )}
    </>
  );
}
