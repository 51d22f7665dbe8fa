#!/usr/bin/env node
import { runProgram } from "./program.js";
import { reportError } from "./report-error.js";

const finished: Promise<unknown> =
  process.pid === 1
    ? import("./init.js").then(({ runAsInit }) => runAsInit())
    : runProgram(process.argv);
finished.catch((error) => process.exit(reportError(error)));
