// These are the types of the figure that Go lays out. Lengths are in points, and y runs down.

/**
 * @typedef {object} Shape
 * @property {"polygon" | "lines" | "curve" | "ellipse" | "text" | "stamp"} form
 * @property {number[]} points x, y, x, y…; for an ellipse, its centre and its radii
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [pen]
 * @property {number[]} [dash]
 * @property {string} [text]
 * @property {number} [size]
 * @property {boolean} [bold]
 * @property {Shape[]} [parts] of a stamp, which is drawn at each of its points and has a cell's size
 * @property {number} [anchor] -1 for the left end of a text, and 1 for the right
 */

/** @typedef {{x: number, y: number}} Point */

/**
 * A vertex. Elsewhere it goes by its index in the model's nodes, and -1 is none.
 * @typedef {object} Node
 * @property {string} name
 * @property {string} [label] if it differs
 * @property {string} text what is written in it
 * @property {number} x
 * @property {number} y
 * @property {number} rx
 * @property {number} ry
 * @property {number} [ring] the distance to a goal's second outline
 * @property {boolean} [goal]
 * @property {boolean} [dead]
 * @property {boolean} [unreached]
 * @property {boolean} [lost] it is drawn, but is no longer in the graph
 * @property {NodeStyle} [own] a style in place of its role's
 */

/**
 * @typedef {object} Edge
 * @property {number} from
 * @property {number} to
 * @property {number} move an index into the model's moves
 * @property {string} cost a whole number, in units of the last decimal place
 * @property {number[][]} [lines] curves, each drawn from its head; several where the figure is wrapped
 * @property {number[]} [head] a triangle, tip first
 * @property {Shape[]} [label]
 * @property {boolean} [lost] it is drawn, but is no longer in the graph
 * @property {{color: string, pen: number, standsOut: boolean}} [own] a style in place of its move's
 * @property {Edge[]} [others] the moves of other kinds between its ends, in the order in which they would take its place
 */

/**
 * @typedef {object} Route
 * @property {number} length
 * @property {string} cost
 * @property {number[]} moves the kinds that it uses
 * @property {RouteStep[]} steps those that begin or end in the columns shown
 */

/**
 * @typedef {object} RouteStep
 * @property {number} number in the whole route, from 1
 * @property {number} edge -1 if one end is not shown
 * @property {number} move
 * @property {string} from
 * @property {string} to
 * @property {number} vertex where it ends
 * @property {string} cost so far
 * @property {Shape[]} [stub] its highlight, if it has no edge
 */

/**
 * @typedef {object} Trace
 * @property {string} title
 * @property {string} frontier the algorithm's word for it
 * @property {number} last the number of the last step, which need not be among the steps
 * @property {Step[]} steps
 * @property {Route | null} route the one that was found
 */

/**
 * @typedef {object} Step
 * @property {number} number
 * @property {string} sentence
 * @property {string[]} frontier the first few names
 * @property {number} waiting the length of the whole frontier
 * @property {Change[]} changes
 */

/**
 * What a search knows of a vertex from some step on.
 * @typedef {object} Change
 * @property {number} vertex
 * @property {string} status "waiting", "current" or "done"
 * @property {string} distance
 * @property {number} edge its edge in the search tree, or -1
 */

/**
 * Where the columns and the rows lie.
 * @typedef {object} Ruler
 * @property {boolean} isGrid whether a place has a row as well as a column
 * @property {number[]} bounds the left edge of each column, and then the right edge of the last
 * @property {number[]} centres
 * @property {string[]} columns their numbers
 * @property {number} firstRow the middle of the lowest
 * @property {number} rowPitch
 * @property {number} firstRowNumber
 * @property {number} rows 0 if they have no numbers
 * @property {string} columnName
 * @property {string} rowName
 * @property {number} rowNameAt
 */

/** @typedef {{fill: string, stroke: string, ink: string, pen: number, dash: number[], radius: number, fontSize: number}} NodeStyle */
/** @typedef {{name: string, label: string, color: string, muted: string, pen: number, routePen: number, dash: number[], hollow: boolean}} MoveStyle */
/** @typedef {{text: string, width: number, shapes: Shape[], isBarrier?: boolean, isKey?: boolean}} Sample */

/**
 * @typedef {object} Model
 * @property {number[]} frame left, top, right and bottom
 * @property {Shape[]} scenery
 * @property {Shape[]} barrier where progress ends, if there is no route
 * @property {Shape[]} lettering the text in the cells
 * @property {{color: string, pen: number}} highlight of a route
 * @property {Ruler | null} ruler
 * @property {Sample[] | null} legend its entries for the scenery; null if it is hidden
 * @property {string} subject the heading without n, m and the answer
 * @property {string} heading "" if it is hidden
 * @property {boolean} hasOwnTitle
 * @property {Node[]} nodes
 * @property {Edge[]} edges those of each vertex in the order that breaks ties
 * @property {Record<string, NodeStyle>} styles by role, such as "dead end" or "waiting"
 * @property {MoveStyle[]} moves
 * @property {number} start
 * @property {string} startCost
 * @property {number} decimals
 * @property {boolean} hasGoal even one that is no vertex
 * @property {boolean} partial whether some columns are left out
 * @property {boolean} solved whether it shows the route, or that there is none
 * @property {boolean} [hasWaypoints] whether the route had to pass some places
 * @property {boolean} crowded whether edges are to be drawn only where they are lit
 * @property {Route | null} route
 * @property {Trace | null} trace
 */

export {};
