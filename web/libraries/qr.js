export { default as encode } from "qr";
export { default as decode } from "qr/decode.js";
