// Starts Swagger UI. Its validator is off, since that would call another origin.

/** @type {any} */ (window).SwaggerUIBundle({
  url: new URL("../openapi.yaml", import.meta.url).href,
  dom_id: "#swagger-ui",
  validatorUrl: null,
  tryItOutEnabled: true,
});
