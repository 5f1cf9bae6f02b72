import { rate, rating } from 'openskill';

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const NEW_SKILL: Skill = rating();

/** The rating that players see. It starts at 1000, and a win never lowers it. */
export function shownRating({ mu }: Pick<Skill, 'mu'>): number {
  return Math.round(1000 + 20 * (mu - NEW_SKILL.mu));
}

export function skillsAfter(skills: readonly Skill[], places: readonly number[]): Skill[] {
  return rate(
    skills.map((skill) => [skill]),
    { rank: [...places] },
  ).map(([skill]) => skill);
}
