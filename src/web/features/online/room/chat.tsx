import wow from 'icon:fluent-emoji-flat/astonished-face';
import laugh from 'icon:fluent-emoji-flat/face-with-tears-of-joy';
import cry from 'icon:fluent-emoji-flat/loudly-crying-face';
import party from 'icon:fluent-emoji-flat/party-popper';
import smile from 'icon:fluent-emoji-flat/smiling-face-with-smiling-eyes';
import thumbsUp from 'icon:fluent-emoji-flat/thumbs-up';
import mutedIcon from 'icon:ph/speaker-slash-fill';
import type { VNode } from 'preact';
import {
  type ClientMessage,
  EMOTES,
  MAX_CHAT_LENGTH,
  PHRASES,
  type Phrase,
  type Said,
} from '../../../../protocol/messages.ts';
import type { Player } from '../../../../protocol/players.ts';
import { cleanLine, lengthOf } from '../../../../protocol/text.ts';
import { playSound } from '../../../audio/index.ts';
import { svgUrl } from '../../../board/faces.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { announce, notify } from '../../../ui/notices.tsx';
import { TextForm } from '../../../ui/text-form.tsx';
import { t } from '../words.ts';
import { isMuted, toggleMuted } from './chat-log.ts';
import type { Visit } from './visit.ts';

const EMOTE_ART: Partial<Record<Phrase, string>> = { smile, laugh, wow, cry, 'thumbs-up': thumbsUp, party };
/** The server drops what comes faster than one a second; this says so first. */
const GAP_MS = 1000;
let saidAt = Number.NEGATIVE_INFINITY;

function shownAs(said: Said): { text: string; picture?: string } {
  if ('text' in said) return said;
  const svg = EMOTE_ART[said.phrase];
  return { text: t().phrases[said.phrase], picture: svg && svgUrl(svg) };
}

function Saying({ said }: { said: Said }): VNode {
  const { text, picture } = shownAs(said);
  return picture ? <img class="emote" src={picture} alt={text} /> : <bdi>{text}</bdi>;
}

/** In a race, a line shows over its speaker's small board, where it hides nothing. */
export function tellOfChat({ race: { value: race }, playerId }: Visit, from: Player, said: Said): void {
  if (isMuted(from.id) || from.id === playerId) return;
  const { text, picture } = shownAs(said);
  const seat = race && !race.over ? race.client.ids.indexOf(from.id) : -1;
  playSound('message');
  if (seat >= 0) {
    race?.bubble(seat, picture ? { picture } : { text });
    announce(`${from.name}: ${text}`);
  } else if (!document.querySelector('.chat-lines')) {
    const image = picture && <img class="emote" src={picture} alt={text} />;
    notify({ topic: 'chat', text: picture ? from.name : `${from.name}: ${text}`, picture: image });
  }
}

export function ChatDialog({
  visit,
  closeOnSend,
  onClose,
}: {
  visit: Visit;
  closeOnSend?: boolean;
  onClose: () => void;
}): VNode {
  const { kind, seats = [], watchers = [] } = visit.view.value ?? {};
  const others = [...seats.filter(({ bot }) => !bot), ...watchers].filter(({ id }) => id !== visit.playerId);
  const say = (message: ClientMessage): string | undefined => {
    if (visit.connection.link.value !== 'online') return t().outOfTouch;
    if (performance.now() - saidAt < GAP_MS) return t().slowDown;
    saidAt = performance.now();
    visit.send(message);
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
          {visit.chat.lines.map(({ id, from, said }) => (
            <p key={id}>
              <bdi class="aside">{from.name}</bdi> <Saying said={said} />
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
      {kind === 'private' ? (
        <TextForm name="message" label={t().message} button={t().send} action="send" onSubmit={sayText} />
      ) : (
        <p class="aside centred">{t().phrasesOnly}</p>
      )}
      {others.length > 0 && (
        <div class="phrases mutes">
          {others.map(({ id, name }) => (
            <Button
              key={id}
              look={isMuted(id) ? 'small danger' : 'small'}
              icon={mutedIcon}
              action="mute"
              label={t().mute(name)}
              pressed={isMuted(id)}
              onClick={() => toggleMuted(id)}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
