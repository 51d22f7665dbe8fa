// The entry point of a thread that helps with an exact count.
import { workerData } from "node:worker_threads";
import { help } from "../core/counts.js";

help(workerData);
