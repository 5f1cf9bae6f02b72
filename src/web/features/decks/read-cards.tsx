import putBackIcon from 'icon:ph/arrow-u-up-left-bold';
import pictureIcon from 'icon:ph/image-fill';
import mendIcon from 'icon:ph/pencil-simple-bold';
import leaveOutIcon from 'icon:ph/x-bold';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Card, MIN_CARDS } from '../../../content/decks/deck.ts';
import { picturesFor } from '../../../content/decks/picture-words.ts';
import { pictureOf } from '../../board/tiles/pictures.ts';
import { Button } from '../../ui/button.tsx';
import { CardLine } from './card-list.tsx';
import { withMends } from './draft.ts';
import type { Editing } from './editing.ts';
import type { Row } from './list/list.ts';
import { MendDialog, PictureButton } from './mend-dialog.tsx';
import { t } from './words.ts';

/** Refused rows past this number are only counted, since so many mean that the whole list was misread. */
const MOST_REFUSALS_SHOWN = 30;
const MOST_FRAME_ROWS_SHOWN = 3;

const textOf = ({ card }: Row): string => [card.front, card.back].filter(Boolean).join(' | ');

/** The cards that name one of the game's pictures and have none yet, each with that picture as its back. */
function withPictures(rows: readonly Row[]): Map<string, Card> {
  return new Map(
    rows.flatMap(({ key, card }) => {
      const [picture] = pictureOf(card.front) || pictureOf(card.back) ? [] : picturesFor(card);
      return picture ? [[key, { front: card.front, back: picture }]] : [];
    }),
  );
}

/** The list as it was read: first the rows that need attention, then the cards, and last the title and header. */
export function ReadCards({ editing }: { editing: Editing }): VNode {
  const [mending, setMending] = useState<Row | null>(null);
  const { chosen, refused, frame } = editing.selection.value;
  const pictured = useMemo(() => withPictures(chosen), [chosen]);
  const mend = (...changes: [key: string, card?: Card | null][]): void => {
    editing.change(withMends(editing.draft.value, changes));
    setMending(null);
  };
  const tool = (row: Row, action: string, icon: string, label: string, onClick: () => void): VNode => (
    <Button look="plain" icon={icon} action={action} label={`${label}: ${textOf(row)}`} onClick={onClick} />
  );
  const mendTool = (row: Row): VNode => tool(row, 'mend-card', mendIcon, t().mend, () => setMending(row));
  return (
    <>
      <div class="card-count">
        <h2 aria-live="polite">
          {t().cardCount(chosen.length)}
          {refused.length > 0 && ` · ${t().refusedCount(refused.length)}`}
          {chosen.length < MIN_CARDS && ` · ${t().tooFewCards(MIN_CARDS)}`}
        </h2>
        {pictured.size > 1 && (
          <Button look="small" icon={pictureIcon} action="use-pictures" onClick={() => mend(...pictured)}>
            {t().usePictures(pictured.size)}
          </Button>
        )}
      </div>
      <ul class="card-list">
        {refused.slice(0, MOST_REFUSALS_SHOWN).map((row) => (
          <li
            key={row.key}
            class={row.reason === 'left-out' ? 'title-row' : 'refused'}
            data-refused={row.reason}
          >
            <p>
              <bdi>{textOf(row)}</bdi>
              <small>{t().refusedLine(row.line, t().refusals[row.reason])}</small>
            </p>
            {row.reason === 'left-out'
              ? tool(row, 'put-back', putBackIcon, t().putBack, () => mend([row.key]))
              : mendTool(row)}
          </li>
        ))}
        {refused.length > MOST_REFUSALS_SHOWN && (
          <li class="aside">{t().moreRefused(refused.length - MOST_REFUSALS_SHOWN)}</li>
        )}
        {chosen.map((row) => {
          const offered = pictured.get(row.key);
          return (
            <CardLine key={row.key} card={row.card}>
              {pictured.size > 0 && (
                <span class="picture-offer">
                  {offered && (
                    <PictureButton picture={offered.back} onClick={() => mend([row.key, offered])} />
                  )}
                </span>
              )}
              {mendTool(row)}
              {tool(row, 'leave-out', leaveOutIcon, t().leaveOut, () => mend([row.key, null]))}
            </CardLine>
          );
        })}
        {frame.slice(0, MOST_FRAME_ROWS_SHOWN).map((row) => (
          <li key={row.key} class="title-row">
            <p>
              <bdi>{textOf(row)}</bdi>
              <small>{row.frame && t().frames[row.frame]}</small>
            </p>
            {mendTool(row)}
          </li>
        ))}
      </ul>
      {mending && (
        <MendDialog
          card={mending.card}
          onMend={(card) => mend([mending.key, card])}
          onClose={() => setMending(null)}
        />
      )}
    </>
  );
}
