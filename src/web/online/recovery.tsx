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

export function DeleteProfile({ onDeleted }: { onDeleted: () => void }): VNode {
  const [asking, setAsking] = useState(false);
  const deleted = (): void => {
    notify({ topic: 'profile', text: t().profileDeleted, seconds: 7 });
    onDeleted();
  };
  return (
    <>
      <Button look="small" icon={trashIcon} action="delete-profile" onClick={() => setAsking(true)}>
        {t().deleteProfile}
      </Button>
      {asking && (
        <Confirm
          title={t().deleteProfile}
          text={t().deleteProfileWarning}
          yes={t().delete}
          onNo={() => setAsking(false)}
          onYes={() => deleteIdentity().then(deleted, warnOfTrouble)}
        />
      )}
    </>
  );
}

/** Lets a player carry their identity to another device, or delete it. */
export function Recovery({ onChange, onClose }: { onChange: () => void; onClose: () => void }): VNode {
  const switchTo = async (typed: string): Promise<string | undefined> => {
    const token = readToken(typed);
    if (!token) return t().badRecoveryCode;
    return switchIdentity(token).then(
      () => void onChange(),
      (error) => troubleText(troubleOf(error)),
    );
  };
  return (
    <Dialog title={t().account} footer={<DeleteProfile onDeleted={onChange} />} onClose={onClose}>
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
  );
}
