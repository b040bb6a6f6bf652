import * as v from "valibot";
import { Unreadable } from "../limits.ts";

/** The data in the shape that its format promises. `subject` starts the message if it is not. */
export function parsed<T extends v.GenericSchema>(
  shape: T,
  data: unknown,
  subject: string,
): v.InferOutput<T> {
  const result = v.safeParse(shape, data);
  if (result.success) return result.output;
  throw new Unreadable(`${subject} has an unreadable ${v.getDotPath(result.issues[0]) ?? "entry"}.`);
}
