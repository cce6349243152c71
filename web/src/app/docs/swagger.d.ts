// The package's own entry pulls in Node modules, so the bundle is imported by its file name, which has no types.
declare module "swagger-ui-dist/swagger-ui-bundle.js" {
  export { SwaggerUIBundle as default } from "swagger-ui-dist";
}
