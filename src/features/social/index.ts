// The features of this group, a line each.

export * from "./channels/index.js";
export * from "./following/index.js";
export * from "./groups/index.js";
export * from "./mail/index.js";
export * from "./news/index.js";
export * from "./notices/index.js";
export * from "./profiles/index.js";
export * from "./socials/index.js";
export * from "./talk/index.js";
