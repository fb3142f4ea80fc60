export { serveReview } from "./command.ts";
export { reviewVaults } from "./reviewed-vaults.ts";
export { reviewRoutes } from "./routes.ts";
