import { connectAs } from "./client.js";

/** A client with an operator's key. */
export function operatorOf(server, key) {
  const api = connectAs(server, key);
  const withName = (operation, name) => api.get(operation, { name });
  return {
    ...api,
    createKey: async (name) =>
      (await withName("mutation ($name: String!) { createKey(account: $name) { secret } }", name))
        .secret,
    find: async (name, fields = "name") =>
      (
        await withName(
          `query ($name: String) { accounts(name: $name) { nodes { ${fields} } } }`,
          name,
        )
      ).nodes[0],
    delete: (name) => withName("mutation ($name: String!) { deleteAccount(account: $name) }", name),
  };
}

/** Stores a tour with a puzzle in the published collection "c", and gives signed links to both. */
export async function publish(api) {
  const { tour } = await api.submit({ board: { width: 3, blocked: [[2, 2]] } }, "tour { id }", 30);
  const entry = await api.get(`mutation {
    saveTour(tourId: "${tour.id}", collection: "c", name: "e", note: "n", clueSteps: [1, 8]) {
      tour { downloadUrl(format: SVG) } puzzle { downloadUrl(format: TXT) } }
    updateCollection(name: "c", published: true) { id } }`);
  return { tourId: tour.id, links: [entry.tour.downloadUrl, entry.puzzle.downloadUrl] };
}

export const NOTHING_USED = {
  query: `{ jobs { totalCount } tours { totalCount } collections { totalCount }
    usage { tours storedBytes } }`,
  data: {
    jobs: { totalCount: 0 },
    tours: { totalCount: 0 },
    collections: { totalCount: 0 },
    usage: { tours: 0, storedBytes: 0 },
  },
};
