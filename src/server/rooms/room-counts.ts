import { createHash } from 'node:crypto';
import type { Caller } from '../callers.ts';
import { CountLimit, LIMITS } from '../limits.ts';
import type { Maker } from '../store/rooms.ts';

/**
 * The server stores no address. Sixteen bits of its hash are enough to count rooms by, and too few to say
 * whose they are, since some 65,000 IPv4 addresses share each value.
 */
export function makerOf({ person, address }: Caller): Maker {
  return { id: person.id, network: createHash('sha256').update(address).digest().readUInt16BE() };
}

/** Counts the open rooms of each person and each address. */
export class RoomCounts {
  private readonly byPerson = new CountLimit(LIMITS.roomsPerPerson);
  private readonly byNetwork = new CountLimit(LIMITS.roomsPerAddress);
  /** The rooms are held oldest first. The key is a room's code, or any unique text while the room is being made. */
  private readonly counted = new Map<string, { readonly maker: Maker; readonly release: () => void }>();

  hasMostRooms({ id }: Maker): boolean {
    return this.byPerson.isReached(id);
  }

  allows(maker: Maker): boolean {
    return !this.hasMostRooms(maker) && !this.byNetwork.isReached(String(maker.network));
  }

  roomsOf({ id }: Maker): string[] {
    return [...this.counted].flatMap(([key, { maker }]) => (maker.id === id ? key : []));
  }

  add(key: string, maker: Maker): void {
    if (this.counted.has(key)) return;
    const releases = [this.byPerson.take(maker.id), this.byNetwork.take(String(maker.network))];
    this.counted.set(key, { maker, release: () => releases.map((release) => release()) });
  }

  remove(key: string): void {
    this.counted.get(key)?.release();
    this.counted.delete(key);
  }
}
