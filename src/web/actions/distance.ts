import { ask } from "../api.js";
import type { Loader } from "../navigation.js";
import { distances } from "../operations.js";
import { checkSmall } from "../place.js";
import { positionOf } from "../position.js";
import { updateLoaded } from "../state.js";

export const loadDistances: Loader = async (place, signal) => {
  checkSmall(place);
  const { error } = positionOf(place);
  if (error) throw new Error(error);
  if (!place.start) return;
  const { distanceMap, shortestPath } = await ask(distances(place), signal);
  updateLoaded({ heat: distanceMap, path: shortestPath });
};
