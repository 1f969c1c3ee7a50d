import { type Refusal, refusal } from "./check.js";

export const looksLikeLogin = (): Refusal =>
  refusal(
    "looks-like-login",
    'You are already logged in. To make a thing that starts with your name, put a key first: "create statue NAME in bronze".',
  );
