import mutedIcon from 'icon:ph/speaker-slash-fill';
import type { VNode } from 'preact';
import { cleanLine, lengthOf } from '../../../formats/text.ts';
import {
  type ClientMessage,
  EMOTES,
  MAX_CHAT_LENGTH,
  PHRASES,
  type Phrase,
  type Said,
} from '../../../protocol/messages.ts';
import { policyOf } from '../../../protocol/room-policy.ts';
import { isMuted, toggleMuted } from '../../net/chat-log.ts';
import { shownAs } from '../../net/chat-news.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { ReportButton } from '../../online/report.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { TextForm } from '../../ui/text-form.tsx';
import { t } from './words.ts';

/** The server drops messages that come faster than one a second, so the page warns before it sends one. */
const GAP_MS = 1000;
let saidAt = Number.NEGATIVE_INFINITY;

function Saying({ said }: { said: Said }): VNode {
  const { text, picture } = shownAs(said);
  return picture ? <img class="emote" src={picture} alt={text} /> : <bdi>{text}</bdi>;
}

export function ChatDialog({
  joined,
  closeOnSend,
  onClose,
}: {
  joined: JoinedRoom;
  closeOnSend?: boolean;
  onClose: () => void;
}): VNode {
  const room = joined.view.value;
  const others = joined.people.all.value.filter(({ id }) => id !== joined.playerId);
  const say = (message: ClientMessage): string | undefined => {
    if (joined.connection.state.value !== 'online') return t().outOfTouch;
    if (performance.now() - saidAt < GAP_MS) return t().slowDown;
    saidAt = performance.now();
    joined.send(message);
    if (closeOnSend) onClose();
    return undefined;
  };
  const sayPhrase = (phrase: Phrase): void => {
    const text = say({ type: 'phrase', phrase });
    if (text) notify({ topic: 'chat', text, seconds: 1.5 });
  };
  const sayText = (typed: string): string | undefined => {
    const text = cleanLine(typed);
    if (lengthOf(text) > MAX_CHAT_LENGTH) return t().tooLong(MAX_CHAT_LENGTH);
    return text ? say({ type: 'text', text }) : undefined;
  };
  return (
    <Dialog title={t().chat} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="chat-lines" role="log" aria-label={t().chat} tabIndex={0}>
        <div>
          {joined.chat.lines.map(({ id, from, said }) => (
            <p key={id}>
              <bdi class="aside">{joined.people.nameOf(from)}</bdi> <Saying said={said} />
            </p>
          ))}
        </div>
      </div>
      {[EMOTES, PHRASES].map((group) => (
        <div key={group[0]} class="phrases">
          {group.map((phrase) => (
            <Button key={phrase} look="small" action={`say-${phrase}`} onClick={() => sayPhrase(phrase)}>
              <Saying said={{ phrase }} />
            </Button>
          ))}
        </div>
      ))}
      {room && policyOf(room).chat === 'text' ? (
        <TextForm name="message" label={t().message} button={t().send} action="send" onSubmit={sayText} />
      ) : (
        <p class="aside centred">{t().phrasesOnly}</p>
      )}
      {others.length > 0 && (
        <div class="phrases mutes">
          {others.map(({ id, name }) => (
            <span key={id}>
              <Button
                look={isMuted(id) ? 'small danger' : 'small'}
                icon={mutedIcon}
                action="mute"
                label={t().mute(name)}
                pressed={isMuted(id)}
                onClick={() => toggleMuted(id)}
              >
                <bdi>{name}</bdi>
              </Button>
              <ReportButton people={[{ id, name }]} code={joined.code} />
            </span>
          ))}
        </div>
      )}
    </Dialog>
  );
}
