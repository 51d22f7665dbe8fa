#!/usr/bin/env node
import { bracketNegativeSquares } from "./flags.js";
import { createProgram } from "./program.js";
import { reportError } from "./report-error.js";

const finished: Promise<unknown> =
  process.pid === 1
    ? import("./init.js").then(({ runAsInit }) => runAsInit())
    : createProgram(process.argv[2]).parseAsync(bracketNegativeSquares(process.argv));
finished.catch((error) => process.exit(reportError(error)));
