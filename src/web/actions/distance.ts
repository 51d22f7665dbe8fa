import { ask } from "../api.js";
import type { Loader } from "../navigation.js";
import { distances } from "../operations/distance.js";
import { checkSmall } from "../params.js";
import { positionOf } from "../position.js";
import { updateLoaded } from "../state.js";

export const loadDistances: Loader = async (params, signal) => {
  checkSmall(params);
  const { error } = positionOf(params);
  if (error) throw new Error(error);
  if (!params.start) return;
  const { distanceMap, shortestPath } = await ask(distances(params), signal);
  updateLoaded({ heat: distanceMap, path: shortestPath });
};
