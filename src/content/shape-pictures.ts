/** The shaped maps: `o` is a tile. A wide one has a second picture beside it, for an upright screen. */
export const SHAPE_PICTURES = {
  heart: `
    ..ooo...ooo..
    .ooooo.ooooo.
    ooooooooooooo
    ooooooooooooo
    ooooooooooooo
    .ooooooooooo.
    ..ooooooooo..
    ...ooooooo...
    ....ooooo....
    .....ooo.....`,
  butterfly: `
    .ooo..o.o..ooo. | ...o...o...
    ooooo.....ooooo | .oo.o.o.oo.
    oooooo.o.oooooo | oooo.o.oooo
    ooo..ooooo..ooo | ooooooooooo
    .ooooooooooooo. | oo.ooooo.oo
    ...ooooooooo... | ooooooooooo
    ..ooooo.ooooo.. | .ooooooooo.
    .oooooo.oooooo. | ...ooooo...
    .ooooo...ooooo. | .oooo.oooo.
    ..ooo.....ooo.. | ooooo.ooooo
                    | oooo...oooo
                    | .oo.....oo.`,
  fortune: `
    .o...oooooo
    ..o........
    oooo..oooo.
    ...o..o..o.
    ..oo..oooo.
    .ooo.......
    oooo.oooooo
    o.oo.o.oo.o
    ..o..oooooo
    ..o..o.oo.o
    ..o..oooooo`,
  rings: `
    ..oooo.....oooo.. | ...oooo...
    .oooooo...oooooo. | .oooooooo.
    ooo..ooo.ooo..ooo | ooo....ooo
    oo....ooooo....oo | oo......oo
    oo....oo.oo....oo | oo......oo
    oo....ooooo....oo | ooo....ooo
    ooo..ooo.ooo..ooo | .oooooooo.
    .oooooo...oooooo. | .oooooooo.
    ..oooo.....oooo.. | ooo....ooo
                      | oo......oo
                      | oo......oo
                      | ooo....ooo
                      | .oooooooo.
                      | ...oooo...`,
  islands: `
    .ooo.........ooo. | .ooo.......
    ooooo..ooo..ooooo | ooooo...oo.
    ooooo.oo.oo.ooooo | ooooo..oooo
    .ooo..ooooo..ooo. | .ooo....oo.
    .......ooo....... | ...........
    ..oo.........oo.. | ....ooo....
    .oooo..ooo..oooo. | ...ooooo...
    .oooo.ooooo.oooo. | ...ooooo...
    ..oo...ooo...oo.. | ....ooo....
                      | ...........
                      | .oo....ooo.
                      | oooo..ooooo
                      | oooo..ooooo
                      | .oo....ooo.`,
  star: `
    ......o......
    .....ooo.....
    .....ooo.....
    ooooooooooooo
    .ooooooooooo.
    ..ooooooooo..
    ...ooooooo...
    ..ooooooooo..
    ..oooo.oooo..
    .oooo...oooo.
    .oo.......oo.`,
  fish: `
    .....oooo....... | ...oooo....
    ...oooooooo...oo | ..ooooo....
    ..oooooooooo.ooo | .ooooooo..o
    .oo.ooooooooooo. | .o.oooooo.o
    oooooooooooooo.. | ooooooooooo
    .oooooooooooooo. | ooooooooooo
    .ooooooooooo.ooo | .oooooooo.o
    ...oooooooo...oo | .ooooooo..o
    .....oooo....... | ..ooooo....
                     | ...ooo.....`,
  rabbit: `
    ..oo...oo..
    .ooo...ooo.
    .ooo...ooo.
    .ooo...ooo.
    ..ooooooo..
    .ooooooooo.
    ooo.ooo.ooo
    ooooooooooo
    ooooo.ooooo
    .ooooooooo.
    ..ooooooo..`,
  lantern: `
    .....o.....
    ...ooooo...
    .ooooooooo.
    ooo.ooo.ooo
    ooo.ooo.ooo
    ooo.ooo.ooo
    ooo.ooo.ooo
    .ooooooooo.
    ...ooooo...
    ....ooo....
    ...o...o...`,
  pagoda: `
    ......o......
    ....ooooo....
    ..ooooooooo..
    ....oo.oo....
    .ooooooooooo.
    ...ooo.ooo...
    ...ooo.ooo...
    ooooooooooooo
    ..ooo...ooo..
    ..ooo...ooo..
    ooooooooooooo`,
  diamond: `
    ...ooooooooo... | ..ooooooo..
    ..ooooooooooo.. | .ooooooooo.
    .oooo.o.o.oooo. | ooo.ooo.ooo
    ooooooooooooooo | ooooooooooo
    .ooooooooooooo. | .ooooooooo.
    ..ooooooooooo.. | .ooooooooo.
    ...ooooooooo... | ..ooooooo..
    .....ooooo..... | ...ooooo...
    ......ooo...... | ....ooo....
                    | .....o.....`,
  castle: `
    o.o..o.o.o..o.o | ...o.o.o...
    ooo..ooooo..ooo | ...ooooo...
    ooo..oo.oo..ooo | ...ooooo...
    ooooooooooooooo | o.ooooooo.o
    o.ooooooooooo.o | ooooooooooo
    oooooo...oooooo | ooooooooooo
    oooooo...oooooo | o.ooooooo.o
    oooooo...oooooo | ooooooooooo
                    | oooo...oooo
                    | oooo...oooo
                    | oooo...oooo`,
  tree: `
    .....oo.....
    ....oooo....
    ...oooooo...
    ..oooooooo..
    ....oooo....
    ..oooooooo..
    .oooooooooo.
    oooooooooooo
    .....oo.....
    .....oo.....
    ....oooo....`,
  rocket: `
    oooo............. | ....o....
    .oooo............ | ...ooo...
    ..ooooooooooo.... | ..ooooo..
    o.oooooooo.oooo.. | ..ooooo..
    .oooooooo.o.ooooo | ..oo.oo..
    o.oooooooo.oooo.. | ..o...o..
    ..ooooooooooo.... | ..oo.oo..
    .oooo............ | ..ooooo..
    oooo............. | ..ooooo..
                      | .ooooooo.
                      | ooooooooo
                      | ooooooooo
                      | oo.ooo.oo
                      | o..o.o..o`,
  crown: `
    o......o......o | o....o....o
    oo....ooo....oo | o...ooo...o
    ooo..ooooo..ooo | oo..ooo..oo
    oooo.ooooo.oooo | ooo.ooo.ooo
    ooooooooooooooo | ooooooooooo
    ooo.ooooooo.ooo | ooooooooooo
    ooooooooooooooo | oo.oo.oo.oo
    .ooooooooooooo. | ooooooooooo
                    | .ooooooooo.`,
  smile: `
    ...ooooooo...
    ..ooooooooo..
    .ooo.ooo.ooo.
    oooo.ooo.oooo
    oooooo.oooooo
    oo.ooooooo.oo
    ooo.ooooo.ooo
    .ooo.....ooo.
    ..ooooooooo..
    ...ooooooo...`,
  spiral: `
    ooooooooooooooo | ooooooooooo
    ooooooooooooooo | ooooooooooo
    .............oo | .........oo
    ooooooooooo..oo | ooooooo..oo
    ooooooooooo..oo | ooooooo..oo
    oo.......oo..oo | oo...oo..oo
    oo...oooooo..oo | oo...oo..oo
    oo...........oo | oo...oo..oo
    ooooooooooooooo | oo.......oo
    ooooooooooooooo | oo.......oo
                    | ooooooooooo
                    | ooooooooooo`,
  bow: `
    ooo.........ooo | oo.......oo
    ooooo.....ooooo | ooo.....ooo
    ooooooo.ooooooo | oooo...oooo
    ooooooooooooooo | ooooooooooo
    ooooooooooooooo | ooooo.ooooo
    ooooooo.ooooooo | ooooooooooo
    ooooo.....ooooo | oooo...oooo
    ooo.........ooo | ooo.....ooo
                    | oo.......oo`,
};
