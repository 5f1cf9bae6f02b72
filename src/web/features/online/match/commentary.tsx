// What a race says and sounds like, beyond what any board does.

import type { Item } from '../../../../game/versus/items.ts';
import type { MatchEvent } from '../../../../game/versus/match.ts';
import { playSound } from '../../../audio/index.ts';
import type { Phrase } from '../../../audio/sounds.ts';
import { string } from '../../../audio/synth.ts';
import { GravityArrows } from '../../../board/gravity-arrows.tsx';
import { seenGravity } from '../../../board/seen-gravity.ts';
import { portrait } from '../../../board/view.ts';
import { artOf } from '../../../play/item-art.ts';
import { announce, notify } from '../../../ui/notices.tsx';
import { nameOf } from '../people.tsx';
import { t } from '../words.ts';
import type { Race } from './race.ts';

export const LOW_SECONDS = 10;
const TICKING_SECONDS = 5;
const ALARM: Phrase = [string, [81, 76, 81, 76], 0.09, 0.15, 0.3];

function tellOfItem(item: Item, text: string): void {
  notify({
    topic: 'race',
    text,
    picture: <img class="item-picture" src={artOf(item).url} alt="" />,
    seconds: 3,
  });
}

export function reportEvent(race: Race, { seat, event }: MatchEvent): void {
  const own = seat === race.seat;
  const nameAt = (at: number): string => nameOf(race.deal.players[at]);
  if ('from' in event) {
    const { name, url, sound } = artOf(event.item);
    const from = event.from === race.seat ? t().you : nameAt(event.from);
    const tip = own && event.type === 'landed' ? t().struckTips[event.item] : '';
    const news = t().attackNews[event.type](from, own ? t().you : nameAt(seat), name) + tip;
    // The target of a threat gets a countdown in place of a notice.
    if (own && event.type === 'threatened') announce(news);
    else tellOfItem(event.type === 'blocked' ? 'shield' : event.item, news);
    if (event.type === 'landed') race.bubble(seat, { picture: url });
    if (own) playSound(event.type === 'threatened' ? ALARM : event.type === 'landed' ? sound : 'hint');
  } else if (event.type === 'used') {
    race.bubble(seat, { picture: artOf(event.item).url });
    if (own) playSound(artOf(event.item).sound);
  } else if (event.type === 'out' || event.type === 'left') {
    const text = event.type === 'left' ? t().hasLeft(nameAt(seat)) : t().isOut(nameAt(seat));
    if (own) announce(t().youAreOut);
    else if (!race.over) notify({ topic: 'race', text });
  } else if (own && (event.type === 'earned' || event.type === 'overflowed')) {
    const { name, effect } = artOf(event.item);
    tellOfItem(event.item, event.type === 'earned' ? t().tapToUse(name, effect) : t().overflowed(name));
  } else if (own && event.type === 'shuffled' && event.wasDead) {
    notify({ topic: 'race', text: t().rescuedFree });
  }
}

export function reportCountdown(race: Race, seconds: number | null): void {
  if (seconds === null) return;
  playSound(seconds === 0 ? 'start' : 'tick');
  announce(String(seconds || t().start));
  const { gravity } = race.deal.options;
  const { sentence, slides } = seenGravity(gravity, portrait.value);
  const picture = <GravityArrows look="gravity-badge" slides={slides} />;
  if (race.countdown.value === null && gravity !== 'none')
    notify({ topic: 'race', text: sentence, picture, seconds: 3 });
}

export function reportSeconds(seconds: number): void {
  if (seconds === LOW_SECONDS) announce(t().timeLow(seconds));
  if (seconds <= TICKING_SECONDS) playSound('tick');
}
