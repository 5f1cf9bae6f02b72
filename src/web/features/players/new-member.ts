import type { MemberLooks } from '../../../formats/family.ts';
import type { Settings } from '../../../formats/local-data.ts';
import { AVATAR_COUNT } from '../../../formats/players.ts';
import { addMember, chooseMember, members } from '../../storage/family.ts';
import { changeSettings, settings } from '../../storage/settings.ts';

/** `wanted`, unless somebody here has it. A child who cannot read knows their place only by its picture. */
export function unusedAvatar(wanted = 0): number {
  const isFree = (avatar: number): boolean => members().every((member) => member.avatar !== avatar);
  return [wanted, ...new Array(AVATAR_COUNT).keys()].find(isFree) ?? wanted;
}

/** A new player starts with the language and the sound that the device was just using. */
export function beginAsNewMember(looks: MemberLooks, own: Partial<Settings> = {}, id?: string): void {
  const { language, music, effects } = settings.peek();
  chooseMember(addMember(looks, id));
  changeSettings({ language, music, effects, name: looks.name, ...own });
}
