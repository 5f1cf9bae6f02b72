import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { SavedRace } from '../../../formats/two.ts';
import { PLAYERS } from '../../../game/two.ts';
import { GameScreen } from '../../play/game-screen.tsx';
import { leaveToOtherTab } from '../../play/open-game.ts';
import { SCENE } from './players.tsx';
import { Race } from './race.ts';
import { RaceResult } from './race-result.tsx';
import { Side } from './side.tsx';
import { isFaceToFace, readTwo } from './stored.ts';
import { t } from './words.ts';
import './race.css';

export function RaceScreen({ saved, onRematch }: { saved: SavedRace; onRematch: () => void }): VNode {
  const race = useMemo(() => new Race(saved, leaveToOtherTab), []);
  useLayoutEffect(() => () => race.stop(), []);
  const winner = race.winner.value;
  // Not read at each render, which each move's write to the store would then bring about.
  const facing = useComputed(() => isFaceToFace(readTwo())).value;
  const wins = [useComputed(() => readTwo().wins[0]).value, useComputed(() => readTwo().wins[1]).value];
  return (
    <GameScreen
      session={race.sessions[0]}
      title={t().twoPlayers}
      scene={SCENE}
      look={facing ? 'two facing' : 'two'}
      figures={null}
      shared
      board={PLAYERS.map((player) => (
        <Side key={player} player={player} session={race.sessions[player]} wins={wins[player]} />
      ))}
      menu={{ restart: { label: t().restart, warning: [t().restart, t().restartWarning], go: onRematch } }}
    >
      {winner !== undefined && <RaceResult race={race} winner={winner} onRematch={onRematch} />}
    </GameScreen>
  );
}
