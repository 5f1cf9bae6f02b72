import type { Route } from '../../protocol/api.ts';

/** The routes that need this process's rooms. */
export type RoomRoute = 'create-room' | 'join' | 'quick-match';
/** The routes that need only a player and the database. */
export type StoreRoute = Exclude<Route, 'sign-up' | RoomRoute>;
