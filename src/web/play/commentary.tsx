// The sounds, notices and screen reader announcements that go with a board's events.
import rightIcon from 'icon:ph/check-bold';
import shuffleIcon from 'icon:ph/shuffle-bold';
import { kindAt } from '../../engine/board.ts';
import type { NearMiss } from '../../engine/near-miss.ts';
import { brokenBetween } from '../../engine/terrain.ts';
import type { TerrainMark } from '../../engine/terrain-table.ts';
import type { Board } from '../../engine/types.ts';
import { facesOf } from '../../game/deck/faces.ts';
import type { PickResult } from '../../game/pick.ts';
import type { Play, PlayEvent } from '../../game/play.ts';
import type { Pair, TileId } from '../../game/tiles.ts';
import { vibrate } from '../audio/haptics.ts';
import { playSound } from '../audio/index.ts';
import { faceName } from '../board/faces.ts';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { TERRAIN_LOOKS, terrainWords } from '../board/terrain-looks.ts';
import { TerrainPicture } from '../board/terrain-picture.tsx';
import { pointOf, spokenPlace, viewOf } from '../board/view.ts';
import { language, t } from '../i18n/index.ts';
import { settings } from '../storage/settings.ts';
import { Icon } from '../ui/icon.tsx';
import { announce, dismissNotice, notify } from '../ui/notices.tsx';
import { callOut } from './call-outs.tsx';

interface Onlooker {
  readonly turned: boolean;
  readonly watched?: boolean;
  readonly lives?: boolean;
  readonly playerName?: string;
}

function textsOf(tiles: readonly TileId[], play: Play): string[] {
  return tiles.flatMap((tile) => facesOf(play)?.tiles.get(tile)?.text ?? []);
}

function nameOfPair({ tiles, kind }: { tiles: Pair; kind: number }, play: Play): string {
  return textsOf(tiles, play).join(', ') || faceName(kind);
}

/** Decks alone need the code that speaks, so it is fetched when one is first shown. */
let speech: typeof import('../audio/speech.ts') | undefined;

export function prepareSpeech({ rules }: Play): void {
  if (!rules.cards || speech) return;
  import('../audio/speech.ts').then(
    (loaded) => (speech = loaded),
    // Without the network the deck is played in silence.
    () => {},
  );
}

function speakCard(tile: TileId, play: Play): void {
  const [text] = textsOf([tile], play);
  if (text && settings.value.speech) speech?.speak(text, play.rules.wholeDeck ?? [], language.value);
}

export function introduce({ gravity, rules }: Play, turned: boolean): void {
  const { sentence, slides } = seenGravity(gravity[0], turned);
  const picture = <GravityArrows slides={slides} />;
  const deckTip = rules.needsNoLink ? t().firstDeckTip : t().firstClassicDeckTip;
  playSound('start');
  if (!settings.value.hasTakenPair)
    notify({ topic: 'game', text: rules.cards ? deckTip : t().firstTip, seconds: 9 });
  else if (gravity.length > 1) notify({ topic: 'game', text: t().turningGravity, picture });
  else if (slides.length > 0) notify({ topic: 'game', text: sentence, picture });
}

export function refuse(text: string, topic = 'game'): void {
  playSound('refuse');
  vibrate('refuse');
  notify({ topic, text, seconds: 2.5 });
}

function tellOfBlockedPair({ reason, faults, route }: NearMiss, { board, rules }: Play): void {
  if (rules.cards) {
    playSound('star');
    notify({ topic: 'miss', text: t().rightButBlocked, picture: <Icon svg={rightIcon} /> });
    return;
  }
  const onlyTiles = faults.every((cell) => kindAt(board, cell));
  const blocked = onlyTiles ? t().tileInTheWay(faults.length) : t().wayBlocked;
  refuse(reason === 'blocked' ? blocked : t().tooManyTurns(route.length - 2), 'miss');
}

function tellOfWrongAnswer(tiles: Pair, play: Play): void {
  // Arabic and Hebrew are isolated, or they would change the order of the sentence round them.
  const [one, other] = textsOf(tiles, play).map((text) =>
    /[\p{sc=Arab}\p{sc=Hebr}]/u.test(text) ? `\u2068${text}\u2069` : text,
  );
  refuse(t().wrongAnswer(one, other), 'miss');
}

export function tellOfGravity(gravity: Play['gravity'], turned: boolean): void {
  const { sentence, slides } = seenGravity(gravity[0], turned);
  const text = gravity.length > 1 ? t().nextGravity(sentence) : sentence;
  playSound('tap');
  notify({ topic: 'game', text, picture: <GravityArrows slides={slides} /> });
}

/** `play` is the board as it stood before the pick. A pair that is taken is told of as an event. */
export function tellOfPick(tile: TileId, pick: PickResult, play: Play): void {
  dismissNotice('miss');
  if (pick.type !== 'release') speakCard(tile, play);
  if (pick.type === 'blocked') tellOfBlockedPair(pick.why, play);
  else if (pick.miss && play.rules.cards) tellOfWrongAnswer(pick.miss, play);
  else if (pick.type !== 'take') playSound(pick.type === 'select' ? 'select' : 'deselect');
}

export function tellOfTerrain(mark: TerrainMark): void {
  playSound('thud');
  notify({
    topic: 'game',
    text: terrainWords(mark).tip,
    picture: <TerrainPicture mark={mark} />,
  });
}

function tellOfPair(before: Board, play: Play, streak: number): void {
  if (play.tilesLeft === 0) playSound('finale');
  else playSound('pair', streak - 1);
  for (const mark of brokenBetween(before, play.board)) {
    const { breaking } = TERRAIN_LOOKS[mark];
    if (breaking) playSound(breaking.sound);
  }
}

export function tellOfEvent(event: PlayEvent, play: Play, onlooker: Onlooker): void {
  const { turned, watched, lives, playerName } = onlooker;
  if (event.type === 'taken') {
    tellOfPair(event.board, play, event.streak);
    announce(t().taken(nameOfPair(event, play), play.tilesLeft));
    if (watched) return;
    if (!settings.value.hasTakenPair) dismissNotice('game');
    if (play.tilesLeft > 0) callOut(event.streak, playerName);
    vibrate(play.tilesLeft === 0 ? 'finale' : 'pair');
    if (play.status === 'dead' && play.rules.rescue === 'none')
      notify({ topic: 'game', text: t().deadEnd, seconds: 'standing' });
  } else if (event.type === 'hinted') {
    const [first, second] = event.move.map((cell) => spokenPlace(pointOf(viewOf(play.board, turned), cell)));
    playSound('hint');
    announce(t().hinted(nameOfPair(event, play), first, second));
  } else if (event.type === 'shuffled') {
    playSound('shuffle');
    const left = play.rules.rescue === 'paid' ? t().shufflesLeft(play.shuffles, lives) : '';
    const text = (event.wasDead ? t().rescued : t().shuffled) + left;
    if (!watched && (event.wasDead || left))
      notify({ topic: 'game', text, picture: <Icon svg={shuffleIcon} />, seconds: event.wasDead ? 5 : 3 });
  } else if (event.type !== 'blasted') {
    playSound('deselect');
    dismissNotice('game');
  }
}

/** Call it each second while the time is low. */
export function tellOfTime(seconds: number, fullSeconds: number, wasLow: boolean): void {
  if (!wasLow) announce(t().timeLow(seconds));
  if (seconds <= Math.min(10, fullSeconds / 6)) playSound('tick');
}
