import type { ComponentChildren, VNode } from 'preact';
import type { Person } from '../../formats/players.ts';
import { Avatar } from '../match/people.tsx';
import { NobodyRanked, Place } from '../ui/ranking.tsx';
import { ReportButton } from './report.tsx';
import { t } from './words.ts';

interface Props {
  /** Best first. */
  readonly rows: readonly (Person & { readonly note?: string; readonly figure: ComponentChildren })[];
  readonly heading: string;
  readonly ownId?: string;
  readonly whenEmpty: string;
}

export function PlayerTable({ rows, heading, ownId, whenEmpty }: Props): VNode {
  if (rows.length === 0) return <NobodyRanked text={whenEmpty} />;
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th>#</th>
          <th class="who">{t().name}</th>
          <th>{heading}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, avatar, note, figure }, index) => (
          <tr key={id} class={id === ownId ? 'mine' : ''}>
            <td>
              <Place place={index + 1} />
            </td>
            <td class="who">
              <span class="person">
                <Avatar avatar={avatar} />
                <span>
                  <bdi>{name}</bdi>
                  <small>{note}</small>
                </span>
                {id !== ownId && <ReportButton people={[{ id, name }]} />}
              </span>
            </td>
            <td>
              <b>{figure}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
