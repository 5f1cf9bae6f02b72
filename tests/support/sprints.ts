import { dealNext, phaseOf, startGame } from '../../src/game/game.ts';
import { playLevel } from './campaigns.ts';

/** A sprint played to its end, at a steady pace. */
export function playSprint(options, msPerPair, seed = 'sprint') {
  let game = startGame('sprint', options, seed);
  while (phaseOf(game) !== 'won') game = playLevel(dealNext(game, seed + game.plays.length), msPerPair);
  return game;
}
