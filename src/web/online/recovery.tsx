import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readToken } from '../../formats/players.ts';
import { deleteIdentity, storedToken, switchIdentity, troubleOf } from '../net/api.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { TextForm } from '../ui/text-form.tsx';
import { troubleText, warnOfTrouble } from './asking.tsx';
import { t } from './words.ts';

/** Lets a player carry their identity to another device, or delete it. */
export function Recovery({ onChange, onClose }: { onChange: () => void; onClose: () => void }): VNode {
  const [deleting, setDeleting] = useState(false);
  const switchTo = async (typed: string): Promise<string | undefined> => {
    const token = readToken(typed);
    if (!token) return t().badRecoveryCode;
    return switchIdentity(token).then(
      () => void onChange(),
      (error) => troubleText(troubleOf(error)),
    );
  };
  const deleted = (): void => {
    notify({ topic: 'profile', text: t().profileDeleted, seconds: 7 });
    onChange();
  };
  const footer = (
    <Button look="small" icon={trashIcon} action="delete-profile" onClick={() => setDeleting(true)}>
      {t().deleteProfile}
    </Button>
  );
  return (
    <>
      <Dialog title={t().account} footer={footer} onClose={onClose}>
        <p class="aside">{t().recoveryNote}</p>
        <CopyField rows={2} label={t().recoveryCode} text={storedToken()?.match(/.{4}/g)?.join('-') ?? ''} />
        <p class="aside">{t().useCodeNote}</p>
        <TextForm
          name="recovery"
          label={t().useCode}
          button={t().useCodeButton}
          action="use-recovery"
          onSubmit={switchTo}
        />
      </Dialog>
      {deleting && (
        <Confirm
          title={t().deleteProfile}
          text={t().deleteProfileWarning}
          yes={t().delete}
          onNo={() => setDeleting(false)}
          onYes={() => deleteIdentity().then(deleted, warnOfTrouble)}
        />
      )}
    </>
  );
}
