// What a mode tells the page. Its rules are in `game/modes/`, and `SoloScreen` does all that is not said here.
import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import type { SceneId } from '../ui/backdrop.tsx';
import type { MenuProps } from './game-menu.tsx';
import type { SoloGame, SoloListener } from './solo-game.ts';

/** A game on the screen. */
export interface SoloProps<Logged extends SoloRecord = SoloRecord> {
  readonly solo: SoloGame<Logged>;
  /** Gives this game up and begins the next try, without asking. */
  readonly restart: () => void;
}

/** Where a mode's screen differs from the usual one. */
export interface ScreenParts {
  readonly scene?: SceneId;
  readonly look?: string;
  /** The figures over the board, given the usual ones: the tiles left and the time. */
  readonly figures?: (usual: VNode) => ComponentChildren;
  readonly board?: ComponentChildren;
  /** Buttons besides the help that the rules allow. */
  readonly tools?: ComponentChildren;
  readonly menu?: Pick<MenuProps, 'quit' | 'extra' | 'restart'>;
  /** A tool that goes back further than Undo. */
  readonly wayBack?: ComponentChildren;
  /** It is shown when it is due. It is usually a `SoloResult` with something added. */
  readonly result?: VNode;
  /** Anything else that lies over the screen. */
  readonly overlay?: ComponentChildren;
}

export interface ModePage<Logged extends SoloRecord = SoloRecord> {
  /** Its name, in the player's language. */
  title(): string;
  /** The line for a game among the saved games. By default it is the title, the board's size and the tiles left. */
  describe?(game: Game<Logged>): string[];
  /** The next try, given the game as it was opened. A mode that allows only one leaves this out. */
  again?(game: Game<Logged>): Game<Logged> | Promise<Game<Logged>>;
  /** Stores whatever the mode keeps of a game besides its contest's best. */
  onEnd?: SoloListener<Logged>['onEnd'];
  /** It is called as the screen is drawn, so it may use hooks. */
  useParts?(props: SoloProps<Logged>): ScreenParts;
}
