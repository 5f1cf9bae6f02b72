// Who sits where, who is host, and what they may change between matches.

import type { Person } from '../../formats/players.ts';
import type { BotLevel, MatchOptions, MatchRecord, Player } from '../../game/match/actions.ts';
import { dealDeckMatch, dealMatch, fitted } from '../../game/match/deal.ts';
import { formatOf } from '../../game/match/formats.ts';
import type { LobbyRequest, LobbySeat } from '../../protocol/messages.ts';
import { policyOf, type RoomKind } from '../../protocol/room-policy.ts';
import type { GivenName, LobbyState } from '../store/rooms.ts';

const MOST_KICKED = 100;
const MOST_GIVEN_NAMES = 200;

export function newLobby(kind: RoomKind, players: readonly Person[], chosen?: MatchOptions): LobbyState {
  const { firstOptions, fixedOptions, startedBy } = policyOf({ kind });
  const options = fitted({ ...(chosen ?? firstOptions), ...fixedOptions });
  const lobby: LobbyState = { kind, hostId: null, options, seats: [], kicked: [] };
  for (const player of players) sit(lobby, player);
  lobby.seats = lobby.seats.map((seat) => ({ ...seat, ready: startedBy === 'server' }));
  return lobby;
}

export function seatOf({ seats }: LobbyState, id: string): LobbySeat | undefined {
  return seats.find((seat) => seat.id === id);
}

export function changeSeat(lobby: LobbyState, id: string | null, change: Partial<LobbySeat>): void {
  lobby.seats = lobby.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat));
}

function smallestTeam({ seats, options }: LobbyState): number {
  const sizes = Array.from(
    { length: options.teams || 1 },
    (_, team) => seats.filter((seat) => seat.team === team).length,
  );
  return sizes.indexOf(Math.min(...sizes));
}

/** A host who does not play. */
export function isLeader(lobby: LobbyState, id: string): boolean {
  return id === lobby.hostId && !policyOf(lobby).hostPlays;
}

export function givenName({ names }: LobbyState, id: string): GivenName | undefined {
  return names?.find((given) => given.id === id);
}

/** A class's host may name anyone, and a pupil themselves until the host has. Says whether `by` may. */
export function giveName(lobby: LobbyState, by: string, id: string, name: string): boolean {
  const byHost = isLeader(lobby, by);
  if (!byHost && (policyOf(lobby).hostPlays || by !== id || givenName(lobby, id)?.byHost)) return false;
  const others = lobby.names?.filter((given) => given.id !== id) ?? [];
  lobby.names = [...others, { id, name, byHost }].slice(-MOST_GIVEN_NAMES);
  return true;
}

/** The first to come is the host. */
export function sit(lobby: LobbyState, player: Person, bot: BotLevel | null = null): void {
  lobby.hostId ??= player.id;
  if (isLeader(lobby, player.id)) return;
  lobby.seats = [...lobby.seats, { ...player, bot, team: smallestTeam(lobby), ready: bot !== null, wins: 0 }];
}

/** A bot's name is only its number: a page says the rest, in its own language. */
export function addBot(lobby: LobbyState, level: BotLevel): void {
  let number = 1;
  while (seatOf(lobby, `bot-${number}`)) number++;
  if (lobby.seats.length < policyOf(lobby).seats)
    sit(lobby, { id: `bot-${number}`, name: String(number), avatar: 0, rating: null }, level);
}

export function unseat(lobby: LobbyState, id: string): void {
  lobby.seats = lobby.seats.filter((seat) => seat.id !== id);
  if (lobby.hostId === id) passHost(lobby, lobby.seats.find(({ bot }) => !bot)?.id ?? null);
}

/** The host's being ready starts the match, so a guest's readiness does not carry over. */
export function passHost(lobby: LobbyState, id: string | null): void {
  lobby.hostId = id;
  changeSeat(lobby, id, { ready: false });
}

/** Keeps someone out from now on, if `by` may do that, and says whether they may. */
export function kick(lobby: LobbyState, by: string, id: string): boolean {
  if (by !== lobby.hostId || by === id || !policyOf(lobby).managedByHost) return false;
  if (!seatOf(lobby, id)?.bot) lobby.kicked = [...lobby.kicked, id].slice(-MOST_KICKED);
  changeSeat(lobby, by, { ready: false });
  return true;
}

export function hasFreeSeat(lobby: LobbyState): boolean {
  const { openSeats, seats } = policyOf(lobby);
  return openSeats && lobby.seats.length < seats;
}

export function handleRequest(lobby: LobbyState, player: Person, request: LobbyRequest): void {
  const from = player.id;
  const isHost = from === lobby.hostId;
  const { managedByHost, hostPlays, watchers, fixedOptions } = policyOf(lobby);
  if (request.type === 'ready') {
    changeSeat(lobby, from, { ready: request.ready });
  } else if (!managedByHost) {
    // Whoever is left alone may still play on, against a bot.
    if (request.type === 'add-bot' && isHost && lobby.seats.length === 1) addBot(lobby, request.level);
  } else if (request.type === 'seat') {
    if (!request.seated && watchers) unseat(lobby, from);
    else if (!seatOf(lobby, from) && hasFreeSeat(lobby)) sit(lobby, player);
  } else if (request.type === 'team') {
    const allowed = (isHost || request.id === from) && request.team < lobby.options.teams;
    if (allowed) changeSeat(lobby, request.id, { team: request.team });
  } else if (isHost) {
    changeSeat(lobby, from, { ready: false });
    if (request.type === 'add-bot' && hostPlays) addBot(lobby, request.level);
    if (request.type === 'head-start' && hostPlays)
      changeSeat(lobby, request.id, { headStart: request.share, offer: null });
    if (request.type === 'undo-kick') lobby.kicked = lobby.kicked.slice(0, -1);
    if (request.type === 'bot-level' && seatOf(lobby, request.id)?.bot)
      changeSeat(lobby, request.id, { bot: request.level });
    if (request.type === 'options') {
      const options = fitted({ ...request.options, ...fixedOptions });
      const { teams } = options;
      if (teams !== lobby.options.teams)
        lobby.seats = lobby.seats.map((seat, index) => ({ ...seat, team: index % (teams || 1) }));
      lobby.options = options;
    }
  }
}

function startersOf({ options }: LobbyState, seats: readonly LobbySeat[]): Player[] {
  const allies = formatOf(options).rankedBy === 'nothing';
  return seats.map(({ name, avatar, bot, team, headStart }, seat) => ({
    name,
    avatar,
    bot,
    headStart,
    side: allies ? 0 : options.teams ? team : seat,
  }));
}

export function dealFor(lobby: LobbyState, seats: readonly LobbySeat[], seed: string): MatchRecord {
  const [{ options, deck }, players] = [lobby, startersOf(lobby, seats)];
  return deck ? dealDeckMatch(options, deck, players, seed) : dealMatch(options, players, seed);
}

export function isReadyToStart(lobby: LobbyState): boolean {
  const { hostId, seats, options } = lobby;
  const opposed = new Set(seats.map(({ team }, seat) => (options.teams ? team : seat))).size > 1;
  return hostId !== null && opposed && !policyOf(lobby).latecomers && seats.every(({ ready }) => ready);
}
