import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { goUp } from '../../ui/route.ts';
import { RaceScreen } from './race-screen.tsx';
import { Setup } from './setup.tsx';
import { newRace, readRace } from './stored.ts';

function Races(): VNode | null {
  const [saved, setSaved] = useState(readRace);
  useLayoutEffect(() => void (saved || goUp()), []);
  return saved ? <RaceScreen key={saved} saved={saved} onRematch={() => setSaved(newRace())} /> : null;
}

export function Two({ rest }: { rest: string }): VNode {
  return rest === 'race' ? <Races /> : <Setup />;
}
