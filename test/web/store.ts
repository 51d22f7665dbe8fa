// Fills a store through the API, and reads the gallery's cards.
import { expect } from "vitest";

export const importText = async (api, text) =>
  (await api.get("mutation ($text: String!) { importTour(input: {text: $text}) { id } }", { text }))
    .id;

export const findTour = async (api, input) => (await api.submit(input, "tour { id }", 30)).tour.id;

export const saveTour = (api, tourId, collection, name, note = undefined) =>
  api.get(
    `mutation ($tourId: ID!, $collection: String!, $name: String!, $note: String) {
      saveTour(tourId: $tourId, collection: $collection, name: $name, note: $note) { id }
    }`,
    { tourId, collection, name, note },
  );

export const entriesOf = async (api, name) =>
  (
    await api.get(
      "query ($name: String!) { collection(name: $name) { entries { nodes { name note tour { id } } } } }",
      { name },
    )
  )?.entries.nodes;

/** The old cards stay while a list is read again, and do not count. */
export const expectTitles = (page, titles) =>
  expect.poll(() => page.locator(".shelf[aria-busy=false] b").allTextContents()).toEqual(titles);

/** The ids of the tours that the cards lead to. */
export const cardIds = (page) =>
  page.locator(".shelf a").evaluateAll((links) => links.map(({ hash }) => hash.split("tour=")[1]));
