export { getRelaySockets, joinRoom } from "trystero";
