// Apollo Server as its getting-started guide sets it up. The distances take no work, and `squares`
// is a list that graphql-js completes in the usual way.
import { ApolloServer } from "@apollo/server";
import { startStandaloneServer } from "@apollo/server/standalone";

const server = new ApolloServer({
  typeDefs: `
    scalar SquareInput
    input BoardInput { width: Int }
    input SquarePair { from: SquareInput!, to: SquareInput! }
    type Square { x: Int!, y: Int!, name: String }
    type Query {
      minMoves(board: BoardInput, from: SquareInput!, to: SquareInput!): Int
      minMovesForPairs(board: BoardInput, pairs: [SquarePair!]!): [Int]
      squares(limit: Int!): [Square!]
    }`,
  resolvers: {
    Query: {
      minMoves: () => 20,
      minMovesForPairs: (_, { pairs }) => pairs.map(() => 20),
      squares: (_, { limit }) =>
        Array.from({ length: limit }, (_, y) => ({ x: 1, y, name: `a${y}` })),
    },
  },
});
const { url } = await startStandaloneServer(server, { listen: { host: "127.0.0.1", port: 0 } });
process.send(url);
