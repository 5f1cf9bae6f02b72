// The players who share one device. "Player" here is not someone in a match, so together they are its family.
import * as v from 'valibot';
import { listOf } from '../game/schemas.ts';
import { dateSchema } from './local-data.ts';
import { avatarSchema, nameSchema } from './players.ts';

export const MAX_FAMILY = 6;

/** The `id` follows a player from device to device, so that an import finds them again. */
export const memberSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,30}$/)),
  name: nameSchema,
  avatar: avatarSchema,
});

export const familySchema = v.object({
  version: v.literal(1),
  /** A player's storage keys start with their `prefix`. That of the first player is empty. */
  members: listOf(v.object({ ...memberSchema.entries, prefix: v.string() }), MAX_FAMILY, 1),
  /** The id of the player who was chosen last, and when that was. */
  chosen: v.string(),
  chosenAt: dateSchema,
});

export type Family = v.InferOutput<typeof familySchema>;
export type Member = Family['members'][number];
export type MemberLooks = Pick<Member, 'name' | 'avatar'>;
