# Debian, not Alpine: the embedded database's lock has no build for musl.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY src/core/package.json src/core/
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run prepare
# prisma and typescript are also optional peers of @prisma/client, so --omit=dev would keep them.
# --omit=optional would drop them, but with them the binding that lowers a search's priority.
RUN npm pkg delete devDependencies workspaces \
 && npm prune --omit=peer --ignore-scripts --no-audit --no-fund
# What Node never loads: source maps, types, and Prisma's compilers for other databases.
RUN find node_modules dist -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' \
      -o -name 'query_compiler_*' ! -name '*.postgresql.*' \) -delete
RUN mkdir /runtime \
 && cp -a --parents package.json LICENSE schema.graphql prisma/migrations dist node_modules /runtime

FROM node:24-bookworm-slim
RUN install -d -o node -g node /data
WORKDIR /app
COPY --from=build /runtime .
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 WORKER_PORT=4000 DATA_DIR=/data
# The user `node`, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/knightroute.cjs"]
CMD ["serve"]
