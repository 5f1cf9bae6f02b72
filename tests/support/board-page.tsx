// A page of nothing but board views, which a test drives through `window.boards`.
import '../../src/web/ui/palette.css';
import '../../src/web/ui/base.css';
import { render } from 'preact';
import { letteringsOf, tileSizesFor } from '../../src/content/decks/lettering.ts';
import * as engine from '../../src/engine/index.ts';
import { BoardView } from '../../src/web/board/board-view.tsx';
import { faces, followTileSet } from '../../src/web/board/faces.ts';
import { Backdrop } from '../../src/web/ui/backdrop.tsx';

const picks = [];

/** `tiles` are rows of identities. Unless `kinds` says otherwise, 1 and 2 are twins, as are 3 and 4. */
function Board({ index, tiles, kinds, terrain, texts, hint = null, rotated, ...props }) {
  const board = engine.boardFromRows(
    kinds ?? tiles.map((row) => row.map((tile) => Math.ceil(tile / 2))),
    terrain,
  );
  return (
    <div style={`display:grid;flex:1;${rotated ? 'transform:rotate(180deg)' : ''}`}>
      <BoardView
        position={{ board, tiles: engine.boardFromRows(tiles), gravity: ['down', 'left'], hint }}
        cards={texts && { texts, faceOf: (tile) => ({ text: texts[tile - 1] }) }}
        onPick={(tile) => picks.push([index, tile])}
        onTerrain={(terrain, cell) => picks.push([index, terrain, cell])}
        {...props}
      />
    </div>
  );
}

function show(...boards) {
  render(
    <main style="position:fixed;inset:8px;display:flex;flex-direction:column">
      <Backdrop scene={0} />
      {boards.map((props, index) => (
        <Board key={index} index={index} {...props} />
      ))}
    </main>,
    document.body,
  );
}

const cardSizeFor = (texts) => tileSizesFor(texts.map((text) => letteringsOf(text)))[2];

followTileSet();
faces.subscribe((loaded) => {
  if (loaded.length > 0) window.boards = { show, picks, cardSizeFor };
});
