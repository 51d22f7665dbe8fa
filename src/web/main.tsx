import { render } from "preact";
import { loadDistances } from "./actions/distance.js";
import { checkFile, loadCheck, loadGallery } from "./actions/gallery.js";
import { loadGame } from "./actions/play.js";
import { loadHome, loadTour } from "./actions/tour.js";
import { connect } from "./api.js";
import { startNavigation } from "./navigation.js";
import { App } from "./views/app.js";

connect();
startNavigation({
  home: loadHome,
  tour: loadTour,
  distance: loadDistances,
  play: loadGame,
  gallery: loadGallery,
  import: loadCheck,
});
render(<App />, document.body);

// A tour's file can be dropped anywhere on the page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  checkFile(event.dataTransfer.files[0]);
});
