// All of the arcade but its first page, which loads without these.
export { connectTo } from "../pacing/connect.ts";
export { PlayScreen } from "../play-screen.tsx";
export { GamePage } from "./game-page.tsx";
export { ReplayScreen } from "./replay-screen.tsx";
