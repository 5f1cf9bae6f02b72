import butterfly from 'icon:fluent-emoji-flat/butterfly';
import cactus from 'icon:fluent-emoji-flat/cactus';
import camping from 'icon:fluent-emoji-flat/camping';
import cherryBlossom from 'icon:fluent-emoji-flat/cherry-blossom';
import crab from 'icon:fluent-emoji-flat/crab';
import crescentMoon from 'icon:fluent-emoji-flat/crescent-moon';
import deciduousTree from 'icon:fluent-emoji-flat/deciduous-tree';
import desertIsland from 'icon:fluent-emoji-flat/desert-island';
import eagle from 'icon:fluent-emoji-flat/eagle';
import evergreenTree from 'icon:fluent-emoji-flat/evergreen-tree';
import ewe from 'icon:fluent-emoji-flat/ewe';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import flyingSaucer from 'icon:fluent-emoji-flat/flying-saucer';
import goat from 'icon:fluent-emoji-flat/goat';
import houseWithGarden from 'icon:fluent-emoji-flat/house-with-garden';
import kite from 'icon:fluent-emoji-flat/kite';
import lotus from 'icon:fluent-emoji-flat/lotus';
import octopus from 'icon:fluent-emoji-flat/octopus';
import otter from 'icon:fluent-emoji-flat/otter';
import palmTree from 'icon:fluent-emoji-flat/palm-tree';
import peach from 'icon:fluent-emoji-flat/peach';
import penguin from 'icon:fluent-emoji-flat/penguin';
import pottedPlant from 'icon:fluent-emoji-flat/potted-plant';
import rabbit from 'icon:fluent-emoji-flat/rabbit';
import rainbow from 'icon:fluent-emoji-flat/rainbow';
import redPaperLantern from 'icon:fluent-emoji-flat/red-paper-lantern';
import ringBuoy from 'icon:fluent-emoji-flat/ring-buoy';
import ringedPlanet from 'icon:fluent-emoji-flat/ringed-planet';
import rock from 'icon:fluent-emoji-flat/rock';
import rocket from 'icon:fluent-emoji-flat/rocket';
import rooster from 'icon:fluent-emoji-flat/rooster';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import sheafOfRice from 'icon:fluent-emoji-flat/sheaf-of-rice';
import sled from 'icon:fluent-emoji-flat/sled';
import snowflake from 'icon:fluent-emoji-flat/snowflake';
import snowman from 'icon:fluent-emoji-flat/snowman';
import sunflower from 'icon:fluent-emoji-flat/sunflower';
import telescope from 'icon:fluent-emoji-flat/telescope';
import tractor from 'icon:fluent-emoji-flat/tractor';
import tulip from 'icon:fluent-emoji-flat/tulip';
import type { ChapterId } from '../../../content/journey/level.ts';

/** The plants and creatures beside each chapter's path. The first two are the largest on a phone. */
export const SIGHTS: Record<ChapterId, readonly string[]> = {
  meadow: [deciduousTree, sunflower, ewe, tulip, rabbit],
  garden: [cherryBlossom, butterfly, peach, pottedPlant, redPaperLantern],
  waterfall: [palmTree, flamingo, lotus, otter, rainbow],
  mountain: [rock, eagle, camping, goat, cactus],
  harbour: [sailboat, desertIsland, ringBuoy, crab, octopus],
  snow: [evergreenTree, snowman, penguin, sled, snowflake],
  windmill: [sheafOfRice, tractor, kite, rooster, houseWithGarden],
  stars: [ringedPlanet, rocket, crescentMoon, telescope, flyingSaucer],
};
