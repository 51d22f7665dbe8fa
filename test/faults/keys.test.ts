import { createHash, randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { connectAs } from "../support/client.js";
import { expectNoErrorsLogged, ownServer, startApi } from "../support/cluster.js";
import { backend } from "../support/server.js";
import { runSql, startPostgres } from "../support/services.js";

const MOVES = "{ minMoves(from: [1, 1], to: [8, 8]) }";

test.runIf(backend.name === "postgres")(
  "while PostgreSQL is away, known keys work and no other is called unknown",
  async () => {
    const postgres = await ownServer(startPostgres);
    const api = await startApi({ DATABASE_URL: postgres.url, OPERATOR_KEYS: "operator-key" });
    function as(key) {
      const client = connectAs(api, key);
      onTestFinished(client.close);
      return client;
    }
    const { secret } = await as("operator-key").get(
      'mutation { createKey(account: "alice") { secret } }',
    );
    const later = `knightroute_${randomBytes(32).toString("hex")}`;
    expect(await as(secret).get("{ account }")).toBe("alice");

    await postgres.stop();
    expect(await as(secret).get(MOVES)).toBe(6);
    expect(await as(later).request(MOVES)).toMatchObject({
      status: 503,
      errors: [{ extensions: { code: "UNAVAILABLE" } }],
    });
    expect((await as(later).subscribe(MOVES).done).errors).toMatchObject([{ code: 1013 }]);
    expect(await as("misshapen").refusal(MOVES)).toMatch(/^UNAUTHENTICATED/);

    await postgres.start();
    const hash = createHash("sha256").update(later).digest("hex");
    await runSql(postgres.url, 'UPDATE "Key" SET "hash" = $1', [hash]);
    await expect.poll(() => as(secret).refusal(MOVES)).toMatch(/^UNAUTHENTICATED/);
    expect(await as(later).get("{ account }")).toBe("alice");
    expectNoErrorsLogged(api);
  },
);
