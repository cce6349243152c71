/** The entry point of the API reference at /docs/, which is Swagger UI. */
import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import "./contrast.css";

document.documentElement.classList.toggle("dark-mode", document.documentElement.dataset.shade === "dark");

/** A plugin that shows paths as text. Swagger UI puts a link inside a button, where a screen reader cannot reach it. */
const plainPaths = () => ({ components: { DeepLink: ({ text }: { text: string }) => text } });

// The validator's badge is turned off, because it is an image on another host.
// A long list is drawn only where it is in view, so the browser's own search would miss calls. The filter finds a tag.
SwaggerUI({ dom_id: "#docs", url: "/openapi.json", validatorUrl: null, filter: true, plugins: [plainPaths] });
