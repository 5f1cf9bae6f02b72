import { batch, computed, signal } from '@preact/signals';
import { type Deck, MIN_CARDS } from '../../../content/decks/deck.ts';
import { DECK_DRAFT_VERSION, type DeckDraft, deckDraftSchema } from '../../../formats/deck-draft.ts';
import { hasRoomForDeck, idOfDeck, keepDeck, listDecks, MAX_DECKS, removeDeck } from '../../storage/decks.ts';
import { readStored, removeStored, writeStored } from '../../storage/store.ts';
import { BLANK, deckOf, draftOf, select, upgraded } from './draft.ts';
import { readList } from './list/list.ts';
import { type Encoding, type FileText, MAX_LIST_FILE_BYTES } from './list/source.ts';
import { readTable } from './list/table.ts';
import { t } from './words.ts';

/** The list that is being written, and a change to a kept deck. The change is shown over the list until it ends. */
const [LIST_KEY, CHANGE_KEY] = ['deck-draft', 'deck-change'];
/** A longer list is read only once the typing pauses, since showing hundreds of cards would hold up each key. */
const SHORT_LIST_LENGTH = 400;
const TYPING_PAUSE_MS = 200;
/** A longer list is not stored, because it could leave no room for saved games. */
export const MAX_STORED_LENGTH = 600_000;

function readDraft(key: string): DeckDraft | undefined {
  const stored = readStored(key, deckDraftSchema, DECK_DRAFT_VERSION);
  return stored && upgraded(stored);
}

function storeDraft(key: string, draft?: DeckDraft): void {
  const worthKeeping = draft && (draft.text || draft.name) && draft.text.length <= MAX_STORED_LENGTH;
  if (worthKeeping) writeStored(key, draft);
  else removeStored(key);
}

interface Drafts {
  readonly list: DeckDraft;
  readonly change?: DeckDraft;
}

/** The editor's state. It is stored at each change, and the last change other than typing can be undone. */
export class Editing {
  private readonly drafts = signal<Drafts>({
    list: readDraft(LIST_KEY) ?? BLANK,
    change: readDraft(CHANGE_KEY),
  });
  readonly draft = computed(() => this.drafts.value.change ?? this.drafts.value.list);
  readonly before = signal<Drafts | null>(null);

  // Each step depends only on what it needs, so that ticking a unit does not read 5,000 lines again.
  private readonly readText = computed(() => this.draft.value.text);
  private readonly columns = computed(() => this.draft.value.columns);
  private readonly wholeMeanings = computed(() => this.draft.value.wholeMeanings);
  private readonly table = computed(() => readTable(this.readText.value));
  readonly list = computed(() =>
    readList(this.table.value ?? [], this.columns.value, this.wholeMeanings.value),
  );
  readonly selection = computed(() => select(this.list.value, this.draft.value));
  readonly deck = computed(() => deckOf(this.list.value, this.selection.value, this.draft.value.name));

  private readonly refusal = signal('');
  /** What went wrong, in the player's language, or ''. */
  readonly problem = computed(
    () => this.refusal.value || (this.table.value ? '' : t().listProblems['too-large']),
  );
  /** The file that the text came from, until the text is changed. Its other sheets or encodings are on offer. */
  readonly source = signal<(FileText & { readonly file: File }) | null>(null);
  private unread: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** What the player has typed, which may be a moment ahead of the draft. */
  get text(): string {
    return this.unread ?? this.draft.value.text;
  }

  type(text: string): void {
    // Typing adds a character at a time. A paste is read at once, so that its cards and buttons are there.
    const isKey = Math.abs(text.length - this.text.length) === 1;
    this.unread = text;
    clearTimeout(this.timer);
    if (text.length <= SHORT_LIST_LENGTH || !isKey) this.read();
    else this.timer = setTimeout(() => this.read(), TYPING_PAUSE_MS);
  }

  /** For a choice that is as easy to take back as to make, and so leaves Undo alone. */
  choose(choice: Partial<DeckDraft>): void {
    this.read();
    this.show(this.draftsWith({ ...this.draft.value, ...choice }), this.before.value);
  }

  change(draft: DeckDraft): void {
    this.showUndoably(this.draftsWith(draft));
  }

