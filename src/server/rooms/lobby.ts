// Who sits where, who is host, and what they may change between matches.

import { isDeepStrictEqual } from 'node:util';
import type { Person } from '../../formats/players.ts';
import type { HeadStart } from '../../game/head-start.ts';
import type { MatchOptions } from '../../game/match/actions.ts';
import { fitted } from '../../game/match/deal.ts';
import { type Match, seatsOf } from '../../game/match/match.ts';
import { type RivalId, rivalOf } from '../../game/match/rivals.ts';
import { headStartsToOffer } from '../../game/match/standings.ts';
import type { LobbyRequest, LobbySeat } from '../../protocol/messages.ts';
import { policyOf, type RoomKind } from '../../protocol/room-policy.ts';
import type { MatchResult } from '../store/matches.ts';
import type { LobbyState } from '../store/rooms.ts';

const MOST_KICKED = 100;

export function newLobby(kind: RoomKind, people: readonly Person[], chosen?: MatchOptions): LobbyState {
  const { firstOptions, fixedOptions, startedBy } = policyOf({ kind });
  const options = fitted({ ...(chosen ?? firstOptions), ...fixedOptions });
  const lobby: LobbyState = { kind, hostId: null, options, seats: [], kicked: [] };
  for (const person of people) sit(lobby, person);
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

/** A class's host is its teacher, who has no seat and does not play. */
export function isTeacher(lobby: LobbyState, id: string): boolean {
  return id === lobby.hostId && !policyOf(lobby).hostPlays;
}

/** The first person to come in becomes the host. */
export function sit(lobby: LobbyState, person: Person, bot: RivalId | null = null): void {
  lobby.hostId ??= person.id;
  if (isTeacher(lobby, person.id)) return;
  lobby.seats = [...lobby.seats, { ...person, bot, team: smallestTeam(lobby), ready: bot !== null, wins: 0 }];
}

function lowestFreeNumber(isTaken: (number: number) => boolean): number {
  let number = 1;
  while (isTaken(number)) number++;
  return number;
}

/**
 * Each page names a rival in its own language, so a bot's stored name is only a number. It tells apart the seats
 * that hold the same rival.
 */
function nameForBot({ seats }: LobbyState, rival: RivalId): string {
  const names = seats.filter(({ bot }) => bot && rivalOf(bot) === rival).map(({ name }) => name);
  return String(lowestFreeNumber((number) => names.includes(String(number))));
}

export function addBot(lobby: LobbyState, rival: RivalId): void {
  const id = `bot-${lowestFreeNumber((number) => seatOf(lobby, `bot-${number}`) !== undefined)}`;
  if (lobby.seats.length < policyOf(lobby).seats)
    sit(lobby, { id, name: nameForBot(lobby, rival), avatar: 0, rating: null }, rival);
}

function swapBot(lobby: LobbyState, id: string, rival: RivalId): void {
  const bot = seatOf(lobby, id)?.bot;
  if (bot && rivalOf(bot) !== rival) changeSeat(lobby, id, { bot: rival, name: nameForBot(lobby, rival) });
}

export function unseat(lobby: LobbyState, id: string): void {
  lobby.seats = lobby.seats.filter((seat) => seat.id !== id);
  if (lobby.hostId === id) passHost(lobby, lobby.seats.find(({ bot }) => !bot)?.id ?? null);
}

/** A guest who becomes host is no longer ready, because the host's Ready is what starts the match. */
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

export function changeLobby(lobby: LobbyState, person: Person, request: LobbyRequest): void {
  const from = person.id;
  const isHost = from === lobby.hostId;
  const { managedByHost, hostPlays, watchers } = policyOf(lobby);
  if (request.type === 'ready') {
    changeSeat(lobby, from, { ready: request.ready });
  } else if (!managedByHost) {
    // In a quick match, a player whose opponent has left may play on against a bot.
    if (request.type === 'add-bot' && isHost && lobby.seats.length === 1) addBot(lobby, request.rival);
  } else if (request.type === 'seat') {
    if (!request.seated && watchers) unseat(lobby, from);
    else if (!seatOf(lobby, from) && hasFreeSeat(lobby)) sit(lobby, person);
  } else if (request.type === 'team') {
    const allowed = (isHost || request.id === from) && request.team < lobby.options.teams;
    if (!allowed || seatOf(lobby, request.id)?.team === request.team) return;
    changeSeat(lobby, request.id, { team: request.team });
    if (isHost) askAgain(lobby);
  } else if (isHost) {
    changeSeat(lobby, from, { ready: false });
    if (request.type === 'add-bot' && hostPlays) addBot(lobby, request.rival);
    if (request.type === 'head-start' && hostPlays) giveHeadStart(lobby, request.id, request.share);
    if (request.type === 'undo-kick') lobby.kicked = lobby.kicked.slice(0, -1);
    if (request.type === 'swap-bot') swapBot(lobby, request.id, request.rival);
    if (request.type === 'options') changeOptions(lobby, request.options);
  }
}

/** Guests said Ready to the game as it was, so after a change they are asked again, except for `spared`. */
function askAgain(lobby: LobbyState, spared?: string): void {
  lobby.seats = lobby.seats.map((seat) =>
    seat.bot || seat.id === spared ? seat : { ...seat, ready: false },
  );
}

function giveHeadStart(lobby: LobbyState, id: string, headStart: HeadStart): void {
  const seat = seatOf(lobby, id);
  const had = seat?.headStart ?? 0;
  // A guest who is given more has no reason to object, and has often asked for a rematch already.
  if (seat && headStart !== had) askAgain(lobby, headStart > had ? id : undefined);
  changeSeat(lobby, id, { headStart, offer: null });
}

function changeOptions(lobby: LobbyState, chosen: MatchOptions): void {
  const options = fitted({ ...chosen, ...policyOf(lobby).fixedOptions });
  if (isDeepStrictEqual(options, lobby.options)) return;
  const { teams } = options;
  if (teams !== lobby.options.teams)
    lobby.seats = lobby.seats.map((seat, index) => ({ ...seat, team: index % (teams || 1) }));
  lobby.options = options;
  askAgain(lobby);
}

/** After a match, counts each winner's win, and works out the head starts that the room offers for the next. */
export function tally(lobby: LobbyState, { players }: MatchResult, match: Match): void {
  const seats = players.map(({ id }) => seatOf(lobby, id));
  const offers = headStartsToOffer(
    seatsOf(match),
    seats.map((seat) => seat?.headStart ?? 0),
  );
  for (const [index, { id, outcome }] of players.entries()) {
    const { wins = 0, bot } = seats[index] ?? {};
    const offer = policyOf(lobby).managedByHost && !bot ? offers[index] : null;
    changeSeat(lobby, id, { wins: wins + Number(outcome === 'won'), offer });
  }
}

export function isReadyToStart(lobby: LobbyState): boolean {
  const { hostId, seats, options } = lobby;
  const opposed = new Set(seats.map(({ team }, seat) => (options.teams ? team : seat))).size > 1;
  return hostId !== null && opposed && !policyOf(lobby).latecomers && seats.every(({ ready }) => ready);
}
