// What a match says and sounds like, beyond what any board does.

import type { News } from '../../game/match/follower.ts';
import type { Item } from '../../game/match/items.ts';
import type { MatchEvent } from '../../game/match/match.ts';
import { playSound } from '../audio/index.ts';
import { ALARM, artOf } from '../items/item-art.ts';
import { announce, notify, warn } from '../ui/notices.tsx';
import type { MatchView } from './match-view.ts';
import { Avatar, nameOf } from './people.tsx';
import { t } from './words.ts';

function tellOfItem(item: Item, text: string): void {
  notify({
    topic: 'match',
    text,
    picture: <img class="item-picture" src={artOf(item).url} alt="" />,
    seconds: 3,
  });
}

/** Says why a pair did not count, or a selected tile has gone. Call it before the board shows the news. */
export function tellOfLostPairs(match: MatchView, { undone }: News): void {
  const { format, session, feed, deal } = match;
  if (!format.sharedBoard) {
    if (undone.length > 0) warn('match', t().undone);
    return;
  }
  const wanted = [...undone.flat(), session.selected.value];
  const first = feed
    .record()
    .logs[0].actions.find(
      (action) => action.type === 'take' && action.tiles.some((tile) => wanted.includes(tile)),
    );
  if (first && first.seat !== match.seat) {
    const taker = deal.players[first.seat];
    notify({
      topic: 'match',
      text: t().gotThereFirst(nameOf(taker)),
      picture: <Avatar {...taker} />,
      seconds: 2.5,
    });
  } else if (undone.length > 0) notify({ topic: 'match', text: t().boardChanged });
}

export function tellOfMatch(match: MatchView, event: MatchEvent): void {
  const { seat } = event;
  const own = seat === match.seat;
  const nameAt = (at: number): string => (at === match.you ? t().you : nameOf(match.deal.players[at]));
  if ('from' in event) {
    const { name, url, sound, whenStruck } = artOf(event.item);
    const tip = seat === match.you && event.type === 'landed' ? whenStruck : '';
    const news = t().attackNews[event.type](nameAt(event.from), nameAt(seat), name) + tip;
    // The target of a threat gets a countdown in place of a notice.
    if (own && event.type === 'threatened') announce(news);
    else tellOfItem(event.type === 'blocked' ? 'shield' : event.item, news);
    if (event.type === 'landed') match.bubble(seat, { picture: url });
    if (own) playSound(event.type === 'threatened' ? ALARM : event.type === 'landed' ? sound : 'hint');
  } else if (event.type === 'used') {
    match.bubble(seat, { picture: artOf(event.item).url });
    if (own) playSound(artOf(event.item).sound);
  } else if (event.type === 'shuffled' && !own && !event.wasDead && match.format.sharedBoard) {
    notify({ topic: 'match', text: t().hasShuffled(nameAt(seat)) });
  } else if (event.type === 'taken' && !own && match.format.waitsForAll) {
    if (match.seats.value[seat].player.status === 'cleared' && !match.over)
      notify({ topic: 'match', text: t().hasFinished(nameAt(seat)) });
  } else if ((event.type === 'out' && match.format.clock === 'player') || event.type === 'left') {
    const text = event.type === 'left' ? t().hasLeft(nameAt(seat)) : t().isOut(nameAt(seat));
    if (own) announce(event.type === 'out' ? t().youAreOut : t().youLeft);
    else if (!match.over) notify({ topic: 'match', text });
  } else if (own && (event.type === 'earned' || event.type === 'overflowed')) {
    const { name, effect } = artOf(event.item);
    const text = event.type === 'earned' ? t().tapToUse(name, effect) : t().overflowed(name);
    tellOfItem(event.item, seat === match.you ? text : `${nameAt(seat)}: ${text}`);
  }
}