  /** Shows a kept deck for changing. The list that was being written comes back afterwards. */
  edit(deck: Deck): void {
    this.read();
    const { list, change } = this.drafts.value;
    const id = idOfDeck(deck);
    if (change?.replaces !== id)
      this.show({ list, change: draftOf(deck, id) }, change ? this.drafts.value : null);
  }

  /** Gives up the change to a kept deck, or else empties the list. */
  clear(): void {
    this.showUndoably(this.withoutDraft());
  }

  undo(): void {
    if (this.before.value) this.show(this.before.value, null);
  }

  async open(file: File, choice?: { sheet?: string; encoding?: Encoding }): Promise<void> {
    try {
      const { readListFile } = await import('./list/file.ts');
      // One byte over the limit is enough to be refused.
      const bytes = await file.slice(0, MAX_LIST_FILE_BYTES + 1).arrayBuffer();
      const read = await readListFile(new Uint8Array(bytes), choice);
      if ('problem' in read) return this.refuse(t().listProblems[read.problem]);
      const table = readTable(read.text);
      if (!table?.length) return this.refuse(table ? t().emptyFile : t().listProblems['too-large']);
      const { name, replaces } = this.draft.value;
      const drafts = this.draftsWith({ ...BLANK, name, replaces, text: read.text });
      batch(() => {
        // Trying another sheet or encoding leaves Undo leading back to the list before the file.
        if (choice) this.show(drafts, this.before.value);
        else this.showUndoably(drafts);
        this.source.value = { ...read, file };
      });
    } catch {
      this.refuse(t().unreadableFile);
    }
  }

  /** The deck as it stands after the last key, if it has enough cards to play. */
  playable(): Deck | null {
    this.read();
    return this.deck.value.cards.length < MIN_CARDS ? null : this.deck.value;
  }

  /**
   * Puts the deck among the player's own, or says that there is no room. The list stays in the editor if the deck
   * is only a part of it, since the teacher will come back for the next unit.
   */
  keep(): Deck | null {
    const deck = this.playable();
    if (!deck) return null;
    const { replaces } = this.draft.value;
    if (!hasRoomForDeck(deck) && !listDecks().some(({ id }) => id === replaces)) {
      this.refuse(t().tooManyDecks(MAX_DECKS));
      return null;
    }
    if (!keepDeck(deck)) return deck;
    if (replaces && replaces !== idOfDeck(deck)) removeDeck(replaces);
    const { total, ticked } = this.selection.value;
    const isWhole = deck.cards.length === total && ticked.length === this.list.value.sections.length;
    if (isWhole || replaces) this.show(this.withoutDraft(), null);
    return deck;
  }

  private read(): void {
    const text = this.unread;
    if (text === null) return;
    const draft = this.draft.value;
    // A text that shares no line with the old one is a new list, so the old choices are dropped.
    const lines = new Set(text.split('\n'));
    const isSameList = draft.text.split('\n').some((line) => line.trim() && lines.has(line));
    const kept = isSameList ? draft : { ...BLANK, name: draft.name, replaces: draft.replaces };
    this.show(this.draftsWith({ ...kept, text }), null);
  }

  private draftsWith(draft: DeckDraft): Drafts {
    const { list, change } = this.drafts.value;
    return change ? { list, change: draft } : { list: draft };
  }

  private withoutDraft(): Drafts {
    const { list, change } = this.drafts.value;
    return { list: change ? list : BLANK };
  }

  private refuse(problem: string): void {
    this.refusal.value = problem;
  }

  private showUndoably(drafts: Drafts): void {
    this.show(drafts, this.draft.value.text ? this.drafts.value : null);
  }

  private show(drafts: Drafts, before: Drafts | null): void {
    const shown = this.drafts.value;
    batch(() => {
      this.unread = null;
      this.before.value = before;
      this.refusal.value = '';
      this.drafts.value = drafts;
      if (this.source.value?.text !== this.draft.value.text) this.source.value = null;
      if (drafts.list !== shown.list) storeDraft(LIST_KEY, drafts.list);
      if (drafts.change !== shown.change) storeDraft(CHANGE_KEY, drafts.change);
    });
  }
}
