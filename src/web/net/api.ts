import { identitySchema } from '../../formats/local-data.ts';
import {
  type Answers,
  type ApiErrorCode,
  ERROR_STATUS,
  PROTOCOL_HEADER,
  PROTOCOL_VERSION,
  type RequestOf,
  type Route,
} from '../../protocol/api.ts';
import { language } from '../i18n/index.ts';
import { readStored, removeStored, writeStored } from '../storage/store.ts';

const KEY = 'identity';
const TIMEOUT_MS = 6000;

export type Trouble = ApiErrorCode | 'no-server';

class CallFailed extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(trouble);
    this.trouble = trouble;
  }
}

export function troubleOf(error: unknown): Trouble {
  return error instanceof CallFailed ? error.trouble : 'no-server';
}

let mayRetryAt = 0;

/** How long the server asked the page to wait, when it last refused a call with `too-many`. */
export function secondsToWait(): number {
  return Math.max(1, Math.ceil((mayRetryAt - Date.now()) / 1000));
}

async function post<R extends Route>(route: R, request: RequestOf<R>, token = ''): Promise<Answers[R]> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  const response = await fetch(`api/${route}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      authorization: `Bearer ${token}`,
      [PROTOCOL_HEADER]: String(PROTOCOL_VERSION),
    },
    body: JSON.stringify(request),
    signal: patience.signal,
  });
  const answer = await response.json();
  if (answer?.retryInMs) mayRetryAt = Date.now() + answer.retryInMs;
  if (!response.ok)
    throw new CallFailed(Object.hasOwn(ERROR_STATUS, answer?.error) ? answer.error : 'no-server');
  return answer;
}

export function storedToken(): string | undefined {
  return readStored(KEY, identitySchema)?.token;
}

function keepToken(token: string): string {
  const identity = { version: 1, token };
  writeStored(KEY, identity);
  return token;
}

let signingUp: Promise<string> | undefined;

/** Calls made at the same moment share one new identity. */
function signUp(): Promise<string> {
  signingUp ??= post('sign-up', { language: language.value })
    .then(({ token }) => keepToken(token))
    .finally(() => {
      signingUp = undefined;
    });
  return signingUp;
}

export async function call<R extends Route>(route: R, request: RequestOf<R>): Promise<Answers[R]> {
  const token = storedToken() ?? (await signUp());
  try {
    return await post(route, request, token);
  } catch (error) {
    if (troubleOf(error) !== 'unknown-player') throw error;
    // The identity was deleted on another device, or the server has started afresh.
    return post(route, request, storedToken() === token ? await signUp() : storedToken());
  }
}

/** Makes this browser the player who has this token. It throws if the server knows no such player. */
export async function switchIdentity(token: string): Promise<void> {
  await post('profile', {}, token);
  keepToken(token);
}

export async function deleteIdentity(): Promise<void> {
  await call('delete-profile', {});
  removeStored(KEY);
}
