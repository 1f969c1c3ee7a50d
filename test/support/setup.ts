// Runs before every test file.
import { afterAll, beforeEach } from "vitest";
import { checkLoggedErrors } from "./logged-errors.js";

// Added first, so it runs last, once the test's engines and servers have stopped.
beforeEach(({ onTestFinished }) => onTestFinished(checkLoggedErrors));
afterAll(checkLoggedErrors);
