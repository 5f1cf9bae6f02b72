import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Deck } from '../../../content/decks/deck.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../formats/text.ts';
import type { Lesson } from '../../../formats/two.ts';
import { mostMissed } from '../../../game/deck/missed.ts';
import { resumeMatch, seatsOf } from '../../../game/match/match.ts';
import { playsOf } from '../../../game/match/seat.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { DeckChooser } from '../../cards/deck-chooser.tsx';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { changeLesson, chooseLessonDeck, readLesson } from '../../match/lesson.ts';
import { unfinishedAt } from '../../match/open-match.ts';
import { StartButtons } from '../../match/start-buttons.tsx';
import { Portrait, SEATS, Tally } from '../../match/two-players.tsx';
import { DeckSwitches } from '../../play/deck-switches.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { FullScreenButton } from './big-screen.tsx';
import { ReviewButton } from './missed.tsx';
import { dealRound } from './rounds.ts';
import { t } from './words.ts';
import '../../ui/field.css';

export const SCENE = 1;
const ROUND_LENGTHS = [6, 12, 24];

function TeamName({ seat, names }: { seat: number; names: Lesson['names'] }): VNode {
  // What is typed is kept apart from the clean name, which has no space at its end to type on from.
  const [typed, setTyped] = useState(names[seat]);
  const rename = (text: string): void => {
    const name = [...cleanName(text)].slice(0, MAX_NAME_LENGTH).join('');
    setTyped(text);
    changeLesson({ names: seat === 0 ? [name, names[1]] : [names[0], name] });
  };
  return (
    <label class="field team-name">
      <Portrait seat={seat} />
      <input
        name={`team-${seat + 1}`}
        aria-label={t().teamName[seat]}
        placeholder={t().defaultNames[seat]}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        value={typed}
        onInput={({ currentTarget }) => rename(currentTarget.value)}
      />
    </label>
  );
}

/** The tally and the missed cards. Those of a round that the bell cut short count too. */
function SoFar({ lesson: { wins, missed: earlier, since } }: { lesson: Lesson }): VNode | null {
  const cutShort = useMemo(() => unfinishedAt('whiteboard', since)?.record, [since]);
  const [asking, setAsking] = useState(false);
  const missed = mostMissed(cutShort ? seatsOf(resumeMatch(cutShort)).flatMap(playsOf) : [], earlier);
  if (missed.length === 0 && !wins.some(Boolean)) return null;
  const reset = (): void => {
    changeLesson({ wins: [0, 0], missed: [], since: Date.now(), nextCard: 0 });
    setAsking(false);
  };
  return (
    <>
      <div class="two-tally">
        <Tally names={t().teamName} wins={wins} />
        <Button look="small" action="reset-tally" onClick={() => setAsking(true)}>
          {t().newLesson}
        </Button>
      </div>
      {missed.length > 0 && <ReviewButton missed={missed} />}
      {asking && (
        <Confirm
          title={t().newLesson}
          text={t().newLessonWarning}
          yes={t().newLesson}
          onYes={reset}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}

function DeckButton({ deck }: { deck: Deck }): VNode {
  const [choosing, setChoosing] = useState(false);
  const [{ front, back }] = deck.cards;
  const choose = (chosen: Deck): void => {
    chooseLessonDeck(chosen);
    setChoosing(false);
  };
  return (
    <>
      <Button look="captioned lesson-deck" action="choose-deck" onClick={() => setChoosing(true)}>
        <span class="deck-sample" aria-hidden="true">
          <CardFace text={front} />
          <CardFace text={back} />
        </span>
        <span>
          <bdi>{nameOfDeck(deck)}</bdi>
          <small>{t().changeDeck}</small>
        </span>
      </Button>
      {choosing && (
        <Dialog title={t().changeDeck} look="wide" onClose={() => setChoosing(false)}>
          <DeckChooser chosen={deck} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

export function Setup(): VNode {
  const lesson = readLesson();
  const page = {
    title: t().venues.whiteboard,
    scene: SCENE,
    onBack: goUp,
    corner: <FullScreenButton />,
  } as const;
  if (!lesson)
    return (
      <Page {...page}>
        <section class="sheet">
          <DeckChooser onChoose={chooseLessonDeck} />
        </section>
      </Page>
    );
  const { deck, names, cardsInRound } = lesson;
  const lengths = ROUND_LENGTHS.filter((length) => length < deck.cards.length);
  return (
    <Page
      {...page}
      footer={<StartButtons venue="whiteboard" since={lesson.since} deal={() => dealRound(lesson)} />}
    >
      <section class="sheet">
        {SEATS.map((seat) => (
          <TeamName key={seat} seat={seat} names={names} />
        ))}
        <p class="aside">{t().roundNote}</p>
        <SoFar lesson={lesson} />
      </section>
      <section class="sheet">
        <DeckButton deck={deck} />
        {lengths.length > 0 && (
          <Choice
            label={t().cardsInRound}
            options={[...lengths, null]}
            value={lengths.find((length) => length === cardsInRound) ?? null}
            nameOf={(length) => length ?? t().allCards(deck.cards.length)}
            onChange={(length) => changeLesson({ cardsInRound: length })}
          />
        )}
        <DeckSwitches cards={deck.cards} />
      </section>
    </Page>
  );
}
