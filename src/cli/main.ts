#!/usr/bin/env node
import { bracketNegativeSquares } from "./options.js";
import { createProgram } from "./program.js";
import { reportError } from "./report-error.js";

createProgram()
  .parseAsync(bracketNegativeSquares(process.argv))
  .catch((error) => process.exit(reportError(error)));
