// The worker in which the workbench plays a cartridge.

import { serve } from "../hosts/web/pacing/worker-line.ts";
import { newSeed } from "../hosts/web/seed.ts";
import type { Request } from "../hosts/web/workbench/game/protocol.ts";
import { Rehearser } from "../hosts/web/workbench/game/rehearser.ts";

const rehearser = new Rehearser(newSeed);

serve((request: Request) => rehearser.answer(request));
