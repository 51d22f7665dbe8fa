// Loaded into a server whose heap is measured. By itself, V8 may not collect during a whole measurement.
if (require("node:worker_threads").isMainThread) {
  require("node:v8").setFlagsFromString("--expose-gc");
  setInterval(require("node:vm").runInNewContext("gc"), 1000).unref();
}
