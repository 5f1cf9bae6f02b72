// Two players with one name are told apart by a number: Ming, and Ming (2).
interface Named {
  readonly id: string | null;
  readonly name: string;
}

export function amongOthers<Someone extends Named>(person: Someone, others: readonly Named[]): Someone {
  const taken = new Set(others.filter(({ id }) => id !== person.id).map(({ name }) => name.toLowerCase()));
  let { name } = person;
  for (let number = 2; name && taken.has(name.toLowerCase()); number++) name = `${person.name} (${number})`;
  return { ...person, name };
}

/** Numbers the namesakes in a list. A person who is listed twice gets the same name both times. */
export function toldApart<Someone extends Named>(people: readonly Someone[]): Someone[] {
  const told: Someone[] = [];
  for (const person of people) told.push(amongOthers(person, told));
  return told;
}
