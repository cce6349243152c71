import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";
import "swagger-ui-dist/swagger-ui.css";

document.documentElement.classList.toggle("dark-mode", matchMedia("(prefers-color-scheme: dark)").matches);
// The validator's badge is an image on another host.
SwaggerUI({ dom_id: "#docs", url: "/openapi.json", validatorUrl: null, deepLinking: true });
