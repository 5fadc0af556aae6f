/** How many d6s it takes to pick evenly among so many things. */
export const diceToPick = (things: number): number => (things <= 6 ? 1 : 1 + diceToPick(Math.ceil(things / 6)));

/** The thing, from 1, that those d6s pick. Each has as many ways to come up, and what is left over is rolled again. */
export function pickedBy(faces: readonly number[], things: number): number | undefined {
  const ways = Math.floor(6 ** faces.length / things);
  const picked = Math.floor(faces.reduce((sum, face) => sum * 6 + face - 1, 0) / ways) + 1;
  return picked <= things ? picked : undefined;
}
