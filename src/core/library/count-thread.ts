// What a thread that helps with an exact count runs.
import { help } from "../knight/count/exact/crew.js";

help(process.getBuiltinModule("node:worker_threads").workerData);
