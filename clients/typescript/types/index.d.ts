export { Edgewise } from "./client.js";
export { Problem, isProblem } from "./problem.js";
