import { render, type VNode } from 'preact';
import type { Deck } from '../../../content/decks/deck.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { idOfDeck } from '../../storage/decks.ts';
import { route } from '../../ui/route.ts';
import { widthOf } from './list/faces.ts';
import { t } from './words.ts';
import { type Exercise, planWorksheet } from './worksheet-plan.ts';
import './worksheet.css';

const letterOf = (row: number): string => String.fromCharCode(65 + row);

/** Two exercises share a page if every face is text that fits on one line. Pictures need taller boxes. */
const isShortFace = (text: string): boolean => widthOf(text) <= 22 && !/\p{ExtPict}/u.test(text);

/** The class that sets a face's size. A lone emoji is as large as a picture, and long text is smaller. */
function sizeOf(text: string): string | undefined {
  if (/^[\p{ExtPict}\p{RI}][^\p{L}\p{N}]{0,10}$/u.test(text)) return 'emoji';
  return widthOf(text) > 72 ? 'tiny' : widthOf(text) > 36 ? 'small' : undefined;
}

function Face({ text }: { text: string }): VNode {
  return (
    <span class={sizeOf(text)}>
      <CardFace text={text} />
    </span>
  );
}

function Matching({ cards, backs, first }: Exercise & { first: number }): VNode {
  return (
    <ol class="matching">
      {cards.map(({ front }, row) => (
        <li key={row}>
          <b>{first + row}</b>
          <Face text={front} />
          <i />
          <Face text={backs[row]} />
          <b>{letterOf(row)}</b>
        </li>
      ))}
    </ol>
  );
}

function Worksheet({ deck }: { deck: Deck }): VNode {
  let next = 1;
  const exercises = planWorksheet(deck, idOfDeck(deck)).map((exercise) => {
    next += exercise.cards.length;
    return { ...exercise, first: next - exercise.cards.length };
  });
  const isShort = deck.cards.every(({ front, back }) => isShortFace(front) && isShortFace(back));
  const onPage = isShort ? 2 : 1;
  const pages = Array.from({ length: Math.ceil(exercises.length / onPage) }, (_, page) =>
    exercises.slice(page * onPage, (page + 1) * onPage),
  );
  const heading = (title: string, corner?: string): VNode => (
    <header>
      <h1>{title}</h1>
      <bdi>{nameOfDeck(deck)}</bdi>
      <small>{corner}</small>
    </header>
  );
  return (
    <>
      {pages.map((shown, page) => (
        <section key={page}>
          {heading(t().worksheetTitle, pages.length > 1 ? `${page + 1} / ${pages.length}` : undefined)}
          <p class="blanks">
            {t().worksheetBlanks.map((label) => (
              <span key={label}>{label}</span>
            ))}
          </p>
          <p>{t().worksheetTask}</p>
          <div class="exercises" style={{ '--rows': shown.flatMap(({ cards }) => cards).length }}>
            {shown.map((exercise) => (
              <Matching key={exercise.first} {...exercise} />
            ))}
          </div>
        </section>
      ))}
      <section>
        {heading(t().answerKey)}
        <div class={isShort ? 'answer-key short' : 'answer-key'}>
          {exercises.map(({ cards, answers, first }) => (
            <ol key={first}>
              {cards.map(({ front, back }, row) => (
                <li key={row}>
                  <b>
                    {first + row} – {answers[row].map(letterOf).join('/')}
                  </b>
                  <CardFace text={front} />
                  <CardFace text={back} />
                </li>
              ))}
            </ol>
          ))}
        </div>
      </section>
    </>
  );
}

const paper = Object.assign(document.createElement('div'), { className: 'worksheet' });

// Phones go on reading the page after `print` returns, so the worksheet stays until the player leaves this screen.
route.subscribe(() => {
  paper.remove();
  document.documentElement.classList.remove('has-worksheet');
});

/** Opens the browser's print dialog. The worksheet shows only on paper, where it takes the page's place. */
export async function printWorksheet(deck: Deck): Promise<void> {
  render(<Worksheet deck={deck} />, paper);
  document.body.append(paper);
  document.documentElement.classList.add('has-worksheet');
  await Promise.allSettled([...paper.querySelectorAll('img')].map((picture) => picture.decode()));
  print();
}
