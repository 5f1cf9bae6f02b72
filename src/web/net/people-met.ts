import { signal } from '@preact/signals';
import type { Person } from '../../formats/players.ts';
import type { ServerMessage } from '../../protocol/messages.ts';

const MOST_WHO_LEFT = 8;

export type Named = Pick<Person, 'id' | 'name'>;

/** The people in a room and the last few who have left it, so that leaving is no way to escape a report. */
export class PeopleMet {
  /** Each has their latest name. Those who are in the room come first. */
  readonly all = signal<readonly Named[]>([]);
  private present: readonly Named[] = [];

  /** A player who left before this page came in is known only from the match, which also has any new name of theirs. */
  receive(message: ServerMessage): void {
    if (message.type === 'room') {
      this.present = [...message.room.seats.filter(({ bot }) => !bot), ...message.room.watchers];
      this.add([]);
    } else if (message.type === 'match') {
      const { record, ids } = message;
      this.add(record.players.flatMap(({ name, bot }, seat) => (bot ? [] : { id: ids[seat], name })));
    }
  }

  nameOf({ id, name }: Named): string {
    return this.all.value.find((person) => person.id === id)?.name ?? name;
  }

  private add(players: readonly Named[]): void {
    this.all.value = [...this.present, ...players, ...this.all.value]
      .filter(({ id }, index, people) => people.findIndex((person) => person.id === id) === index)
      .slice(0, this.present.length + MOST_WHO_LEFT);
  }
}
