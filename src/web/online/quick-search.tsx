import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatClock } from '../i18n/index.ts';
import { Avatar } from '../match/people.tsx';
import { call, type Trouble, troubleOf } from '../net/api.ts';
import { describePace, rivalName } from '../rivals/words.ts';
import { closestRival } from '../storage/rivals.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { goTo } from '../ui/route.ts';
import { troubleText } from './asking.tsx';
import { t } from './words.ts';
import './quick-search.css';

const ASK_EVERY_MS = 1000;
const OFFER_BOT_SECONDS = 10;

export function QuickSearch({ onClose }: { onClose: () => void }): VNode {
  const [seconds, setSeconds] = useState(0);
  const [trouble, setTrouble] = useState<Trouble>();
  const [rival] = useState(closestRival);
  const want = useRef<'person' | 'bot' | 'nothing'>('person');
  useEffect(() => {
    const since = performance.now();
    const search = async (): Promise<void> => {
      for (let asked = want.current; ; asked = want.current) {
        const answer = await call('quick-match', { want: asked, rival }).catch(troubleOf);
        if (asked === 'nothing') return;
        setTrouble(typeof answer === 'string' ? answer : undefined);
        if (typeof answer !== 'string' && answer.code && want.current !== 'nothing') {
          goTo(`/room/${answer.code}`);
          return;
        }
        setSeconds(Math.floor((performance.now() - since) / 1000));
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
      }
    };
    void search();
    return () => {
      want.current = 'nothing';
    };
  }, []);
  const askForBot = (): void => {
    want.current = 'bot';
  };
  const alone = seconds >= OFFER_BOT_SECONDS;
  const footer = (
    <>
      <Button action="cancel" onClick={onClose}>
        {t().cancel}
      </Button>
      {alone && (
        <Button look="primary" icon={playIcon} action="add-bot" onClick={askForBot}>
          {t().playRival(rivalName(rival))}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t().quickMatch} footer={footer} onClose={onClose}>
      <div class="searching" aria-hidden="true">
        {[0, 1, 2].map((step) => (
          <Avatar key={step} avatar={(seconds + step * 4) % 12} />
        ))}
      </div>
      <p class="centred">
        {t().searching} {formatClock(seconds)}
      </p>
      <p class="aside centred" role="status">
        {trouble ? troubleText(trouble) : alone && t().nobodyYet}
      </p>
      {alone && (
        <p class="person offered-rival">
          <Avatar avatar={0} bot={rival} />
          <span>
            <b>{rivalName(rival)}</b>
            <small>{t().rivalOffer(describePace(rival))}</small>
          </span>
        </p>
      )}
    </Dialog>
  );
}
