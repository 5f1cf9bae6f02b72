// The results of the rounds that a teacher has led from this browser. Only the teacher deletes one.
import { type ClassResult, classResultSchema } from '../../formats/class-result.ts';
import { readGroup, readStored, removeStored, writeStored } from './store.ts';

const GROUP = 'class-result';

export type KeptResult = ClassResult & { readonly id: string };

/** Latest first. */
export function listClassResults(): KeptResult[] {
  return readGroup(GROUP, classResultSchema).sort((one, other) => other.date - one.date);
}

/** A round that is kept again, as it is after a pupil has been renamed, keeps its first date and title. */
export function keepClassResult({ id, ...result }: KeptResult): void {
  const { date, title } = readStored(`${GROUP}.${id}`, classResultSchema) ?? result;
  writeStored(`${GROUP}.${id}`, { ...result, date, title });
}

export function removeClassResult(id: string): void {
  removeStored(`${GROUP}.${id}`);
}
