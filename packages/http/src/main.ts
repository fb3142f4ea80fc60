#!/usr/bin/env node
import { runProgram } from "@vault/command";
import { createProgram } from "./program.ts";

await runProgram(createProgram());
