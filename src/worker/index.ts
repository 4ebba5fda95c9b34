import { app } from "./app.ts";
import { keepSpecimens } from "./specimens.ts";
import { warmUp } from "./warm-up.ts";

warmUp();
keepSpecimens();

// workerd takes every named export for an entry point, so the app is the only one.
export default app;
