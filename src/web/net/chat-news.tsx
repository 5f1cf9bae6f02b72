// How a line of chat shows, wherever the player is.
import wow from 'icon:fluent-emoji-flat/astonished-face';
import laugh from 'icon:fluent-emoji-flat/face-with-tears-of-joy';
import cry from 'icon:fluent-emoji-flat/loudly-crying-face';
import party from 'icon:fluent-emoji-flat/party-popper';
import smile from 'icon:fluent-emoji-flat/smiling-face-with-smiling-eyes';
import thumbsUp from 'icon:fluent-emoji-flat/thumbs-up';
import type { Person } from '../../formats/players.ts';
import type { Phrase, Said } from '../../protocol/messages.ts';
import { playSound } from '../audio/index.ts';
import { svgUrl } from '../board/faces.ts';
import { announce, notify } from '../ui/notices.tsx';
import { isMuted } from './chat-log.ts';
import type { OnlineMatch } from './online-match.ts';
import { t } from './words.ts';

const EMOTE_ART: Partial<Record<Phrase, string>> = { smile, laugh, wow, cry, 'thumbs-up': thumbsUp, party };

export function shownAs(said: Said): { text: string; picture?: string } {
  if ('text' in said) return said;
  const svg = EMOTE_ART[said.phrase];
  return { text: t().phrases[said.phrase], picture: svg && svgUrl(svg) };
}

/** During a match a chat line is shown over the speaker's small board, so that it hides none of the player's tiles. */
export function tellOfChat(match: OnlineMatch | null, playerId: string, from: Person, said: Said): void {
  if (isMuted(from.id) || from.id === playerId) return;
  const { text, picture } = shownAs(said);
  const seat = match && !match.over ? match.client.ids.indexOf(from.id) : -1;
  playSound('message');
  if (seat >= 0) {
    match?.bubble(seat, picture ? { picture } : { text });
    announce(`${from.name}: ${text}`);
  } else if (!document.querySelector('.chat-lines')) {
    const image = picture && <img class="emote" src={picture} alt={text} />;
    notify({ topic: 'chat', text: picture ? from.name : `${from.name}: ${text}`, picture: image });
  }
}
