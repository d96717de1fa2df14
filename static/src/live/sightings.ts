import { create } from "zustand";
import type { Sighting, Sightings } from "../connection/protocol";
import { socket } from "../connection/socket";

const MOST_LISTED = 100;

interface Live {
  /** The latest tick of each character that a game has run while this tab was open. */
  characters: ReadonlyMap<string, Sighting>;
  /** The one on show. The first to appear is, until the user chooses another or none. */
  followed: string | null;
}

export const useLive = create<Live>(() => ({ characters: new Map(), followed: null }));

socket.on("sightings", (text: string) => {
  const { latest }: Sightings = JSON.parse(text);
  useLive.setState((live) => {
    const followed = live.characters.size === 0 ? (latest[0]?.character ?? null) : live.followed;
    const characters = new Map(live.characters);
    for (const sighting of latest) characters.set(sighting.character, sighting);
    for (const name of characters.keys()) {
      if (characters.size > MOST_LISTED && name !== followed) characters.delete(name);
    }
    return { characters, followed };
  });
});

export function follow(followed: string | null): void {
  useLive.setState({ followed });
}

export function useFollowed(): Sighting | undefined {
  return useLive(({ characters, followed }) => characters.get(followed ?? ""));
}
