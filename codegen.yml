schema: schema.graphql
generates:
  src/api/generated/resolvers.ts:
    plugins: [typescript, typescript-resolvers]
    config:
      useTypeImports: true
      enumsAsTypes: true
      contextType: ../context.js#Context
      scalars:
        PieceInput: ../../core/boards.js#PieceInput
        SquareInput: ../../core/boards.js#SquareInput
        SafeInt: number
        BigInt: bigint | string
        DateTime: Date
      mappers:
        Account: ../../store/operator-accounts.js#AccountRecord
        AccountConnection: ../resolvers/paging.js#Page<AccountRecord>
        Board: ../resolvers/board.js#BoardView
        Collection: ../../store/entries.js#CollectionRecord
        CollectionConnection: ../resolvers/paging.js#Page<CollectionRecord>
        Entry: ../../store/entries.js#EntryRecord
        EntryConnection: ../resolvers/paging.js#Page<EntryRecord>
        Job: ../../store/job-record.js#JobRecord
        TourJob: ../../jobs/kinds/kinds.js#JobOf<"tour">
        CountJob: ../../jobs/kinds/kinds.js#JobOf<"count">
        PuzzleJob: ../../jobs/kinds/kinds.js#JobOf<"puzzle">
        Puzzle: ../resolvers/puzzles.js#PuzzleView
        TourCount: ../resolvers/counts.js#CountView
        JobConnection: ../resolvers/paging.js#Page<JobRecord>
        ListedTour: ../tasks/searches.js#ListedTour as FoundListedTour
        ListedTourConnection: ../tasks/explore.js#ListedPage
        Piece: ../../core/index.js#Piece as PublicPiece
        PuzzleAnswer: ../tasks/puzzle-answers.js#SolvedPuzzle
        ShortestPath: ../tasks/distances.js#ShortestPath as FoundPath
        ShortestVisit: ../tasks/visits.js#ShortestVisit as FoundVisit
        Square: ../../core/boards.js#Square as KnightSquare
        Tour: ../../store/tour-record.js#TourRecord
        TourChange: ../../store/notifications.js#TourChange as TourChangeRecord
        TourCheck: ../tasks/written-tours.js#TourVerdict
        TourConnection: ../resolvers/paging.js#Page<TourRecord>
        Trace: ../resolvers/traces.js#TraceView
        TraceSummary: ../resolvers/traces.js#TraceSummaryView
  src/web/generated/operations.ts:
    documents: src/web/operations/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config: &operations
      useTypeImports: true
      enumsAsTypes: true
      onlyOperationTypes: true
      skipTypename: true
      documentMode: string
      avoidOptionals:
        field: true
      scalars:
        PieceInput: ../../core/boards.js#PieceInput
        SquareInput: ../../core/boards.js#SquareInput
        SafeInt: number
        BigInt: string
        DateTime: string
  src/cli/generated/operations.ts:
    documents: src/cli/admin/operations.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config: *operations
