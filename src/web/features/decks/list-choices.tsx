// Each guess that was made in reading a list, with the control that overrules it. One that has nothing to offer is absent.
import type { VNode } from 'preact';
import { MAX_CARDS } from '../../../content/decks/deck.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import type { Editing } from './editing.ts';
import { ENCODINGS } from './list/source.ts';
import { t } from './words.ts';
import './list-choices.css';

interface Props {
  readonly editing: Editing;
}

/** A list of more cards than one lesson takes is offered a range. */
const CARDS_IN_LESSON = 24;

export function FileChoice({ editing }: Props): VNode | null {
  const source = editing.source.value;
  if (source?.encoding)
    return (
      <div class="warning file-choice">
        <p role="status">{t().readAs(t().encodings[source.encoding])}</p>
        <Select
          name="encoding"
          label={t().encoding}
          hideLabel
          options={ENCODINGS}
          value={source.encoding}
          nameOf={(label) => t().encodings[label]}
          onChange={(encoding) => editing.open(source.file, { encoding })}
        />
      </div>
    );
  if (!source?.sheet || !source.sheets || source.sheets.length < 2) return null;
  return (
    <Select
      name="sheet"
      label={t().sheet}
      options={source.sheets}
      value={source.sheet}
      nameOf={(name) => name}
      onChange={(sheet) => editing.open(source.file, { sheet })}
    />
  );
}

/** The top of the table, with the two columns that make the cards marked. */
export function ColumnChoice({ editing }: Props): VNode | null {
  const { columns, pair, header, preview } = editing.list.value;
  if (columns.length <= 2) return null;
  const choose = (side: number, column: number): void => {
    // Choosing the other side's column swaps the two.
    const other = pair[1 - side] === column ? pair[side] : pair[1 - side];
    editing.choose({ columns: side === 0 ? [column, other] : [other, column] });
  };
  const sampleOf = (column: number): string =>
    header[column] || (preview.find((cells) => cells[column])?.[column] ?? '');
  const lookOf = (column: number): string | undefined => (pair.includes(column) ? 'chosen' : undefined);
  return (
    <div class="column-choice">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section tabIndex={0} aria-label={t().tablePreview}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} class={lookOf(column)}>
                  {column + 1} <bdi>{header[column]}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.map((cells, row) => (
              <tr key={row}>
                {columns.map((column) => (
                  <td key={column} class={lookOf(column)} dir="auto">
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {(['front', 'back'] as const).map((name, side) => (
        <Select
          key={name}
          name={name}
          label={t().sides[name]}
          options={columns.map((column) => column + 1)}
          value={pair[side] + 1}
          nameOf={(number) => `${number} · ${sampleOf(number - 1).slice(0, 20)}`}
          onChange={(number) => choose(side, number - 1)}
        />
      ))}
    </div>
  );
}

export function SectionChoice({ editing }: Props): VNode | null {
  const { sections } = editing.list.value;
  if (sections.length < 2) return null;
  const ticked = new Set(editing.selection.value.ticked);
  const tick = (isTicked: (section: string) => boolean): void =>
    editing.choose({ unticked: sections.filter((section) => !isTicked(section)), range: undefined });
  const allTicked = ticked.size === sections.length;
  return (
    <fieldset class="section-choice">
      <legend>{t().sectionsToPlay}</legend>
      <Button look="small" action="tick-all" onClick={() => tick(() => !allTicked)}>
        {allTicked ? t().tickNone : t().tickAll}
      </Button>
      {sections.map((section) => (
        <label key={section}>
          <input
            type="checkbox"
            name="section"
            value={section}
            checked={ticked.has(section)}
            onChange={() => tick((other) => ticked.has(other) !== (other === section))}
          />
          <bdi>{section || t().firstSection}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

export function RangeChoice({ editing }: Props): VNode | null {
  const { total, range } = editing.selection.value;
  if (total <= CARDS_IN_LESSON && !editing.draft.value.range) return null;
  const [from, to] = range;
  const field = (
    name: string,
    label: string,
    value: number,
    rangeWith: (typed: number) => [number, number],
  ) => (
    <input
      type="number"
      inputMode="numeric"
      name={name}
      aria-label={label}
      min={1}
      max={total}
      value={value}
      onChange={({ currentTarget }) =>
        editing.choose({ range: rangeWith(Math.round(currentTarget.valueAsNumber) || value) })
      }
    />
  );
  return (
    <div class="range-choice">
      {t().rangeWords.before}
      {/* A start past the end, or an end before the start, moves the whole range there. */}
      {field('from', t().firstCard, from, (typed) => [typed, typed > to ? typed + to - from : to])}
      {t().rangeWords.between}
      {field('to', t().lastCard, to, (typed) => [typed < from ? typed - to + from : from, typed])}
      {t().rangeTotal(total)}
      {total > MAX_CARDS && <small class="aside">{t().mostCards(MAX_CARDS)}</small>}
    </div>
  );
}

export function MeaningsChoice({ editing }: Props): VNode | null {
  const { wholeMeanings } = editing.draft.value;
  const shortened = editing.selection.value.chosen.filter(({ isShortened }) => isShortened).length;
  if (shortened === 0 && !wholeMeanings) return null;
  return (
    <div class="meanings-choice">
      <p class="aside">{wholeMeanings ? t().meaningsAreWhole : t().meaningsWereCut(shortened)}</p>
      <Button
        look="small"
        action="whole-meanings"
        onClick={() => editing.choose({ wholeMeanings: !wholeMeanings })}
      >
        {wholeMeanings ? t().cutMeanings : t().keepWhole}
      </Button>
    </div>
  );
}
