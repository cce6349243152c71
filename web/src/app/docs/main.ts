import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import "./contrast.css";

document.documentElement.classList.toggle("dark-mode", document.documentElement.dataset.shade === "dark");

/** Swagger UI puts this link inside a button, where a screen reader cannot reach it. */
const plainPaths = () => ({ components: { DeepLink: ({ text }: { text: string }) => text } });

// The validator's badge is an image on another host.
SwaggerUI({ dom_id: "#docs", url: "/openapi.json", validatorUrl: null, plugins: [plainPaths] });
