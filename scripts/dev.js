// What `npm run dev` restarts after each change: a build, then the server in this same process.
await import("./setup.js");
process.argv.splice(2, 0, "serve");
await import("../dist/cli/main.js");
