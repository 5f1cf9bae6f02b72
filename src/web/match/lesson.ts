// What the whiteboard keeps from round to round. The decks page uses it too, and features may not import
// each other, so it is kept here.
import type { Deck } from '../../content/decks/deck.ts';
import { type Lesson, lessonSchema } from '../../formats/two.ts';
import { idOfDeck } from '../storage/decks.ts';
import { readStored, writeStored } from '../storage/store.ts';
import { goTo } from '../ui/route.ts';

const KEY = 'whiteboard';

export function readLesson(): Lesson | undefined {
  return readStored(KEY, lessonSchema);
}

export function changeLesson(change: Partial<Lesson>): void {
  const lesson = readLesson();
  if (lesson) writeStored(KEY, { ...lesson, ...change });
}

/** The teams keep their names and their tally when the deck changes, since one lesson may use several. */
export function chooseLessonDeck({ name, cards }: Deck): void {
  const deck = { name, cards };
  const lesson = readLesson() ?? {
    version: 1,
    deck,
    names: ['', ''],
    cardsInRound: null,
    since: Date.now(),
    nextCard: 0,
    wins: [0, 0],
    missed: [],
  };
  writeStored(
    KEY,
    idOfDeck(lesson.deck) === idOfDeck(deck) ? lesson : { ...lesson, deck, since: Date.now(), nextCard: 0 },
  );
}

export function openWhiteboard(deck: Deck): void {
  chooseLessonDeck(deck);
  goTo('/whiteboard');
}
