// The worker in which the workbench plays a cartridge.
import { newSeed } from "../hosts/web/seed.ts";
import type { Request } from "../hosts/web/workbench/game/protocol.ts";
import { Rehearser } from "../hosts/web/workbench/game/rehearser.ts";
import { serve } from "../hosts/web/worker-line.ts";

const rehearser = new Rehearser(newSeed);

serve((request: Request) => rehearser.answer(request));
