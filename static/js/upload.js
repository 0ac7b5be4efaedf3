// Refuse a file that is too large before sending any of it.

const input = document.querySelector("input[data-largest-bytes]");

input.addEventListener("change", () => {
  const isTooLarge = input.files[0]?.size > Number(input.dataset.largestBytes);
  input.setCustomValidity(isTooLarge ? input.dataset.tooLarge : "");
  if (isTooLarge) input.reportValidity();
});
