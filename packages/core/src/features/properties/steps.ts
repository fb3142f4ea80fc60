import { editProperties } from "./edit-properties.ts";
import { editTags } from "./edit-tags.ts";

export const propertySteps = { editProperties, editTags };
