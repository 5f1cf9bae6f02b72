import { batch, computed, signal } from '@preact/signals';
import { type Deck, MIN_CARDS } from '../../../content/decks/deck.ts';
import { type DeckDraft, deckDraftSchema } from '../../../formats/deck-draft.ts';
import { hasRoomForDeck, idOfDeck, keepDeck, listDecks, MAX_DECKS, removeDeck } from '../../storage/decks.ts';
import { readStored, removeStored, writeStored } from '../../storage/store.ts';
import { BLANK, deckOf, withList, withRows } from './draft.ts';
import { readList } from './read-list.ts';
import { judgeRows } from './read-rows.ts';
import { t } from './words.ts';

const KEY = 'deck-draft';
/** A longer list is read only once the typing pauses, since showing hundreds of cards would hold up each key. */
const SHORT_LIST_LENGTH = 400;
const TYPING_PAUSE_MS = 200;

/** The page's side of a draft: it is stored at each change, and one change other than typing can be undone. */
export class Editing {
  readonly draft = signal(readStored(KEY, deckDraftSchema) ?? BLANK);
  readonly before = signal<DeckDraft | null>(null);
  private readonly cells = computed(() => this.draft.value.rows);
  readonly rows = computed(() => judgeRows(this.cells.value));
  readonly deck = computed(() => deckOf(this.draft.value, this.rows.value));
  /** In words. */
  readonly problem = signal('');
  /** The workbook that was opened, while it has other sheets to offer. */
  readonly workbook = signal<{ readonly file: File; readonly sheets: readonly string[] } | null>(null);
  private unread: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** What the player has typed, which may be a moment ahead of the draft. */
  get text(): string {
    return this.unread ?? this.draft.value.text;
  }

  type(text: string): void {
    this.unread = text;
    clearTimeout(this.timer);
    if (text.length <= SHORT_LIST_LENGTH) this.read();
    else this.timer = setTimeout(() => this.read(), TYPING_PAUSE_MS);
  }

  rename(name: string): void {
    this.store({ ...this.draft.value, name });
  }

  change(draft: DeckDraft): void {
    this.show(draft, this.draft.value.text ? this.draft.value : null);
  }

  undo(): void {
    if (this.before.value) this.show(this.before.value, null);
  }

  /** A file is a new list, and never a change to the deck that was being edited. */
  async open(file: File, sheet?: string): Promise<void> {
    try {
      const { MAX_LIST_FILE_BYTES, readListFile } = await import('./read-file.ts');
      // One byte over the limit is enough to be refused.
      const bytes = await file.slice(0, MAX_LIST_FILE_BYTES + 1).arrayBuffer();
      const list = await readListFile(new Uint8Array(bytes), sheet);
      if ('problem' in list) return this.refuse(t().listProblems[list.problem]);
      if (list.rows.length === 0) return this.refuse(t().emptyFile);
      const { name, replaces } = this.draft.value;
      const draft = withList({ ...BLANK, name: replaces ? undefined : name }, list, '');
      this.change(withRows(draft, draft.rows));
      if (list.otherSheets?.length) this.workbook.value = { file, sheets: list.otherSheets };
    } catch {
      this.refuse(t().unreadableFile);
    }
  }

  /** Moves the draft in among the player's decks. Where there is no room it stays, and says so. */
  keep(): Deck | null {
    this.read();
    const [deck, { replaces }] = [this.deck.value, this.draft.value];
    if (deck.cards.length < MIN_CARDS) return null;
    if (!hasRoomForDeck(deck) && !listDecks().some(({ id }) => id === replaces)) {
      this.refuse(t().tooManyDecks(MAX_DECKS));
      return null;
    }
    const safe = keepDeck(deck);
    if (safe && replaces && replaces !== idOfDeck(deck)) removeDeck(replaces);
    if (safe) this.show(BLANK, null);
    return deck;
  }

  private read(): void {
    const text = this.unread;
    if (text === null) return;
    const list = readList(text);
    batch(() => {
      this.show(withList(this.draft.value, 'problem' in list ? { rows: [] } : list, text), null);
      if ('problem' in list) this.problem.value = t().listProblems[list.problem];
    });
  }

  private refuse(problem: string): void {
    this.problem.value = problem;
  }

  private show(draft: DeckDraft, before: DeckDraft | null): void {
    batch(() => {
      this.unread = null;
      this.before.value = before;
      this.problem.value = '';
      this.workbook.value = null;
      this.store(draft);
    });
  }

  /** A text too large to be read is too large to keep, and would crowd out saved games. */
  private store(draft: DeckDraft): void {
    this.draft.value = draft;
    if (draft.rows.length > 0 || draft.name)
      writeStored(KEY, draft.rows.length > 0 ? draft : { ...draft, text: '' });
    else removeStored(KEY);
  }
}
