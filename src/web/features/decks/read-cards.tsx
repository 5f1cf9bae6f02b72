import mendIcon from 'icon:ph/pencil-simple-bold';
import leaveOutIcon from 'icon:ph/x-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_CARDS } from '../../../content/decks/deck.ts';
import { Button } from '../../ui/button.tsx';
import { CardLine } from './card-list.tsx';
import { withRow, withTitleAsRow, withTwoColumns } from './draft.ts';
import type { Editing } from './editing.ts';
import { MendDialog } from './mend-dialog.tsx';
import type { Cells, Row } from './read-rows.ts';
import { t } from './words.ts';

/** The title has no line among the rows. */
const TITLE_LINE = 0;

/** The list as it was read: first what needs the player's eye, and then the cards. */
export function ReadCards({ editing }: { editing: Editing }): VNode {
  const [mending, setMending] = useState<Cells | null>(null);
  const [draft, rows, { cards }] = [editing.draft.value, editing.rows.value, editing.deck.value];
  const refused = rows.flatMap((row) => ('reason' in row ? [row] : []));
  const header = rows.find(({ line }) => line === draft.header);
  const mendButton = (row: Cells, text: string): VNode => (
    <Button
      look="plain"
      icon={mendIcon}
      action="mend-card"
      label={`${t().mend}: ${text}`}
      onClick={() => setMending(row)}
    />
  );
  const tools = (row: Row): VNode => (
    <>
      {mendButton(row, row.text)}
      <Button
        look="plain"
        icon={leaveOutIcon}
        action="leave-out"
        label={`${t().leaveOut}: ${row.text}`}
        onClick={() => editing.change(withRow(draft, row.line))}
      />
    </>
  );
  const mend = ({ line }: Cells, cells: readonly string[]): void => {
    editing.change(line === TITLE_LINE ? withTitleAsRow(draft, cells) : withRow(draft, line, cells));
    setMending(null);
  };
  return (
    <>
      <h2 aria-live="polite">
        {t().cardCount(cards.length)}
        {refused.length > 0 && ` · ${t().refusedCount(refused.length)}`}
        {cards.length < MIN_CARDS && ` · ${t().tooFewCards(MIN_CARDS)}`}
      </h2>
      {header && (
        <Button
          look="gold small"
          action="leave-out-header"
          onClick={() => editing.change(withRow(draft, header.line))}
        >
          {t().leaveOutHeader(header.text)}
        </Button>
      )}
      {refused.some(({ reason }) => reason === 'extra-cells') && (
        <Button look="gold small" action="two-columns" onClick={() => editing.change(withTwoColumns(draft))}>
          {t().twoColumns}
        </Button>
      )}
      <ul class="card-list">
        {draft.title && (
          <li class="title-row">
            <p>
              <bdi>{draft.title}</bdi>
              <small>{t().readAsTitle}</small>
            </p>
            {mendButton({ line: TITLE_LINE, cells: [draft.title] }, draft.title)}
          </li>
        )}
        {refused.map((row) => (
          <li key={row.line} class="refused" data-refused={row.reason}>
            <p>
              <bdi>{row.text}</bdi>
              <small>{t().refusedLine(row.line, t().refusals[row.reason])}</small>
            </p>
            {tools(row)}
          </li>
        ))}
        {rows.map(
          (row) =>
            'card' in row && (
              <CardLine key={row.line} card={row.card}>
                {tools(row)}
              </CardLine>
            ),
        )}
      </ul>
      {mending && (
        <MendDialog
          cells={mending.cells}
          onMend={(cells) => mend(mending, cells)}
          onClose={() => setMending(null)}
        />
      )}
    </>
  );
}
