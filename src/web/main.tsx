import { render } from "preact";
import { forgetLostAccounts } from "./actions/account.js";
import { loadCollection, loadCollections } from "./actions/collections.js";
import { loadDistances } from "./actions/distance.js";
import { loadListedTour } from "./actions/every-tour.js";
import { loadGallery } from "./actions/gallery.js";
import { acceptTours, loadCheck } from "./actions/import.js";
import { abandonJobsLeftBehind } from "./actions/jobs.js";
import { loadGame } from "./actions/play.js";
import { loadHome, loadTour } from "./actions/tour.js";
import { warnOfWaitingChanges } from "./changes.js";
import { connect } from "./connection.js";
import { keepFocus } from "./focus.js";
import { startNavigation } from "./navigation.js";
import { keepDoubleClicksTogether, leaveFieldsOnRelease } from "./pressing.js";
import { App } from "./views/app.js";

connect();
abandonJobsLeftBehind();
startNavigation({
  home: loadHome,
  tour: (params, signal) => (params.nth ? loadListedTour : loadTour)(params, signal),
  distance: loadDistances,
  play: loadGame,
  gallery: loadGallery,
  collections: loadCollections,
  collection: loadCollection,
  import: loadCheck,
});
render(<App />, document.body);
forgetLostAccounts();
warnOfWaitingChanges();
acceptTours();
keepFocus();
leaveFieldsOnRelease();
keepDoubleClicksTogether();
