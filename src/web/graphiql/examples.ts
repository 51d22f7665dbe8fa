/** The tabs of a first visit, each titled by its operation's name. All run on an empty store. */
export const EXAMPLES: readonly string[] = [
  `# Run a tab with the play button or Ctrl-Enter.
# If the server needs a key, enter it above.
query Distance {
  chessboard: minMoves(from: "a1", to: "h8")
  huge: minMoves(
    board: { width: 1000000 }
    from: [1, 1]
    to: [1000000, 1000000]
  )
}
`,
  `# One shortest route around two holes,
# and how many routes are as short.
query ShortestPath {
  shortestPath(
    board: { blocked: ["b3", "d4"] }
    from: "a1"
    to: "h8"
  ) {
    moves
    count
    squares {
      name
    }
  }
}
`,
  `# Without waitSeconds the reply comes at once,
# and the job carries on in the background.
mutation SubmitTour {
  submitTourJob(
    input: { board: { width: 8 }, start: "a1", closed: true }
    waitSeconds: 10
  ) {
    id
    status
    outcome
    reason
    tour {
      length
      closed
      squares(limit: 5) {
        name
      }
      downloadUrl(format: SVG)
    }
  }
}
`,
  `# Shows each job as it ends. Leaving this tab stops it,
# so run SubmitTour in a second browser window.
# To follow one job, use jobUpdated(id: "...").
subscription Subscribe {
  jobCompleted {
    id
    status
    ... on TourJob {
      outcome
      reason
      tour {
        id
        length
      }
    }
  }
}
`,
  `# For the next page, pass endCursor as "after".
query Browse {
  tours(first: 5, orderBy: NEWEST) {
    totalCount
    nodes {
      id
      board {
        width
        height
      }
      closed
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`,
  `# Swap two numbers to see the first bad move.
query CheckTour {
  checkTour(
    input: {
      text: """
      01 04 07 10
      12 09 02 05
      03 06 11 08
      """
    }
  ) {
    valid
    closed
    problem {
      message
      step
    }
  }
}
`,
  `# Why does plain backtracking hang from b1?
# For more events, pass endCursor as "after".
query Trace {
  traceSearch(
    input: { board: { width: 7 }, method: BACKTRACKING, start: "b1" }
    first: 3
  ) {
    events {
      kind
      to {
        name
      }
      depth
    }
    pageInfo {
      endCursor
    }
    summary {
      ending
      advances
      retreats
      diagnosis {
        message
      }
    }
  }
}
`,
];
