// Apollo Server as its getting-started guide sets it up, with a resolver that does no work.
import { ApolloServer } from "@apollo/server";
import { startStandaloneServer } from "@apollo/server/standalone";

const server = new ApolloServer({
  typeDefs: `
    scalar SquareInput
    input BoardInput { width: Int }
    type Query { minMoves(board: BoardInput, from: SquareInput!, to: SquareInput!): Int }`,
  resolvers: { Query: { minMoves: () => 20 } },
});
const { url } = await startStandaloneServer(server, { listen: { host: "127.0.0.1", port: 0 } });
process.send(url);
