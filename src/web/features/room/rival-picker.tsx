import swapIcon from 'icon:ph/swap-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Bot, RIVAL_IDS, type RivalId, rivalOf } from '../../../game/match/rivals.ts';
import { pictureOf } from '../../rivals/pictures.ts';
import { describeHabit, describePace, rivalName } from '../../rivals/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { t } from './words.ts';
import './rival-picker.css';

/** The host's button on a bot's seat. It opens the twelve rivals as pictures, slowest first. */
export function RivalPicker({ bot, onChange }: { bot: Bot; onChange: (rival: RivalId) => void }): VNode {
  const [open, setOpen] = useState(false);
  const choose = (rival: RivalId): void => {
    setOpen(false);
    onChange(rival);
  };
  return (
    <>
      <Button
        look="small"
        icon={swapIcon}
        action="choose-rival"
        label={`${t().chooseRival}: ${rivalName(bot)}`}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t().chooseRival} look="wide" onClose={() => setOpen(false)}>
          <div class="rival-choices">
            {RIVAL_IDS.map((rival) => (
              <Button
                key={rival}
                look={rival === rivalOf(bot) ? 'gold' : ''}
                action={`rival-${rival}`}
                label={`${rivalName(rival)}, ${describePace(rival)}. ${describeHabit(rival)}`}
                pressed={rival === rivalOf(bot)}
                onClick={() => choose(rival)}
              >
                <img src={pictureOf(rival)} alt="" />
                {rivalName(rival)}
                <small>{describePace(rival)}</small>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
