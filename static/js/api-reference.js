const reference = document.querySelector("#reference");

SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  // Otherwise the viewer would send the schema's address to a third party.
  validatorUrl: null,
  defaultModelsExpandDepth: -1,
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = document.querySelector('[name="csrf-token"]').content;
    return request;
  },
});
