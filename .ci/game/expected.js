/** What `play` has to return. */
export const expected = {
  aborted: "AbortError",
  step: 1,
  pictures: ["PNG", "GIF"],
  moves: ["IMPOSSIBLE", "FOUND"],
  listed: 64,
  counted: "9862",
  refused: "BAD_USER_INPUT",
};
