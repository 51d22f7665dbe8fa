import { findTour, minMoves } from "knightroute-core";
import { play } from "./play.js";

window.played = play();

const { tour } = findTour({ board: { width: 6 }, closed: true });
document.querySelector("output").textContent =
  `${minMoves({ from: "a1", to: "h8" })} ${tour.length}`;
