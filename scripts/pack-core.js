// Gives the workspace knightroute-core what it ships. The package knightroute carries the same
// files in its own dist/core, so that it installs without the other.
import "./setup.js";
import { cpSync, rmSync } from "node:fs";

rmSync("src/core/dist", { recursive: true, force: true });
cpSync("dist/core", "src/core/dist", { recursive: true });
cpSync("LICENSE", "src/core/LICENSE");
