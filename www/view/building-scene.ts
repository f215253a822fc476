import type { Scene } from "../board/scene.ts";
import type { View } from "./view.ts";

export function addBuilding(_scene: Scene, _view: View): void {}
