export { clockOf, dayOf } from "../../app/when.ts";
