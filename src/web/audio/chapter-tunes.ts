// A tune for each chapter of the journey. `Tune` explains the notation.
import { bell, drop, hum, knock, mallet, string } from './synth.ts';
import type { Tune } from './tune.ts';

export const CHAPTER_TUNES = {
  /** A skipping song. */
  meadow: {
    beatSeconds: 0.27,
    leads: [mallet, string],
    backing: mallet,
    ripple: '0.3.1.3.',
    bars: `C1.135.5. F6.h65--- C3.351.3. G2.212--- C1.135.5. F6.hih-6- G5.352.32 C1---....
           F6-6-h.6. C5-5-3... D2.236.3. G5---a... F6-6-h.i. Ah.653... G2.352.b. C1---....`,
  },
  /** A slow waltz. */
  garden: {
    beatSeconds: 0.3,
    leads: [string, bell],
    backing: mallet,
    ripple: '0.2.3.',
    bars: `C3---5- Ah--76- F6-4-6- C5----- D4---6- G5--42- C3-1-3- G2-----
           C3---5- Ah--ij- Fi-h-6- C5---3- D4-6-4- G2--3c- C1----- C......
           Ab-1-3- E5---3- Fb-1-4- G2-----`,
  },
  /** Runs that tumble down, over dripping water. */
  waterfall: {
    beatSeconds: 0.22,
    leads: [string, mallet],
    backing: drop,
    ripple: '3.21.32.1.2.',
    bars: `Cjih65-h653-- Aih653-5321-- F6--h--653--- G532--32ba---
           Cjih65-h653-- Aih653-56hi-- Dj--h--632--- C5321--------
           F......h65--- A......653--- D......532--- Gab12356-5---`,
  },
  /** Long, low calls and their echoes. */
  mountain: {
    beatSeconds: 0.44,
    leads: [string, hum],
    lift: -12,
    backing: string,
    ripple: '0..1..0.',
    bars: `A6--j--ij A6---..6. G5--i--hi G5---..5. F6-h-i-j- Di--h6--- E5-3-5-7- A6-----..
           Cj--5j--- Gi--5i--- Fh-6-i-h6 A6-----..`,
  },
  /** A sailors' jig, with stamping. */
  harbour: {
    beatSeconds: 0.2,
    leads: [string, mallet],
    backing: knock,
    ripple: '0.32.3',
    bars: `D2-26-6 D6545-6 C5-31-3 C5433-1 D2-26-6 Fh767-h G7-53-4 D2--2..
           Di-ih-6 Fh-h6-4 C565345 A6--b.. Di-ih-6 Fh765-4 C3-5321 D2--...
           D2..6.. C1..5.. Fb-14-3 D2--...`,
  },
  /** A music box, with room between its notes. */
  snow: {
    beatSeconds: 0.42,
    leads: [bell],
    backing: bell,
    ripple: '1..3..',
    bars: `Aj-76-- Fh-63-- C5-7j-- E7----- Aj-76-- Fh-ij-- Gi-75-7 A6-----
           F..6h6. C..573. D..464. E3--7--`,
  },
  /** Five beats to the bar, going round and round. */
  windmill: {
    beatSeconds: 0.26,
    leads: [mallet, string],
    backing: string,
    ripple: '01321',
    bars: `C13531 C5--3- F14641 F6--4- G25752 Gi-75- Ch-565 C3----
           A36h63 Ah--6- E35753 E7--5- F46h64 D6-42- G5432c C1----
           F...46 C5---- G...23 C1----`,
  },
  /** Wide leaps, rising to a hymn. */
  stars: {
    beatSeconds: 0.36,
    leads: [bell, string],
    backing: mallet,
    ripple: '01232321',
    bars: `F1-6-7-h- G7--52--- E3-7-h-i- Ah--63--- F4-h-i-j- Gi--75-i- Cj------- C....5-h-
           Fj--ih-6- Gi--h7-5- Ah-76j--- D6-4-6-h- Gi---5-7- Ch-------`,
  },
} as const satisfies Record<string, Tune>;
