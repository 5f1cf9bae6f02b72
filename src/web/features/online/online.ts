// The way into online play. The service worker leaves out the file that is built from here.
export { Hub } from './hub/hub.tsx';
export { RoomScreen } from './room/room-screen.tsx';
