import monster from 'icon:fluent-emoji-flat/alien-monster';
import butterfly from 'icon:fluent-emoji-flat/butterfly';
import cow from 'icon:fluent-emoji-flat/cow-face';
import mahjong from 'icon:fluent-emoji-flat/mahjong-red-dragon';
import panda from 'icon:fluent-emoji-flat/panda';
import parrot from 'icon:fluent-emoji-flat/parrot';
import penguin from 'icon:fluent-emoji-flat/penguin';
import whale from 'icon:fluent-emoji-flat/spouting-whale';
import teddyBear from 'icon:fluent-emoji-flat/teddy-bear';
import tent from 'icon:fluent-emoji-flat/tent';
import tractor from 'icon:fluent-emoji-flat/tractor';
import type { TileSetId } from '../../../formats/local-data.ts';

/** One picture that stands for each set, so that the map and the settings can show a set without loading it. */
export const EMBLEMS: Record<TileSetId, string> = {
  animals: panda,
  flat: teddyBear,
  mahjong,
  meadow: cow,
  garden: butterfly,
  waterfall: parrot,
  mountain: tent,
  harbour: whale,
  snow: penguin,
  windmill: tractor,
  stars: monster,
};
